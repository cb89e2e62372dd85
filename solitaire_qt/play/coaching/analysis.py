"""The analysis board's session, of which nothing is saved or counted."""

from collections.abc import Callable

from solitaire_qt.engine import Game, Rules
from solitaire_qt.engine.errors import Refusal
from solitaire_qt.play.autosave import Autosave, Save
from solitaire_qt.play.round import Clock, Round
from solitaire_qt.play.session import Change, Listeners, Session
from solitaire_qt.stats.results import Outcome, Result


def analysis_session(
    game: Game, changed: Callable[[Change], object], refused: Callable[[Refusal], object]
) -> Session:
    nowhere = _Nowhere()
    listeners = Listeners(changed, refused, lambda _: None, lambda _: None)
    autosave = Autosave(nowhere, Save(Round(game=game, was_opened=True)))
    return Session(autosave, nowhere, lambda: nowhere, Clock(), listeners)


def lay_out(session: Session, game: Game) -> None:
    """Put a game, as it stands, on the analysis board."""
    session.replace(Round(game=game, was_opened=True), Change.RESUMED)


class _Nowhere:
    def load(self, game: str) -> Save | None:
        return None

    def store(self, save: Save) -> None: ...

    def record(self, result: Result) -> None: ...

    def amend(self, game_id: str, outcome: Outcome) -> None: ...

    def under(self, rules: Rules) -> list[Result]:
        return []

    def keep(self, round_: Round) -> None: ...

    def withdraw(self, game_id: str) -> None: ...
