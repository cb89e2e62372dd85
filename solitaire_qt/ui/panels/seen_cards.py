"""Shows the stock cards that the player has already seen."""

import math
from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QVBoxLayout, QWidget

from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.play.session import Session
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.deck import DeckStyle
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.table.draw.card_pictures import CardPictures
from solitaire_qt.ui.table.draw.scene import look_of
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr

_CARD = QSize(52, 73)
_STEP = QSize(25, 80)  # a row is a fan, in which the corners show
_TIGHT_STEP = 38  # from row to row, where they overlap too
_ABREAST = 9  # three turns of three
_LARGE_PRINT_STEP, _LARGE_PRINT_ABREAST = 42, 6  # its suit stands beside the rank


class _Grid(NamedTuple):
    """How cards lie in rows."""

    step: QSize
    abreast: int
    gap: int  # after every third card, where the stock is drawn by threes

    @classmethod
    def of(cls, deck: DeckStyle, draw: int, *, is_tight: bool = False) -> "_Grid":
        down = _TIGHT_STEP if is_tight else _STEP.height()
        step, abreast = QSize(_STEP.width(), down), _ABREAST
        if deck.has_large_print:
            step, abreast = QSize(_LARGE_PRINT_STEP, down), _LARGE_PRINT_ABREAST
        gap = round((_CARD.width() - step.width()) * _zoom()) + Space.NEAR
        return cls(step * _zoom(), abreast, gap if draw == 3 else 0)

    def size(self, cards: int) -> QSize:
        across = (self.abreast - 1) * self.step.width() + (self.abreast // 3 - 1) * self.gap
        return (
            QSize(across, max(cards - 1, 0) // self.abreast * self.step.height()) + _CARD * _zoom()
        )


class CardRows(QLabel):
    """None is a card not yet seen. Its text is for screen readers."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.cards: Sequence[Card | None] = ()
        self._pictures: CardPictures | None = None
        self._grid = _Grid.of(DeckStyle(), 1)

    def show_cards(self, cards: Sequence[Card | None], pictures: CardPictures, grid: _Grid) -> None:
        self.cards, self._pictures, self._grid = cards, pictures, grid
        names = (
            tr("unknown card") if each is None else wording.spoken_name(each) for each in cards
        )
        self.setText(", ".join(names))
        self.setFixedSize(self._grid.size(len(cards)) + QSize(Space.NEAR, Space.NEAR))
        self.update()

    def places(self) -> list[QPointF]:
        """The top left corner of each card. A short row spreads out, to show more of each."""
        step, abreast, gap = self._grid
        steps = max(min(len(self.cards), abreast) - 1, 1)
        across = min(step.width() * (abreast - 1) // steps, (_CARD * _zoom()).width())
        return [
            QPointF(column * across + column // 3 * gap, row * step.height())
            for row, column in (divmod(index, abreast) for index in range(len(self.cards)))
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pictures:
            with QPainter(self) as painter:
                for card, place in zip(self.cards, self.places(), strict=True):
                    picture = self._pictures.picture(None if card is None else face_of(card))
                    painter.drawPixmap(place, picture)


class SeenCardsPanel(QScrollArea):
    def __init__(
        self,
        session: Session,
        preferences: PreferenceStore,
        indent: int = Space.APART,
        *,
        is_tight: bool = False,
    ) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._session = session
        self._preferences = preferences
        self._pictures: CardPictures | None = None
        self.rows = {STOCK: CardRows(), WASTE: CardRows()}
        self._captions = {pile: theme.label(is_muted=True) for pile in self.rows}
        page = theme.surface(QWidget())
        column = QVBoxLayout(page)
        column.setContentsMargins(indent, Space.NEAR, 0, Space.NEAR)
        for pile, rows in self.rows.items():
            column.addWidget(self._captions[pile])
            column.addWidget(rows)
        self.unseen = theme.label(is_muted=True)
        column.addWidget(self.unseen)
        column.addStretch()
        self.setWidget(page)
        self._indent, self._is_tight = indent, is_tight
        self.refresh()

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), 200)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.setWindowTitle(tr("Stock cards seen"))
        draw = self._session.game.rules.draw
        grid = _Grid.of(look_of(self._preferences.values).deck, draw, is_tight=self._is_tight)
        row = grid.size(1)
        self.setMinimumSize(row.width() + theme.scaled(Space.APART) + self._indent, _CARD.height())
        if not self.isVisible():
            return
        position, seen = self._session.position, self._session.game.seen
        waste = position.cards(WASTE) if position.rules.has_waste else ()
        # The last of the stock, if none of it has been seen, is only counted.
        coming = [*dropwhile(lambda card: card not in seen, position.cards(STOCK))][::-1]
        for pile, caption, cards in (
            (STOCK, tr("Still to come, the next first"), coming),
            (WASTE, tr("In the waste, the top card last"), waste),
        ):
            self._captions[pile].setText(caption)
            known = [card if card in seen else None for card in cards]
            self.rows[pile].show_cards(known, self._current_pictures(), grid)
            for widget in (self._captions[pile], self.rows[pile]):
                widget.setVisible(bool(cards))
        unseen = sum(card not in seen for card in position.cards(STOCK))
        is_used_up = not (waste or position.cards(STOCK))
        self.unseen.setText(
            tr("The stock is used up.")
            if is_used_up
            else tr("Not yet seen: {cards}", cards=wording.cards_text(unseen))
        )
        self.unseen.setVisible(unseen > 0 or is_used_up)
        self._describe()

    def _describe(self) -> None:
        """The labels take no focus, so a screen reader is given their words with the panel."""
        parts = [
            f"{self._captions[pile].text()}: {rows.text()}."
            for pile, rows in self.rows.items()
            if rows.cards
        ]
        self.setAccessibleName(self.windowTitle())
        unseen = "" if self.unseen.isHidden() else self.unseen.text()
        self.setAccessibleDescription(" ".join([*parts, unseen]).strip())

    def _current_pictures(self) -> CardPictures:
        ratio, deck = self.devicePixelRatioF(), look_of(self._preferences.values).deck
        deck = deck._replace(large_index=True)
        size = QSizeF(1, deck.aspect).scaled(_CARD * _zoom(), Qt.AspectRatioMode.KeepAspectRatio)
        pictures = self._pictures
        if pictures is None or (pictures.size, pictures.pixel_ratio, pictures.style) != (
            size,
            ratio,
            deck,
        ):
            pictures = self._pictures = CardPictures(size, ratio, deck)
        return pictures


def _zoom() -> float:
    """The cards grow with the type, though less, since the table needs its room."""
    return math.sqrt(theme.magnification())
