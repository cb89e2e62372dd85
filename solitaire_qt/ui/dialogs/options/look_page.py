"""The options of the table's look, under a preview."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPointF, QSignalBlocker, QSizeF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from solitaire_qt.engine.cards import ACE, CLUBS, DIAMONDS, HEARTS, KING, SPADES, card_of
from solitaire_qt.storage.preferences import Felt, Preferences, Speed, TextSize
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.deck import DECKS_OWN_BACK
from solitaire_qt.ui.art.felt import felt_brush
from solitaire_qt.ui.art.own.copies import Copier, Role, Unusable, ready_copy
from solitaire_qt.ui.art.own.decks import installed_decks
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.dialogs.form import Choice, Form
from solitaire_qt.ui.dialogs.prompts import ask_for_file
from solitaire_qt.ui.table.draw.card_pictures import CardPictures
from solitaire_qt.ui.table.draw.scene import Look, look_of
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.screen_reader import announce


class LookPage(Form):
    """In three of its choices a value may be a `Path`, which must be readable to be chosen."""

    def __init__(self, now: Preferences) -> None:
        super().__init__()
        self._now = now
        self._preview = Preview(look_of(now))
        self.problem = theme.with_role(theme.label(), "problem")
        self.problem.hide()
        self.rows.addRow(self._preview)
        self.rows.addRow(self.problem)
        self._add_decks_and_pictures(now)
        speeds = {
            Speed.OFF: tr("none"),
            Speed.FAST: tr("fast"),
            Speed.NORMAL: tr("normal"),
            Speed.SLOW: tr("slow"),
        }
        sizes = {
            TextSize.NORMAL: tr("as in the system"),
            TextSize.LARGE: tr("large"),
            TextSize.LARGEST: tr("very large"),
        }
        self.add_choice("text_size", tr("Text size"), sizes, now.text_size)
        self.add_choice("animation", tr("Animation"), speeds, now.animation)
        self.add_switch("four_colours", tr("Four colours"), now.four_colours)
        self.add_switch("russian_indices", tr("Russian indices (Т, К, Д, В)"), now.russian_indices)
        self.add_switch("left_handed", tr("Left-handed layout"), now.left_handed)
        self.add_switch("sounds", tr("Sounds"), now.sounds)
        self.edited.connect(self._show_preview)
        self._show_preview()

    def values(self) -> dict[str, Any]:
        values = super().values()
        for name, picture in (("felt", "table_picture"), ("back", "back_picture")):
            values[picture] = str(values.pop(name)) if isinstance(values[name], Path) else ""
        faces = values.pop("faces")
        values |= {name: name == faces for name in ("large_index", "large_print")}
        return values | {"deck_file": str(values["deck_file"])}

    def _add_decks_and_pictures(self, now: Preferences) -> None:
        decks: dict[object, str] = {"": "Solitaire Qt"}
        decks.update(installed_decks().items())
        backs = {
            "blue": tr("blue compass"),
            "red": tr("red flower"),
            "green": tr("green diamond"),
            "violet": tr("violet sun"),
            DECKS_OWN_BACK: tr("the deck's own"),
        }
        felts = {
            Felt.GREEN: tr("green"),
            Felt.BLUE: tr("blue"),
            Felt.WINE: tr("wine"),
            Felt.SLATE: tr("slate"),
        }
        deck = self._add_files(
            "deck_file", tr("Cards"), decks, _path_or(now.deck_file, ""), Role.DECK
        )
        faces = {
            "": tr("classic"),
            "large_index": tr("with a large index"),
            "large_print": tr("large print"),
        }
        chosen = "large_print" if now.large_print else "large_index" if now.large_index else ""
        self.add_choice("faces", tr("Card faces"), faces, chosen)
        back = self._add_files(
            "back", tr("Card back"), backs, _path_or(now.back_picture, now.back), Role.BACK
        )
        self._add_files(
            "felt", tr("Table"), felts, _path_or(now.table_picture, now.felt), Role.TABLE
        )

        def match_back() -> None:
            if deck.value and not isinstance(back.value, Path):
                back.choose(DECKS_OWN_BACK)

        deck.changed.connect(match_back)

    def _add_files(
        self,
        name: str,
        label: str,
        names: Mapping[Any, str],
        value: object,
        role: Role,
    ) -> "FileChoice":
        choice = self.fields[name] = FileChoice(names, value, role)
        choice.setAccessibleName(label)
        choice.refused.connect(self._show_problem)
        choice.changed.connect(lambda: self._show_problem(""))
        choice.changed.connect(self.edited)
        button = QPushButton(tr("File…"), autoDefault=False)
        button.setAccessibleName(f"{label}: {button.text()}")
        button.clicked.connect(lambda: ask_for_file(self, label, choice.take_file))
        row = QHBoxLayout()
        row.setSpacing(Space.NEAR)
        row.addWidget(choice, 1)
        row.addWidget(button)
        self.add_row(label, choice, row)
        return choice

    def _show_problem(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))
        if text:
            announce(self.problem, text)

    def _show_preview(self) -> None:
        look = look_of(self._now._replace(**self.values()))
        self.fields["faces"].setEnabled(not look.deck.other_deck)
        self._preview.show_look(look)
        self.fields["text_size"].setFont(theme.font_at(self.values()["text_size"]))


class FileChoice(Choice):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, names: Mapping[Any, str], value: object, role: Role) -> None:
        super().__init__(names)
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)  # many decks
        self._role = role
        self._good = value
        if isinstance(value, Path):
            self.include(value, value.name)
        self.choose(value)
        self.currentIndexChanged.connect(self._check)

    def take_file(self, path: Path) -> None:
        if self._can_read(path):
            self.include(path, path.name)
            self.choose(path)

    def _check(self) -> None:
        if not isinstance(self.value, Path) or self._can_read(self.value):
            self._good = self.value
            self.changed.emit()
        else:
            with QSignalBlocker(self):
                self.choose(self._good)

    def _can_read(self, path: Path) -> bool:
        if ready_copy(self._role, str(path)):
            return True
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        outcome = Copier(self._role, path).outcome()
        QGuiApplication.restoreOverrideCursor()
        if isinstance(outcome, Unusable):
            self.refused.emit(tr(outcome.problem, **outcome.fields))
        return not isinstance(outcome, Unusable)


class Preview(QWidget):
    _CARDS = (
        None,
        card_of(ACE, SPADES),
        card_of(KING, HEARTS),
        card_of(KING - 1, CLUBS),
        card_of(9, DIAMONDS),
    )

    def __init__(self, look: Look) -> None:
        super().__init__(accessibleName=tr("Preview"))
        self.look = look
        self.setFixedHeight(148)

    def show_look(self, look: Look) -> None:
        self.look = look
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, ratio = self.look, self.devicePixelRatioF()
        height = self.height() - 2 * Space.APART
        width = round(height / look.deck.aspect)
        gaps = len(self._CARDS) - 1
        pitch = min(width + Space.NEAR, (self.width() - width - Space.APART) // gaps)
        pictures = CardPictures(QSizeF(width, height), ratio, look.deck)
        left = (self.width() - width - pitch * gaps) // 2 - pictures.margin
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt_brush(look.felt, look.table_picture, QSizeF(self.size()), ratio))
            painter.drawRoundedRect(self.rect(), theme.RADIUS, theme.RADIUS)
            for index, card in enumerate(self._CARDS):
                corner = QPointF(left + index * pitch, Space.APART - pictures.margin)
                painter.drawPixmap(corner, pictures.picture(card))


def _path_or(path: str, other: object) -> object:
    return Path(path) if path else other
