"""The deals of the day: one day's in each of the player's games, and the month."""

from collections.abc import Callable, Container, Mapping, Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QHBoxLayout, QVBoxLayout, QWidget

from solitaire_qt.engine import Rules
from solitaire_qt.play.dealer import daily_rules
from solitaire_qt.play.results import is_loss
from solitaire_qt.play.round import Round
from solitaire_qt.stats.account import daily_streak
from solitaire_qt.stats.results import Result
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.dialogs.base import Dialog
from solitaire_qt.ui.dialogs.statistics.rows_view import Column, RowsView
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.progress_wording import game_with_rules, share_line


def copy_result(day: date, win: Result) -> None:
    QGuiApplication.clipboard().setText(share_line(day, win))


class _Month(QCalendarWidget):
    """A calendar that ticks each day on which a deal was won."""

    def __init__(self, won: Container[date], today: date) -> None:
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


class DailyDeals(Dialog):
    """Lists the deals of the day that is chosen in the calendar, at first today's."""

    def __init__(
        self,
        parent: QWidget,
        games: Sequence[Rules],
        won: Mapping[date, Mapping[str, Result]],
        round_of: Callable[[str], Round | None],
        play: Callable[[str, date], None],
    ) -> None:
        """`games` have the player's own rules. `round_of` gives the round that a deal replaces."""
        super().__init__(parent, tr("Deals of the Day"))
        self._won = won
        self._rounds = {rules.game: round_of(rules.game) for rules in games}
        self._own_rules = {rules.game: rules for rules in games}
        self._play = play
        today = date.today()
        streak = daily_streak(won, today)
        self.summary = theme.label(
            tr("Days won: {count}. In a row: {streak}.", count=len(won), streak=streak),
            Type.HEADING,
        )
        self.heading = theme.label("", Type.HEADING)
        self.month = _Month(won, today)
        columns = (
            Column(tr("Game"), self._name, is_number=False),
            Column(tr("Result"), self._state, is_number=False),
        )
        self.deals = RowsView(columns, squeezed=0, name=tr("Deals of the Day"))
        self.deals.rows.show([daily_rules(own) for own in games])
        self.deals.selectRow(0)
        self.other_rules, self.warning = theme.label(), theme.label()
        self.warning.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        note = tr(
            "Each can be won, and is the same for everybody with the same rules. New ones come at "
            "midnight."
        )
        self.add(
            self._side_by_side(), theme.label(note, is_muted=True), self.other_rules, self.warning
        )
        self._copy = self.add_button(tr("Copy Result"), self._copy_result)
        self.add_button(tr("Play"), self._accept_and_play).setDefault(True)

        self.month.selectionChanged.connect(self._show_choice)
        self.deals.selectionModel().currentRowChanged.connect(self._show_choice)
        self.deals.doubleClicked.connect(self._accept_and_play)
        self._show_choice()
        self.deals.setFocus()
        self.prefer_size(900, 480)

    def _side_by_side(self) -> QWidget:
        both = QWidget()
        row = QHBoxLayout(both)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(Space.APART)
        for title, part, share in ((self.heading, self.deals, 5), (self.summary, self.month, 4)):
            column = QVBoxLayout()
            column.setSpacing(Space.NEAR)
            column.addWidget(title)
            column.addWidget(part, 1)
            row.addLayout(column, share)
        return both

    @property
    def _day(self) -> date:
        return _as_date(self.month.selectedDate())

    @property
    def _game(self) -> str:
        rules: Rules = self.deals.rows.rows[self.deals.currentIndex().row()]
        return rules.game

    def _win(self, game: str) -> Result | None:
        return self._won.get(self._day, {}).get(game)

    def _begun(self, game: str) -> Round | None:
        """The game's round in progress, if it is the chosen day's deal."""
        saved = self._rounds[game]
        return saved if saved and saved.is_unfinished and saved.day == str(self._day) else None

    def _name(self, rules: Rules) -> str:
        """A deal that was won or begun is named by the rules that it had."""
        win, begun = self._win(rules.game), self._begun(rules.game)
        return game_with_rules((win and win.rules) or (begun.game.rules if begun else rules))

    def _state(self, rules: Rules) -> str:
        if win := self._win(rules.game):
            return tr("✓ won in {time}", time=wording.clock_text(win.seconds))
        return tr("in progress") if self._begun(rules.game) else tr("not won yet")

    def _show_choice(self) -> None:
        day = QLocale().toString(self.month.selectedDate(), "d MMMM")
        self.heading.setText(tr("Today, {day}", day=day) if self._day == date.today() else day)
        self.deals.viewport().update()
        self._copy.setText(tr("Copy Result"))
        self._copy.setEnabled(self._win(self._game) is not None)
        own = self._own_rules[self._game]
        self.other_rules.setText(
            ""
            if daily_rules(own) == own
            else tr(
                "You play {own}, but the deal of the day is {daily}, with its usual rules.",
                own=game_with_rules(own),
                daily=game_with_rules(daily_rules(own)),
            )
        )
        saved, warning = self._rounds[self._game], ""
        if saved and is_loss(saved) and not self._begun(self._game):
            warning = tr(
                "This will replace your game in progress: {title}.",
                title=wording.game_title(saved.game),
            )
        self.warning.setText(warning and f"{warning} {tr('It will count as a loss.')}")

    def _copy_result(self) -> None:
        if win := self._win(self._game):
            copy_result(self._day, win)
            self._copy.setText(tr("Copied"))

    def _accept_and_play(self) -> None:
        self.accept()
        self._play(self._game, self._day)


def _as_date(day: QDate) -> date:
    return date(max(day.year(), 1), day.month(), day.day())
