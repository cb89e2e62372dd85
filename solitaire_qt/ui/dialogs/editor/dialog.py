"""The editor's window: the table, the deck, and what is still to be done."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.engine import Game, PileKind, Rules, rules_for
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.games import option_text, option_values
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.engine.rules import Base
from solitaire_qt.play.draft import UNKNOWN, Draft, Entry, Flaw, can_hide
from solitaire_qt.play.editor import Editor, Order, Place
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.dialogs.base import Button, Dialog
from solitaire_qt.ui.dialogs.editor.deck import CardTyping, DeckGrid
from solitaire_qt.ui.dialogs.editor.table import DraftTable
from solitaire_qt.ui.dialogs.form import Choice, Form, game_choice
from solitaire_qt.ui.dialogs.prompts import ask
from solitaire_qt.ui.table.draw.scene import look_of
from solitaire_qt.ui.table.input.latin_keys import latin_letter
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.option_wording import option_words
from solitaire_qt.ui.text.screen_reader import announce

_ORDERS = {
    Order.COLUMNS: later("A deal, by columns"),
    Order.ROWS: later("A deal, by rows"),
    Order.SAME_PILE: later("Piles of any length"),
}
_FLAWS = {
    Flaw.TWICE: later("{card} is on the table too often. Remove or replace one."),
    Flaw.TOO_MANY_UNKNOWN: later(
        "There are more cards than the deck has. Remove unknown ones: {count}."
    ),
    Flaw.DOWN_ON_UP: later("{pile}: a face-down card cannot lie on a face-up one."),
    Flaw.CARDS_LEFT: later("Cards left to place: {count}."),
    Flaw.NO_BASE: later("Choose the base rank, or put the first card on a foundation."),
    Flaw.UNNAMED_TOP: later("{pile}: name the cards that lie face up."),
    Flaw.UNFILLED_COLUMN: later("{pile} cannot be empty while the reserve has cards."),
    Flaw.PART_OF_A_ROW: later("The stock must hold whole rows. Cards left for it: {count}."),
}


class EditorDialog(Dialog):
    """Edits a game's present position, or a blank table, and gives `on_done` a new game."""

    def __init__(
        self,
        parent: QWidget,
        start: Game | Rules,
        preferences: PreferenceStore,
        on_done: Callable[[Game], None],
    ) -> None:
        super().__init__(parent, tr("Set Up a Position"), Button.Cancel)
        self.editor = editor = Editor(start)
        self._first = editor.draft
        self._preferences = preferences
        self._typing = CardTyping()
        look = look_of(preferences.values)
        self._name = wording.short_names(look.deck.russian_indices)
        room = parent.window().size()
        # In large type the deck would take much of the table's height, so it stands beside it.
        is_beside = theme.is_large() and room.width() > room.height()
        self.table, self.deck = DraftTable(editor, look), DeckGrid(look.deck, is_upright=is_beside)
        middle = QWidget()
        row = QHBoxLayout(middle)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.table, 1)
        self.status = theme.label(type_=theme.Type.STRONG)
        keys = tr("Click or drag a card, or type it: 7s, 10s, qs. Enter goes to the next pile.")
        self.add(self._settings(), middle, self._tools())
        if is_beside:
            row.addWidget(self.deck)
        else:
            self.add(self.deck)
        self.add(theme.label(keys, theme.Type.NOTE, is_muted=True))
        self.status.setFixedHeight(2 * self.status.fontMetrics().lineSpacing())
        self._column.removeWidget(self.buttons)
        last_row = QHBoxLayout()
        last_row.addWidget(self.status, 1)
        last_row.addWidget(self.buttons)
        self._column.addLayout(last_row)
        self._column.setStretchFactor(middle, 1)
        self._column.setContentsMargins(*[theme.Space.NEAR] * 4)
        self._column.setSpacing(theme.Space.TIGHT)
        self._flying = QLabel(self)
        self._flying.hide()
        self._flying.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

        self.deck.chosen.connect(self._put)
        for face, button in self.deck.buttons.items():
            button.dragged.connect(partial(self._fly, face))
            button.dropped.connect(partial(self._drop_from_deck, face))
        self.table.clicked.connect(lambda place: self._do(editor.select, place))
        self.table.dragged.connect(lambda card, point: self._fly(self._face_at(card), point))
        self.table.dropped.connect(self._drop_from_table)
        self.done_button = theme.primary(self.add_button(tr("Analyse"), self.accept))
        self.buttons.button(Button.Cancel).setAutoDefault(False)
        self.done_button.setToolTip("Ctrl+Enter")
        self.accepted.connect(lambda: on_done(editor.draft.game()))
        self.prefer_size(max(room.width(), 760), max(room.height(), 640))
        self._refresh()

    def _settings(self) -> QWidget:
        editor = self.editor
        self.game = game_choice(editor.draft.rules.game)
        self.game.activated.connect(self._choose_game)
        self.rules_button = self._button(tr("Rules…"), self._ask_for_rules)
        ranks = {rank: tr("Base: {rank}", rank=wording.rank_name(rank)) for rank in range(13)}
        self.base = Choice({None: tr("Base: not set"), **ranks})
        self.base.setAccessibleName(tr("Base rank"))
        self.base.activated.connect(lambda: self._do(editor.set_base, self.base.value))
        self.redeals = Choice({})
        self.redeals.setAccessibleName(tr("Redeals"))
        self.redeals.activated.connect(
            lambda: self._do(editor.set_redeals_left, self.redeals.value)
        )
        return _row(self.game, self.rules_button, self.base, self.redeals)

    def _tools(self) -> QWidget:
        editor = self.editor
        self.order = Choice({order: tr(text) for order, text in _ORDERS.items()})
        self.order.setAccessibleName(tr("Where the next card goes"))
        self.order.setToolTip(self.order.accessibleName())
        self.order.activated.connect(lambda: self._do(setattr, editor, "order", self.order.value))
        self.unknown = self._button(tr("Unknown Card"), partial(self._put, None), "?")
        self.turn = self._button(tr("Turn Over"), partial(self._do, editor.turn_over), "F")
        self.remove = self._button(tr("Remove"), partial(self._do, editor.remove), "Delete")
        self.undo = self._button(tr("Undo"), partial(self._do, editor.undo), "Ctrl+Z")
        self.clear = self._button(tr("Clear"), partial(self._do, editor.clear))
        return _row(self.order, self.unknown, self.turn, self.remove, self.undo, self.clear)

    def _button(self, text: str, act: Callable[[], object], key: str = "") -> QPushButton:
        button = theme.side_button(text)
        button.setToolTip(key)
        button.clicked.connect(lambda: act())
        return button

    # What the player does

    def _do(self, edit: Callable[..., object], *arguments: object) -> None:
        self._typing.cancel()
        edit(*arguments)
        self._refresh()
        self._speak()

    def _put(self, face: Card | None, place: Place | None = None) -> None:
        self._typing.cancel()
        is_put = self.editor.put(face, place)
        self._refresh()
        if face is None or face in self.editor.draft.left:
            self._speak(_entry_text(Entry(face)) if is_put else "")
        else:
            self.status.setText(tr("This game's deck has no {card}.", card=self._name(face)))
            announce(self.table, self.status.text())

    def _choose_game(self) -> None:
        is_other = self.game.value != self.editor.draft.rules.game
        rules = self._preferences.rules(self.game.value) if is_other else self.editor.draft.rules
        self._do(self.editor.set_rules, rules)

    def _ask_for_rules(self) -> None:
        rules, form = self.editor.draft.rules, Form()
        for name in rules.options:
            words = option_words(rules, name)
            values = option_values(rules, name)
            names = {value: words.value_name(option_text(value)) for value in values}
            form.add_choice(name, tr(words.label), names, getattr(rules, name))
        dialog = Dialog(self, wording.game_name(rules.game), Button.Ok | Button.Cancel)
        dialog.add(form)
        dialog.prefer_size(560, 110 + 46 * len(rules.options))
        dialog.accepted.connect(
            lambda: self._do(self.editor.set_rules, rules_for(rules.game, **form.values()))
        )
        dialog.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editor, key, letter = self.editor, Qt.Key(event.key()), latin_letter(event)
        pile, depth = editor.place
        is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        edits: dict[Qt.Key, Callable[[], object]] = {
            Qt.Key.Key_Left: partial(editor.select_next_pile, -1),
            Qt.Key.Key_Right: editor.select_next_pile,
            Qt.Key.Key_Up: partial(editor.select, Place(pile, depth - 1)),
            Qt.Key.Key_Down: partial(editor.select, Place(pile, depth + 1)),
            Qt.Key.Key_Backspace: editor.rub_out,
            Qt.Key.Key_Delete: editor.remove,
        }
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            is_redo = letter == "y" or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if is_enter:
                self.done_button.click()
            elif letter in ("z", "y"):
                self._do(editor.redo if is_redo else editor.undo)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape) and self._typing.rank is not None:
            self._do(self._typing.cancel)
        elif key == Qt.Key.Key_Escape:
            self.reject()
        elif is_enter or key in edits:
            self._do(edits.get(key, editor.select_next_pile))
        elif event.text() == "?" or letter == "x":
            self._put(None)
        elif letter == "f":
            self._do(editor.turn_over)
        elif (face := self._typing.press(event)) is not None:
            self._put(face)
        else:
            self._refresh()

    def reject(self) -> None:
        """Cards that have been laid out are not thrown away by one key."""
        if self.editor.draft in (self._first, Draft.blank(self.editor.draft.rules)):
            super().reject()
        else:
            question = tr("Throw away the cards that you have laid out?")
            ask(self, question, {tr("Throw Away"): super().reject})

    # Dragging

    def _face_at(self, card: Place) -> Card | None:
        return self.editor.draft.entries(card.pile)[card.depth].face

    def _fly(self, face: Card | None, point: QPoint) -> None:
        self._flying.setPixmap(self.table.picture(face))
        self._flying.adjustSize()
        self._flying.move(self.mapFromGlobal(point) - self._flying.rect().center())
        self._flying.show()
        self._flying.raise_()

    def _landing(self, point: QPoint) -> Place | None:
        """A card goes on the end of a pile, or in place of a covered unknown one."""
        self._flying.hide()
        if not (place := self.table.place_at(QPointF(self.table.mapFromGlobal(point)))):
            return None
        covered = self.editor.draft.entries(place.pile)[place.depth : -1]
        return place if covered[:1] == (UNKNOWN,) else self.editor.end_of(place.pile)

    def _drop_from_deck(self, face: Card, point: QPoint) -> None:
        if place := self._landing(point):
            self._put(face, place)

    def _drop_from_table(self, card: Place, point: QPoint) -> None:
        if (place := self._landing(point)) and place.pile != card.pile:
            self._do(self.editor.move, card, place)
        elif self.deck.rect().contains(self.deck.mapFromGlobal(point)):
            self._do(self.editor.remove, card)
        else:
            self._do(self.editor.select, card)

    # What is shown

    def _refresh(self) -> None:
        editor, draft, rules = self.editor, self.editor.draft, self.editor.draft.rules
        self.game.choose(rules.game)
        self.rules_button.setVisible(bool(rules.options))
        self.base.setVisible(rules.base not in (Base.ACE, Base.TWOS))
        self.base.choose(draft.base)
        counts = range((rules.redeals or 0) + 1)
        self.redeals.offer({count: tr("Redeals left: {count}", count=count) for count in counts})
        self.redeals.choose(draft.redeals_left)
        self.redeals.setVisible(bool(rules.redeals))
        self.unknown.setVisible(not rules.is_open)
        self.unknown.setEnabled(can_hide(rules, editor.place.pile))
        self.turn.setVisible(any(rules.dealt_face_down))
        self.turn.setEnabled(editor.can_turn_over)
        self.remove.setEnabled(bool(draft.entries(editor.place.pile)))
        self.undo.setEnabled(editor.can_undo)
        self.deck.show_left(draft.left, self._typing.rank)
        self.table.refresh()
        self.table.setFocus()

        finding = draft.finding()
        self.done_button.setEnabled(finding is None)
        is_mistake = finding is not None and finding.flaw.is_mistake
        text = self._progress_text()
        self.status.setText(text if is_mistake else f"{self._place_text()} {text}")
        self.status.style().polish(theme.with_role(self.status, "problem" if is_mistake else ""))

    def _speak(self, card_put: str = "") -> None:
        """Tell a screen reader what is at the chosen place too, which the status line does not."""
        (pile, depth), draft = self.editor.place, self.editor.draft
        entries = draft.entries(pile)
        is_up = pile.kind is PileKind.FOUNDATION
        place = f"{wording.pile_name(draft.rules, pile)}." if is_up else self._place_text()
        there = map(_entry_text, entries[-1:] if is_up else entries[depth : depth + 1])
        announce(self.table, join_sentences(card_put, place, *there, self._progress_text()))

    def _progress_text(self) -> str:
        draft = self.editor.draft
        if not (finding := draft.finding()):
            return _ready_text(draft)
        pile = wording.pile_name(draft.rules, finding.pile) if finding.pile else ""
        card, count = self._name(finding.face), finding.amount
        return tr(_FLAWS[finding.flaw], card=card, pile=pile, count=count)

    def _place_text(self) -> str:
        (pile, depth), draft = self.editor.place, self.editor.draft
        if pile.kind is PileKind.FOUNDATION:
            return tr("Foundations, by their top cards.")
        name = wording.pile_name(draft.rules, pile)
        if pile.kind is PileKind.CELL:
            return f"{name}."
        return tr("{pile}, card {number}.", pile=name, number=depth + 1)


def _entry_text(entry: Entry) -> str:
    if entry.face is None:
        return f"{tr('unknown card')}."
    name = wording.spoken_name(entry.face)
    return tr("{card}, face down.", card=name) if entry.is_down else f"{name}."


def _ready_text(draft: Draft) -> str:
    if not (count := draft.unplaced):
        return tr("The position is ready.")
    if draft.filled.entries(STOCK) != draft.entries(STOCK):
        return trn(
            "Ready, with %n unknown card left for the stock.",
            "Ready, with %n unknown cards left for the stock.",
            count,
        )
    return trn(
        "Ready, with %n card left for the foundations.",
        "Ready, with %n cards left for the foundations.",
        count,
    )


def _row(*widgets: QWidget) -> QWidget:
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(theme.Space.TIGHT)
    for widget in widgets:
        layout.addWidget(widget)
    layout.addStretch()
    return row
