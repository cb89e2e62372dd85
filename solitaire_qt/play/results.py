"""The one result that a round leaves in the statistics."""

from typing import Protocol

from solitaire_qt.engine import Rules
from solitaire_qt.engine.rules import Scoring
from solitaire_qt.play.round import Round, now_ms
from solitaire_qt.play.scores import score_of
from solitaire_qt.stats.results import Outcome, Result, options_text


class Results(Protocol):
    """Where the session records results."""

    def record(self, result: Result) -> None: ...

    def amend(self, game_id: str, outcome: Outcome) -> None: ...

    def under(self, rules: Rules) -> list[Result]: ...


class Archive(Protocol):
    """Where the session keeps the moves of games that are over."""

    def keep(self, round_: Round) -> None: ...

    def withdraw(self, game_id: str) -> None: ...


def result_of(round_: Round) -> Result | None:
    """The result that the round would leave if it ended now. None if it does not count."""
    return summary_of(round_) if round_.counts and round_.has_moved else None


def is_loss(round_: Round) -> bool:
    """Whether giving the round up now would be recorded as a loss."""
    result = result_of(round_)
    return result is not None and result.outcome is Outcome.LOST


def summary_of(round_: Round) -> Result:
    """Describe the round as it stands, whether or not it counts."""
    game = round_.game
    cards_up, moves = _reached(round_)
    return Result(
        id=round_.id,
        ended_ms=now_ms(),
        game=game.rules.game,
        options=options_text(game.rules),
        deal=game.deal or 0,
        outcome=_outcome(round_),
        seconds=int(round_.seconds),
        moves=moves,
        cards_up=cards_up,
        had_help=round_.had_help,
        score=own_score(round_),
        undos=round_.undos,
        restarts=round_.restarts,
        no_undo=round_.no_undo,
        day=round_.day,
    )


def own_score(round_: Round) -> int | None:
    """The score that the round would leave."""
    return score_of(round_.game, _scored_cursor(round_))


def _scored_cursor(round_: Round) -> int:
    """Where the game stands. Short of a win, the score stops where Show Me took over."""
    shown = () if round_.has_won else round_.shown_steps
    return min([round_.own_cursor, *(step - 1 for step in shown)])


def _outcome(round_: Round) -> Outcome:
    if round_.has_won:
        return Outcome.WON
    return Outcome.SHOWN if round_.was_shown else Outcome.LOST


def _reached(round_: Round) -> tuple[int, int]:
    """The cards up and the moves made: at the win or the score, or else on the furthest line."""
    game = round_.game
    if round_.has_won or game.rules.scoring is not Scoring.NONE:
        cursor = _scored_cursor(round_)
        return game.position_at(cursor).cards_up, game.moves_at(cursor)
    reached = ((action.after.cards_up, action.moves_so_far) for action in game.history)
    return max([(game.start.cards_up, 0), *reached])
