"""What there is to learn from the move that lost a game."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.fair.hint import fair_hint
from solitaire_qt.coach.hints.following import hints_along
from solitaire_qt.coach.hints.hint import Hint
from solitaire_qt.coach.restating import moves_of, replay
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.review.reasons.reason import reason_for
from solitaire_qt.engine.assist.automatic import action_steps, automatic_moves, is_safe
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.piles import STOCK_MOVE, WASTE, Move
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never

DEALS = 12
NODES_PER_DEAL = 3000


def explain_loss(
    game: Game, step: int, line: Sequence[Move], *, automatic: bool, cancel: Cancel = never
) -> Mistake:
    """Why the action that led to `step`, which is proved to lose, is worse than `line`, a win."""
    position, action = game.position_at(step - 1), game.actions[step - 1].moves
    winning = tuple(trace(position, line))
    better = hints_along(position, line, automatic=automatic, cancel=cancel)[0]
    own = _own_moves(action)
    was_bad_luck = _was_sound(_as_it_was_before(game, step), own, better, automatic, cancel)
    # The proof is of the whole action. It holds for the player's part if the rest was safe.
    is_proved = own == action or moves_of(action_steps(position, own, automatic=True)) == action
    if not is_proved:
        return Mistake(better, was_bad_luck=was_bad_luck)
    kind, reason = reason_for(tuple(trace(position, own)), game.position_at(step), winning)
    return Mistake(better, kind, reason, was_bad_luck)


def point_first(start: Position, win: Sequence[Move]) -> Sequence[Move]:
    """The win with its first real choice put before the safe moves up, which teach nothing."""
    line = tuple(trace(start, win))
    for index, step in enumerate(line):
        if not step.is_turn and not (step.goes_up and is_safe(step.before, step.card)):
            moves, _ = replay(start, (step, *line[:index], *line[index + 1 :]))
            return moves if play_all(start, moves).is_won else win
    return win


def _as_it_was_before(game: Game, step: int) -> Game:
    """What the action turned up, and what came later, had not been seen when it was chosen."""
    earlier = Game(game.start, game.deal)
    for action in game.actions[: step - 1]:
        earlier.act(action.moves)
    earlier.remember(game.actions[step - 1].seen_before)
    return earlier


def _own_moves(action: tuple[Move, ...]) -> tuple[Move, ...]:
    """An action without its automatic moves."""
    return tuple(takewhile(lambda move: move == STOCK_MOVE, action)) or action[:1]


def _passes_over_safe_card(game: Game, played: tuple[Move, ...]) -> bool:
    """Sending such a card up first is at least as good however the unseen cards lie."""
    turns = (step for step in trace(game.position, played) if step.is_turn)
    return any(move.source == WASTE for turn in turns for move in automatic_moves(turn.before))


def _trials(
    view: View, played: tuple[Move, ...], better: Hint, cancel: Cancel
) -> Iterator[tuple[bool, bool]]:
    """Whether each move wins, for each deal of the unseen cards in which both are decided."""
    for deal in islice(view.possible_deals(), DEALS):
        after_played, after_better = (
            solve(play_all(deal, moves), seconds=None, nodes=NODES_PER_DEAL, cancel=cancel).verdict
            for moves in (played, better.moves)
        )
        if Verdict.UNKNOWN not in (after_played, after_better):
            yield after_played is Verdict.WINNABLE, after_better is Verdict.WINNABLE


def _was_sound(
    game: Game, played: tuple[Move, ...], better: Hint, automatic: bool, cancel: Cancel
) -> bool:
    """Whether, with the unseen cards dealt at random, the move wins as often as the better one.

    The coach does not blame its own advice either, unless that plainly threw the game away.
    """
    view = View.of(game.position, game.seen)
    if view.is_certain or _passes_over_safe_card(game, played):
        return False
    trials = list(_trials(view, played, better, cancel))
    played_wins, better_wins = (sum(trial[side] for trial in trials) for side in (0, 1))
    if played_wins >= max(better_wins, 1):
        return True
    if better_wins and not played_wins:
        return False
    advised = fair_hint(game, automatic=automatic, cancel=cancel)
    return advised is not None and advised.moves == played
