"""The decks of KDE's games and of Aisleriot: one SVG file each, with an element for each card."""

import configparser
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QLocale, QLoggingCategory, QRectF, QStandardPaths
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from solitaire_qt.engine.cards import DECK, Card, rank_of, suit_of
from solitaire_qt.ui.art.own.copies import SafeCopy

_SUITS = ("club", "diamond", "heart", "spade")
_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
_KDE, _AISLERIOT = "{rank}_{suit}", "{suit}_{rank}"
_SQUAREST, _SLIMMEST = 1.0, 2.0
_BACK_CELL = 2, 4  # in Aisleriot's grid, which has a row for each suit and one more
_LONGEST_INDEX = 100_000  # characters; KDE's have about 5,000


class OtherDeck:
    def __init__(self, drawing: bytes) -> None:
        self._drawing = svg_renderer(drawing)
        self._naming = min(_KDE, _AISLERIOT, key=lambda naming: len(self._missing(naming)))
        self.missing = self._missing(self._naming)  # the ids of the cards that it lacks

    def paint(self, painter: QPainter, rect: QRectF, card: Card | None) -> None:
        """None is the back. It may paint beyond `rect`."""
        name = _element(self._naming, card)
        if self._naming == _AISLERIOT:
            rect = self._by_grid(rect, name, card)
        self._drawing.render(painter, name, rect)

    @property
    def aspect(self) -> float:
        """A card's height in widths, within what a table can be laid out for."""
        if self._naming == _AISLERIOT:
            sheet = self._drawing.viewBoxF()
            width, height = sheet.width() / 13, sheet.height() / 5
        else:
            bounds = self._drawing.boundsOnElement("back")
            width, height = bounds.width(), bounds.height()
        return min(max(height / width if width else 0, _SQUAREST), _SLIMMEST)

    def _missing(self, naming: str) -> list[str]:
        names = (_element(naming, card) for card in (*DECK, None))
        return [name for name in names if not self._drawing.elementExists(name)]

    def _by_grid(self, rect: QRectF, name: str, card: Card | None) -> QRectF:
        """QtSvg ignores clipping, so an element can be much larger than its card."""
        sheet = self._drawing.viewBoxF()
        width, height = sheet.width() / 13, sheet.height() / 5
        bounds = self._drawing.transformForElement(name).mapRect(
            self._drawing.boundsOnElement(name)
        )
        column, row = _BACK_CELL if card is None else (rank_of(card), suit_of(card))
        cell = QRectF(sheet.left() + column * width, sheet.top() + row * height, width, height)
        if not bounds.adjusted(-1, -1, 1, 1).contains(cell):
            return rect
        onto = QTransform.fromTranslate(rect.left(), rect.top())
        onto.scale(rect.width() / width, rect.height() / height).translate(-cell.x(), -cell.y())
        return onto.mapRect(bounds)


@lru_cache(maxsize=1)
def deck_of(copy: SafeCopy) -> OtherDeck:
    return OtherDeck(copy.data)


def svg_renderer(drawing: bytes) -> QSvgRenderer:
    QLoggingCategory.setFilterRules("qt.svg=false")  # it lists every flaw of a drawing
    renderer = QSvgRenderer()
    renderer.setAnimationEnabled(False)
    renderer.load(QByteArray(drawing))
    return renderer


def installed_decks() -> dict[Path, str]:
    """Each one's file, and its name."""
    decks = {}
    for path in _installed("carddecks", "*/index.desktop"):
        if index := read_index(path):
            decks[path] = f"{index.name} (KDE)"
    for file in _installed("aisleriot/cards", "*.svg*"):
        decks[file] = f"{file.stem.replace('_', ' ').replace('-', ' ').title()} (Aisleriot)"
    return dict(sorted(decks.items(), key=lambda deck: deck[1].casefold()))


def _installed(folder: str, pattern: str) -> list[Path]:
    roots = QStandardPaths.standardLocations(QStandardPaths.StandardLocation.GenericDataLocation)
    return [path for root in roots for path in Path(root, folder).glob(pattern)]


class Index(NamedTuple):
    """What KDE's `index.desktop` says of a deck."""

    name: str
    drawing: Path


def read_index(path: Path) -> Index | None:
    index = configparser.ConfigParser(strict=False, interpolation=None)
    try:
        if not path.is_file():  # a pipe would never end
            return None
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            index.read_string(file.read(_LONGEST_INDEX))
        entry = index["KDE Backdeck"]
        name = entry.get(f"Name[{QLocale().name()[:2]}]") or entry.get("Name") or path.parent.name
        return Index(name, path.parent / entry["SVG"])
    except (OSError, configparser.Error, KeyError):
        return None


def _element(naming: str, card: Card | None) -> str:
    if card is None:
        return "back"
    return naming.format(rank=_RANKS[rank_of(card)], suit=_SUITS[suit_of(card)])
