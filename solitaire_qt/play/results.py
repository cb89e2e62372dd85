"""The one result that a round leaves in the statistics."""

from typing import Any, Protocol

from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import options_of
from solitaire_qt.engine.notation.writing import write_options
from solitaire_qt.engine.rules import Scoring
from solitaire_qt.play.clock import now_ms
from solitaire_qt.play.round import Round
from solitaire_qt.play.scores import score_of
from solitaire_qt.stats.results import Outcome, Result

DAY_FACT = "day"


class Results(Protocol):
    def record(self, result: Result) -> None: ...

    def amend(self, game_id: str, outcome: Outcome) -> None: ...

    def under(self, rules: Rules) -> list[Result]: ...


class Archive(Protocol):
    def keep(self, round_: Round) -> None: ...

    def withdraw(self, game_id: str) -> None: ...

    def note(self, game_id: str, **facts: object) -> None: ...

    def facts(self, name: str) -> dict[str, Any]: ...


def score_fact(scoring: Scoring) -> str:
    return f"score_{scoring}"


def facts_of(win: Round) -> dict[str, object]:
    """What the statistics have no field for."""
    scoring = win.game.rules.scoring
    facts = {DAY_FACT: win.day, score_fact(scoring): score_of(win.game, scoring)}
    return {name: value for name, value in facts.items() if value is not None}


def result_of(round_: Round) -> Result | None:
    """The round's entry, if it ended now and is due one."""
    counts = round_.has_moved and not round_.was_opened and round_.game.deal is not None
    return summary_of(round_) if counts else None


def summary_of(round_: Round) -> Result:
    game = round_.game
    cards_up, moves = _furthest(round_)
    return Result(
        id=round_.id,
        ended_ms=now_ms(),
        game=game.rules.game,
        options=write_options(options_of(game.rules)),
        deal=game.deal or 0,
        outcome=_outcome(round_),
        seconds=int(round_.seconds),
        moves=moves,
        cards_up=cards_up,
        had_help=round_.had_help,
    )


def _outcome(round_: Round) -> Outcome:
    if round_.has_won:
        return Outcome.WON
    return Outcome.SHOWN if round_.was_shown else Outcome.LOST


def _furthest(round_: Round) -> tuple[int, int]:
    """The cards up and the moves made: at the win, or else on the line that got furthest."""
    game = round_.game
    if round_.has_won:
        return game.position.cards_up, game.move_count
    reached = ((action.after.cards_up, action.moves_so_far) for action in game.history)
    return max([(game.start.cards_up, 0), *reached])
