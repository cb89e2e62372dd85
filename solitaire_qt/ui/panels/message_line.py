"""The coach's place, below the table."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.coach_text import CoachText
from solitaire_qt.ui.table.banner import Banner, ButtonRow, Buttons
from solitaire_qt.ui.text.screen_reader import announce

_WARNING_MS = 30_000


class MessageLine(QWidget):
    """A message lasts until the next move. A warning outlasts moves, behind other messages."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.words = CoachText()
        self.tip = theme.label(is_muted=True)  # while there is nothing else to show
        self._least_height = 0
        self._warning = ""
        self._buttons: ButtonRow | None = None
        self._banner: Banner | None = None
        self._timer = QTimer(self, singleShot=True, interval=_WARNING_MS)
        self._timer.timeout.connect(self._expire_warning)
        self._row = QHBoxLayout()
        self._row.addWidget(self.words, 1)
        self._row.addWidget(self.tip, 1)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(Space.NEAR + Space.TIGHT, Space.TIGHT, *[Space.TIGHT] * 2)
        self._column.addLayout(self._row)
        self._fit()

    def keep_two_lines(self) -> None:
        """So that the table does not jump when a long message comes."""
        line = QFontMetrics(theme.font(Type.COACH_LARGE)).lineSpacing()
        self._least_height = 2 * (line + Space.TIGHT)
        self._fit()

    def text(self) -> str:
        return self.words.text()

    def say(self, text: str, buttons: Buttons | None = None) -> None:
        self.show_progress(text, buttons)
        announce(self, text)

    def show_progress(self, text: str, buttons: Buttons | None = None) -> None:
        """Like `say`, but not spoken."""
        if (text, buttons, self._buttons) == (self.text(), None, None):
            return
        self.words.setText(text)
        if self._buttons:
            self._buttons.hide()
            self._buttons.deleteLater()
        self._buttons = ButtonRow(self, buttons) if buttons else None
        if self._buttons:
            for button in self._buttons.findChildren(QWidget):
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the table its keys
            self._row.addWidget(self._buttons)
            self._buttons.show()
        self._fit()

    def warn(self, text: str) -> None:
        self._warning = text
        self._timer.start()
        self.say(text)

    def clear_message(self) -> None:
        self.show_progress(self._warning)

    def hold(self, banner: Banner | None) -> None:
        """A notice stands above the messages."""
        self._banner = banner
        if banner:
            self._column.insertWidget(0, banner)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Later: in the midst of its layout, the window would miss a new height.
        QTimer.singleShot(0, self, self._fit)

    def _expire_warning(self) -> None:
        is_showing, self._warning = self.text() == self._warning, ""
        if is_showing:
            self.clear_message()

    def _fit(self) -> None:
        self.words.setVisible(bool(self.text()))
        self.tip.setVisible(not (self.text() or self._banner))
        if self._buttons:
            self._buttons.fit(self.width() // 2)
        self._size_words()
        if self._banner:
            self._banner.place()
        for layout in (self._row, self._column):
            layout.invalidate()
        self.setFixedHeight(
            max(self._least_height, self._column.heightForWidth(max(self.width(), 240)))
        )
        self._column.activate()  # or a new button has no width until the event loop's next turn

    def _size_words(self) -> None:
        """A long message takes smaller type, down to the ordinary, before it shrinks the table."""
        is_wide = self.window().width() > self.fontMetrics().averageCharWidth() * 180
        margins = self._column.contentsMargins()
        width = max(self.width(), 240) - margins.left() - margins.right()
        room = self._least_height - margins.top() - margins.bottom()
        for type_ in (Type.COACH_LARGE, Type.COACH, Type.BODY)[not is_wide :]:
            self.words.setFont(theme.font(type_))
            self._row.invalidate()
            if not self._least_height or self._row.heightForWidth(width) <= room:
                return
