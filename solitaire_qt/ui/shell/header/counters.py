"""The counters in the header, with the clock's face."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from solitaire_qt.engine import Position
from solitaire_qt.engine.legality import capacity
from solitaire_qt.engine.rules import Runs
from solitaire_qt.play.session import Session
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr

_MOST = 5  # of the counters, which matter more than the buttons' names


class Reading(NamedTuple):
    """One counter: its value, the caption below it, and its tooltip."""

    value: str
    caption: str
    explanation: str = ""
    note: str = ""  # it follows the caption where there is room

    @property
    def with_note(self) -> "Reading":
        return self._replace(caption=f"{self.caption} ({self.note})") if self.note else self


class Counters(QLabel):
    """Its text is for screen readers. A narrow window goes without the first counters."""

    widened = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setMouseTracking(True)
        self._session = session
        self.more: Callable[[], list[Reading]] = list
        self._shows_clock = True
        self._widths: dict[Reading, int] = {}
        self._noted: dict[str, int] = {}  # by caption: the width added for each note that shows
        self._air = 0  # what each counter gets beyond its least width
        self._next_second = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._next_second.timeout.connect(self._tick)

    def set_shows_clock(self, shows_clock: bool) -> None:
        self._shows_clock = shows_clock
        self.refresh()

    def refresh(self) -> None:
        readings, before = self._readings(), self.sizeHint()
        notes_before = [each.note for each in self._widths]
        self._widths = {reading: _width(reading) for reading in readings}
        self.setText(", ".join(f"{each.with_note.caption}: {each.value}" for each in readings))
        self.setAccessibleDescription(
            " ".join(filter(None, (each.explanation for each in readings)))
        )
        if self.sizeHint() != before or [each.note for each in readings] != notes_before:
            self.widened.emit()
        if self._session.clock.is_running and not self._next_second.isActive():
            self._next_second.start(1001 - int(self._session.round.seconds % 1 * 1000))

    def sizeHint(self) -> QSize:
        return QSize(sum(self._widths.values()), 0)

    @property
    def width_of_most(self) -> int:
        return sum(list(self._widths.values())[-_MOST:])

    def fit(self, room: int) -> None:
        widths = [each for each in accumulate(reversed(self._widths.values())) if each <= room]
        used = max(widths, default=1)
        self._noted = {}
        for reading, least in self._widths.items() if len(widths) == len(self._widths) else ():
            if 0 < (extra := _width(reading.with_note) - least) <= room - used:
                self._noted[reading.caption] = extra
                used += extra
        self._air = min((room - used) // len(widths), Space.APART) if widths else 0
        self.setFixedWidth(used + self._air * len(widths))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = (each for each, rect in self._rects() if rect.contains(event.position().toPoint()))
        self.setToolTip(next((each.explanation for each in under), ""))

    def paintEvent(self, event: QPaintEvent) -> None:
        for reading, rect in self._rects():
            paint_reading(self, rect, reading)
            if rect.left() > 0:  # or "83" and "52 of 52" would read as one figure
                with QPainter(self) as painter:
                    rule = QRect(rect.left(), Space.NEAR, 1, self.height() - 2 * Space.NEAR)
                    painter.fillRect(rule, theme.colours().line)

    def _rects(self) -> Iterator[tuple[Reading, QRect]]:
        """The counters that fit, from the right, each with its place."""
        left = self.width()
        for reading, least in reversed(self._widths.items()):
            extra = self._noted.get(reading.caption, 0)
            width = least + extra + self._air
            left -= width
            if left >= 0:
                yield reading.with_note if extra else reading, QRect(left, 0, width, self.height())

    def _readings(self) -> list[Reading]:
        round_, position = self._session.round, self._session.position
        rules = position.rules
        up = tr("{count} of {total}", count=position.cards_up, total=len(rules.deck))
        readings = (
            *self.more(),
            Reading(up, tr("Cards up")),
            _limits(position) if rules.runs in (Runs.BY_ROOM, Runs.BY_CELLS) else None,
            Reading(str(round_.game.move_count), tr("Moves"), tr("Automatic moves count too.")),
            Reading(wording.clock_text(round_.seconds), tr("Time")) if self._shows_clock else None,
        )
        return [reading for reading in readings if reading]

    def _tick(self) -> None:
        if self._session.clock.is_running:
            self._session.tick()
            self.update()  # even with no clock shown: only a frame tells Wayland's minimising
            self.refresh()


def paint_reading(widget: QWidget, rect: QRect, reading: Reading) -> None:
    """A value above its caption, each cut short if it must be."""
    now, align = theme.colours(), Qt.AlignmentFlag
    split = rect.height() // 2 + 2
    with QPainter(widget) as painter:
        for text, type_, ink, box, side in (
            (
                reading.value,
                Type.HEADING,
                now.text,
                (0, 0, 0, split - rect.height()),
                align.AlignBottom,
            ),
            (reading.caption, Type.NOTE, now.muted, (0, split, 0, 0), align.AlignTop),
        ):
            painter.setFont(theme.font(type_))
            painter.setPen(ink)
            cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
            painter.drawText(rect.adjusted(*box), side | align.AlignHCenter, cut)


def _width(reading: Reading) -> int:
    # Room for a second digit, so that the counters do not shuffle as they grow.
    value = reading.value + "0" * (len(reading.value.split()[0].split(":")[0]) == 1)
    widths = (
        QFontMetrics(theme.font(Type.HEADING)).horizontalAdvance(value),
        QFontMetrics(theme.font(Type.NOTE)).horizontalAdvance(reading.caption),
    )
    return max(widths) + Space.NEAR + Space.TIGHT


def _limits(position: Position) -> Reading:
    """An empty column cannot help to carry a run into itself."""
    empty = next(iter(position.empty_columns), None)
    onto_card, into_empty = (min(capacity(position, target), 13) for target in (None, empty))
    explanation = tr(
        "Cards that can move at once: {count} onto a card, {fewer} to an empty column.",
        count=onto_card,
        fewer=into_empty,
    )
    value = str(onto_card) if onto_card == into_empty else f"{onto_card} ({into_empty})"
    return Reading(value, tr("At once"), explanation)
