"""Four quiet sounds. Nothing that plays them is loaded until they are turned on."""

from solitaire_qt.play.session import Change, Session
from solitaire_qt.ui.art.speaker import Speaker


class Sounds:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._speaker: Speaker | None = None

    def set_on(self, is_on: bool) -> None:
        if is_on and not self._speaker:
            self._speaker = Speaker()
        elif self._speaker and not is_on:
            self._speaker.close()
            self._speaker = None

    def on_pick(self) -> None:
        self._play("pick")

    def on_change(self, change: Change) -> None:
        if change is Change.DEALT:
            self._play("deal")
        elif change.is_move:
            self._play("win" if self._session.position.is_won else "drop")

    def _play(self, name: str) -> None:
        if self._speaker:
            self._speaker.play(name)
