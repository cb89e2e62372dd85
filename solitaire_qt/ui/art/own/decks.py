"""The decks of KDE's games and of Aisleriot: one SVG file each, with an element for each card."""

import configparser
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QLocale, QLoggingCategory, QRectF, QStandardPaths
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from solitaire_qt.engine.cards import DECK, Card, rank_of, suit_of
from solitaire_qt.ui.art.own.files import Problem, UnusableFileError, read_file, remembered
from solitaire_qt.ui.art.own.plain_svg import simplified

_SUITS = ("club", "diamond", "heart", "spade")
_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
_KDE, _AISLERIOT = "{rank}_{suit}", "{suit}_{rank}"
_SQUAREST, _SLIMMEST = 1.0, 2.0
_BACK_CELL = 2, 4  # in Aisleriot's grid, which has a row for each suit and one more


class OtherDeck:
    def __init__(self, path: Path) -> None:
        QLoggingCategory.setFilterRules("qt.svg=false")  # it lists every flaw of a drawing
        self._drawing = QSvgRenderer(QByteArray(_drawing_in(path)))
        counts = {naming: len(self._missing(naming)) for naming in (_KDE, _AISLERIOT)}
        self._naming = min(counts, key=counts.__getitem__)
        if counts[self._naming] >= len(DECK):
            raise UnusableFileError(Problem.NOT_A_DECK, path)
        if missing := self._missing(self._naming):
            raise UnusableFileError(Problem.CARD_MISSING, path, card=missing[0])
        self.aspect = self._measure()

    def paint(self, painter: QPainter, rect: QRectF, card: Card | None) -> None:
        """None is the back. It may paint beyond `rect`."""
        name = _element(self._naming, card)
        if self._naming == _AISLERIOT:
            rect = self._by_grid(rect, name, card)
        self._drawing.render(painter, name, rect)

    def _measure(self) -> float:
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


@remembered
def read_deck(path: Path) -> OtherDeck:
    """From its SVG file, or from KDE's `index.desktop`."""
    return OtherDeck(_read_index(path)[1] if path.suffix == ".desktop" else path)


def installed_decks() -> dict[Path, str]:
    """Each one's file, and its name."""
    decks = {}
    for index in _installed("carddecks", "*/index.desktop"):
        with suppress(UnusableFileError):
            decks[index] = f"{_read_index(index)[0]} (KDE)"
    for file in _installed("aisleriot/cards", "*.svg*"):
        decks[file] = f"{file.stem.replace('_', ' ').replace('-', ' ').title()} (Aisleriot)"
    return dict(sorted(decks.items(), key=lambda deck: deck[1].casefold()))


def _drawing_in(path: Path) -> bytes:
    data = read_file(path)
    if b'id="club_1"' not in data:  # KDE's decks are made for QtSvg
        return data
    return simplified(data)


def _installed(folder: str, pattern: str) -> list[Path]:
    roots = QStandardPaths.standardLocations(QStandardPaths.StandardLocation.GenericDataLocation)
    return [path for root in roots for path in Path(root, folder).glob(pattern)]


def _read_index(path: Path) -> tuple[str, Path]:
    index = configparser.ConfigParser(strict=False, interpolation=None)
    try:
        index.read_string(read_file(path).decode("utf-8-sig", errors="replace"))
        entry = index["KDE Backdeck"]
        name = entry.get(f"Name[{QLocale().name()[:2]}]") or entry.get("Name") or path.parent.name
        return name, path.parent / entry["SVG"]
    except (configparser.Error, KeyError):
        raise UnusableFileError(Problem.NOT_A_DECK, path) from None


def _element(naming: str, card: Card | None) -> str:
    if card is None:
        return "back"
    return naming.format(rank=_RANKS[rank_of(card)], suit=_SUITS[suit_of(card)])
