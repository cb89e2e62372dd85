"""What the statistics need of the archive and the coach."""

from typing import Protocol

from PySide6.QtWidgets import QDialog, QWidget

from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.storage.archive.games import GameArchive
from solitaire_qt.storage.archive.reviews import ReviewStore


class PastGames(Protocol):
    archive: GameArchive
    reviews: ReviewStore

    def review(self, game_id: str, parent: QWidget) -> QDialog | None: ...

    def practise(self, game: str, kind: Kind | None, parent: QWidget) -> None: ...
