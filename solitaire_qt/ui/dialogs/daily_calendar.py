"""A game's daily deals: the days won, and those to catch up on."""

from collections.abc import Callable, Mapping
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QWidget

from solitaire_qt.stats.account import daily_streak
from solitaire_qt.stats.results import Result
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.dialogs.base import Dialog
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.progress_wording import share_line


def copy_result(day: date, win: Result) -> None:
    QGuiApplication.clipboard().setText(share_line(day, win))


class _Days(QCalendarWidget):
    def __init__(self, won: Mapping[date, Result], today: date) -> None:
        super().__init__()
        self._won = won
        self.setLocale(QLocale())
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        self.setMaximumDate(QDate(today.year, today.month, today.day))
        self.setSelectedDate(self.maximumDate())

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate, /) -> None:
        now, is_won = theme.colours(), _as_date(day) in self._won
        is_near = day.month() == self.monthShown() and day <= self.maximumDate()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, now.surface)
        painter.setPen(now.accent if day == self.selectedDate() else now.surface)
        painter.setBrush(now.wash if is_won else now.surface)
        painter.drawRoundedRect(rect.adjusted(2, 2, -2, -2), theme.RADIUS, theme.RADIUS)
        painter.setPen(now.text if is_near else theme.blend(now.surface, now.text, 0.35))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, f"{day.day()}{' ✓' * is_won}")
        painter.restore()


class DailyCalendar(Dialog):
    def __init__(
        self,
        parent: QWidget,
        game: str,
        won: Mapping[date, Result],
        today: date,
        play: Callable[[date], None],
    ) -> None:
        super().__init__(parent, tr("{game}: deals of the day", game=wording.game_name(game)))
        self._won = won
        self._play = play
        streak = daily_streak(won, today)
        self.summary = theme.label(
            tr("Days won: {count}. In a row: {streak}.", count=len(won), streak=streak),
            Type.HEADING,
        )
        self.days = _Days(won, today)
        self.details = theme.label()
        self.details.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + Space.TIGHT)
        note = tr("Each can be won, and is the same for everybody. A day begins at midnight UTC.")
        self.add(self.summary, theme.label(note, is_muted=True), self.days, self.details)
        self._copy = self.add_button(
            tr("Copy Result"), lambda: copy_result(self._day, won[self._day])
        )
        self.add_button(tr("Play This Day"), self._accept_and_play).setDefault(True)
        self.days.selectionChanged.connect(self._show_day)
        self.days.activated.connect(self._accept_and_play)
        self._show_day()
        self.prefer_size(500, 460)

    @property
    def _day(self) -> date:
        return _as_date(self.days.selectedDate())

    def _show_day(self) -> None:
        win = self._won.get(self._day)
        self.details.setText(share_line(self._day, win) if win else tr("This day is not won yet."))
        self._copy.setEnabled(win is not None)

    def _accept_and_play(self) -> None:
        self.accept()
        self._play(self._day)


def _as_date(day: QDate) -> date:
    return date(max(day.year(), 1), day.month(), day.day())
