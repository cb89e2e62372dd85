"""What there is to learn from a mistake: its kind, its reason and the better move."""

from collections.abc import Sequence
from itertools import islice, takewhile

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.hints.following import hints_along
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.restating import moves_of, replay
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.review.reasons.facts import Fact, Kind
from solitaire_qt.coach.review.reasons.reason import reason_for
from solitaire_qt.engine.assist.automatic import action_steps, is_safe
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.piles import STOCK_MOVE, Move
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver.budget import Cancel, never

_DEALS_COMPARED = 4


def explain_loss(
    game: Game, step: int, line: Sequence[Move], *, automatic: bool, cancel: Cancel = never
) -> Mistake:
    """Why the action that led to `step`, which is proved to lose, is worse than `line`, a win."""
    position, action = game.position_at(step - 1), game.actions[step - 1].moves
    better = hints_along(position, line, automatic=automatic, cancel=cancel)[0]
    own = _own_moves(action)
    # The proof is of the whole action. It holds for the player's part if the rest was safe.
    is_proved = own == action or moves_of(action_steps(position, own, automatic=True)) == action
    return Mistake(better, *_reason(position, action, line)) if is_proved else Mistake(better)


def explain_on_seen_cards(
    view: View, played: Sequence[Move], better: Sequence[Move], *tables: Position
) -> Mistake:
    """Why `played` has less chance than `better`. Both end at the next new card at the latest.

    The reason keeps only what holds however the unseen cards lie: on several random deals of
    them, and on any other `tables` that look like the view.
    """
    kind, reason = _reason(view.position, played, better)
    deals = (*islice(view.possible_deals(), _DEALS_COMPARED), *tables)
    others = [_reason(deal, played, better)[1] for deal in deals]

    def holds(fact: Fact) -> bool:
        is_modest = "winning line" not in fact.cause.text  # no line is known to win
        is_general = all(fact in other for other in others)
        return is_modest and is_general and view.unseen.isdisjoint(fact.named)

    line = tuple(trace(view.position, better))
    return Mistake(first_hint(line), kind, tuple(takewhile(holds, reason)))


def point_first(start: Position, win: Sequence[Move]) -> Sequence[Move]:
    """The win with its first real choice put before the safe moves up, which teach nothing."""
    line = tuple(trace(start, win))
    for index, step in enumerate(line):
        if not step.is_turn and not (step.goes_up and is_safe(step.before, step.card)):
            moves, _ = replay(start, (step, *line[:index], *line[index + 1 :]))
            return moves if play_all(start, moves).is_won else win
    return win


def _reason(
    position: Position, played: Sequence[Move], better: Sequence[Move]
) -> tuple[Kind, tuple[Fact, ...]]:
    own = tuple(trace(position, _own_moves(played)))
    return reason_for(own, play_all(position, played), tuple(trace(position, better)))


def _own_moves(action: Sequence[Move]) -> tuple[Move, ...]:
    """An action without its automatic moves."""
    return tuple(takewhile(lambda move: move == STOCK_MOVE, action)) or tuple(action[:1])
