"""The table as a widget: it shows the session's game, and passes input to the controls."""

from pathlib import Path

from PySide6.QtCore import QEvent, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from solitaire_qt.engine import Game
from solitaire_qt.engine.cards import Card, rank_of
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.preferences import Preferences
from solitaire_qt.ui.art.felt import FELTS
from solitaire_qt.ui.table.draw.card_pictures import PictureCache
from solitaire_qt.ui.table.draw.celebration import Celebration
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.table.draw.scene import TableScene, look_of
from solitaire_qt.ui.table.input.commands import Commands
from solitaire_qt.ui.table.input.keyboard import Keyboard
from solitaire_qt.ui.table.input.pointer import Pointer
from solitaire_qt.ui.table.speech import Narrator, TableObjects
from solitaire_qt.ui.text.language import tr

_KEEP_PICTURES_AFTER_MS = 400


class Controls:
    """What acts on the picture: the pointer, the keyboard, marks, speech and the celebration."""

    def __init__(self, view: QWidget, canvas: QWidget, table: TableScene, session: Session) -> None:
        self.marks = Marks(table)
        self.commands = Commands(session, self.marks)
        self.pointer = Pointer(table, self.commands)
        self.keyboard = Keyboard(table, self.commands)
        self.celebration = Celebration(table)
        self.narrator = Narrator(view, session)
        self.objects = TableObjects(view, canvas, table, self.marks)
        self.marks.hinted.connect(self.narrator.on_hint)
        self.marks.selected.connect(self.narrator.on_selection)
        self.marks.focused.connect(self.objects.follow)
        table.arranged.connect(self.objects.refresh)

    def apply(self, preferences: Preferences) -> None:
        self.pointer.click_mode = preferences.click_mode
        self.commands.only_safe_up = preferences.click_only_safe_up
        self.marks.set(shows_needed=preferences.mark_needed, shows_keys=preferences.show_keys)

    def let_go(self) -> None:
        """End whatever has cards out of their places."""
        self.celebration.stop()
        self.pointer.cancel()

    def on_focus_lost(self) -> None:
        if self.pointer.is_dragging or not self.celebration.is_running:
            self.pointer.cancel()


class TableView(QGraphicsView):
    resized = Signal()
    painted = Signal()  # for the first time
    picked_up = Signal()
    escaped = Signal()
    woken = Signal()  # by a key or a click, while covered

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self._session = session
        self._has_painted = False
        self.is_covered = False
        self.table = TableScene(session.position, look_of(preferences))
        self.table.picked_up.connect(self.picked_up)
        # PySide forgets the scene's items along with the view, so no redraw may be left due.
        self.destroyed.connect(self.table.stop_resizing)

        # Asked for a viewport that it did not make, PySide loads every widget class to name it.
        self._canvas = QWidget()
        self.setViewport(self._canvas)
        self.setScene(self.table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # files dropped here are the window's
        self.setAccessibleName(tr("Card table"))
        self.setMinimumSize(300, 240)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._canvas.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

        self.controls = Controls(self, self._canvas, self.table, session)
        self.marks = self.controls.marks
        self.marks.selected.connect(self.picked_up)

    def cache_pictures(self, path: Path) -> None:
        """Take the cards' pictures from this file if they are there, and keep them in it."""
        self.table.cache = PictureCache(path)
        self.painted.connect(
            lambda: QTimer.singleShot(_KEEP_PICTURES_AFTER_MS, self, self.keep_pictures)
        )

    def keep_pictures(self) -> None:
        if self.table.cache and self.table.pictures:
            self.table.cache.keep(self.table.pictures, self.table.slots.drawn)

    def apply(self, preferences: Preferences) -> None:
        self.table.set_look(look_of(preferences))
        self.controls.apply(preferences)

    def retranslate(self) -> None:
        self.setAccessibleName(tr("Card table"))
        self.table.refresh()

    def pause(self, is_paused: bool) -> None:
        self.cover(is_paused)
        if not is_paused:
            self.controls.narrator.say_place()

    def cover(self, is_covered: bool) -> None:
        """Hide the cards."""
        self.is_covered = is_covered
        self.controls.objects.cover(is_covered)
        self.let_go()
        felt = QColor(FELTS[self.table.look.felt][1])
        self.setForegroundBrush(felt if is_covered else Qt.BrushStyle.NoBrush)

    def let_go(self) -> None:
        self.controls.let_go()

    def on_change(self, change: Change) -> None:
        position, controls = self._session.position, self.controls
        controls.celebration.stop()
        controls.keyboard.cancel()
        controls.marks.set(hint=None, target=None, outcomes=())
        self.table.unknown = self._session.game.unknown
        # The scene learns the position first, so that held cards fly to their new place.
        if change is Change.DEALT:
            controls.pointer.cancel()
            self.table.show_deal(position)
        elif change is Change.RESUMED:
            controls.pointer.cancel()
            self.table.show_position(position)
        else:
            self.table.show_position(position, _turns(self._session.game) if change.is_move else {})
            controls.pointer.cancel()
        if change is Change.WON:
            controls.celebration.start()
        controls.narrator.on_change(change)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._has_painted:
            self._fit_table()
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        # A window changes size as it opens; the cards are drawn once, for the size that is seen.
        is_first, self._has_painted = not self._has_painted, True
        if is_first or self.table.pixel_ratio != self.devicePixelRatioF():
            self._fit_table()
        super().paintEvent(event)
        if is_first:
            self.painted.emit()

    def _fit_table(self) -> None:
        self.let_go()
        self.table.resize(QSizeF(self._canvas.size()), self.devicePixelRatioF())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.marks.set(focus=None)
        if self.is_covered:
            self.woken.emit()
        elif self._session.position.is_won:
            return
        elif event.button() == Qt.MouseButton.LeftButton:
            is_second = event.type() == QEvent.Type.MouseButtonDblClick
            self.controls.pointer.press(event.position(), is_second=is_second)
        elif event.button() == Qt.MouseButton.RightButton:
            self.controls.pointer.press_right(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.controls.pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.controls.pointer.release(event.position())
        elif event.button() == Qt.MouseButton.RightButton:
            self.controls.pointer.cancel()

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.is_covered and not event.modifiers():
            self.woken.emit()
            return
        if event.key() == Qt.Key.Key_Escape:
            self.controls.pointer.cancel()
            self.escaped.emit()
        event.setAccepted(not self._session.position.is_won and self.controls.keyboard.press(event))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.controls.on_focus_lost()
        super().focusOutEvent(event)


def _turns(game: Game) -> dict[Card, float]:
    """When each card of the last action sets off, in flights' time: one after another."""
    action = game.actions[game.cursor - 1]
    pace = min(0.5, 9 / len(action.moves))
    turns: dict[Card, float] = {}
    for index, step in enumerate(action.steps):
        rules, start = step.before.rules, index * pace
        for pile in {step.move.source, step.move.target} & rules.pile_set:
            turns |= dict.fromkeys(
                set(step.after.cards(pile)) - set(step.before.cards(pile)), start
            )
        if step.is_turn:
            row = step.before.cards(STOCK)[::-1][: rules.deals_to]
            turns |= {card: start + 0.15 * place for place, card in enumerate(row)}
        if step.finishes_suit:
            gone = (card for card in rules.deck if step.after.is_up(card))
            turns |= {
                card: start + 0.15 * rank_of(card) for card in gone if not step.before.is_up(card)
            }
    return turns
