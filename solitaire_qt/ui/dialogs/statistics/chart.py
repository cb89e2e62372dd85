"""The charts: a figure over time, the latest games, and a share as a bar."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QVBoxLayout, QWidget

from solitaire_qt.stats.results import Outcome, Result
from solitaire_qt.stats.totals import without_replays
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.text.language import tr

_Align = Qt.AlignmentFlag
_MOST_POINTS = 400


def percent_text(share: float) -> str:
    """Never a flattering 100 % or a false 0 %."""
    percent = round(share * 100)
    return f"{min(max(percent, 1), 99) if 0 < share < 1 else percent} %"


def tile_of(main: QWidget, *below: QWidget) -> QWidget:
    tile = theme.tile()
    column = QVBoxLayout(tile)
    column.setContentsMargins(Space.APART, Space.NEAR, Space.APART, Space.NEAR + Space.TIGHT)
    column.setSpacing(0)
    column.addWidget(main, isinstance(main, LineChart))
    for part in below:
        column.addWidget(part)
    column.addStretch()
    return tile


class LineChart(QWidget):
    def __init__(self, value_text: Callable[[float], str]) -> None:
        super().__init__()
        self.values: Sequence[float] = ()
        self._value_text = value_text
        self._top = 1
        self._dates: list[str] = []
        self.setMinimumSize(240, 140)

    def show_line(
        self, title: str, values: Sequence[float], times_ms: Sequence[int], top: int
    ) -> None:
        self.values = values[:: -(len(values) // _MOST_POINTS + 1)][::-1]
        self._top = top
        self._dates = [_day(ms) for ms in (*times_ms[:1], *times_ms[-1:])]
        self.setAccessibleName(title)
        self.setAccessibleDescription(self._value_text(values[-1]) if values else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        gutter = self.fontMetrics().horizontalAdvance("100 %") + Space.NEAR
        whole = QRectF(self.rect())
        plot = whole.adjusted(gutter, line * 2.4, -2, -line * 1.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colours().muted)
            painter.drawText(whole.adjusted(0, Space.TIGHT, 0, 0), self.accessibleName())
            painter.setFont(theme.font(Type.NOTE))
            if len(self.values) < 2:
                painter.drawText(whole, _Align.AlignCenter, tr("Too few games to draw"))
                return
            self._paint_scale(painter, plot)
            for side, date in zip((_Align.AlignLeft, _Align.AlignRight), self._dates, strict=True):
                painter.drawText(
                    plot.adjusted(0, 0, 0, line * 1.4), side | _Align.AlignBottom, date
                )
            step = plot.width() / (len(self.values) - 1)
            points = [
                plot.bottomLeft() + QPointF(index * step, -value / self._top * plot.height())
                for index, value in enumerate(self.values)
            ]
            wash = QColor(theme.colours().accent)
            wash.setAlpha(40)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, plot.bottomRight()]))
            painter.setPen(QPen(theme.colours().accent, 2))
            painter.drawPolyline(QPolygonF(points))

    def _paint_scale(self, painter: QPainter, plot: QRectF) -> None:
        ink, faint = painter.pen(), theme.colours().line
        for quarter in range(5):
            level = plot.bottom() - plot.height() * quarter / 4
            painter.setPen(faint)
            painter.drawLine(QPointF(plot.left(), level), QPointF(plot.right(), level))
            painter.setPen(ink)
            label = QRectF(0, level - 20, plot.left() - 6, 40)
            painter.drawText(
                label,
                _Align.AlignRight | _Align.AlignVCenter,
                self._value_text(self._top * quarter / 4),
            )


class RecentGames(QWidget):
    """A disc for a win and a ring for any other result, the latest last. Grey is for no streak."""

    _PITCH, _MOST = 16, 60

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Latest games"))
        self.outcomes: list[Outcome] = []
        self.in_streaks: list[bool] = []
        self.setFixedHeight(
            self.fontMetrics().height() + theme.scaled(self._PITCH) + 2 * Space.NEAR
        )

    def show_results(self, results: Sequence[Result]) -> None:
        self.outcomes = [result.outcome for result in results[-self._MOST :]]
        fresh = {result.id for result in without_replays(results)}
        self.in_streaks = [
            result.id in fresh and result.outcome in (Outcome.WON, Outcome.LOST)
            for result in results[-self._MOST :]
        ]
        wins = self.outcomes.count(Outcome.WON)
        self.setAccessibleDescription(
            tr("{count} of {total}", count=wins, total=len(self.outcomes))
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, pitch = theme.colours(), theme.scaled(self._PITCH)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(now.muted)
            if self.outcomes:
                key = tr("Latest games: ● won, ○ not won; grey ones affect no streak")
                key = self.fontMetrics().elidedText(key, Qt.TextElideMode.ElideRight, self.width())
                painter.drawText(self.rect().adjusted(0, Space.NEAR, 0, 0), key)
            games = list(zip(self.outcomes, self.in_streaks, strict=True))
            for place, (outcome, is_in_streaks) in enumerate(games[-(self.width() // pitch) :]):
                colour = now.good if outcome is Outcome.WON else now.bad
                ink = colour if is_in_streaks else now.muted
                painter.setPen(QPen(ink, pitch / 10))
                painter.setBrush(ink if outcome is Outcome.WON else now.surface)
                painter.drawEllipse(
                    QPointF(pitch * (place + 0.4), self.height() - pitch / 2),
                    pitch * 0.32,
                    pitch * 0.32,
                )


def paint_bar(painter: QPainter, track: QRectF, share: float) -> None:
    now, radius = theme.colours(), track.height() / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for ink, part in ((theme.blend(now.surface, now.text, 0.16), 1), (now.accent, share)):
        painter.setBrush(ink)
        painter.drawRoundedRect(track.adjusted(0, 0, (part - 1) * track.width(), 0), radius, radius)
    painter.restore()


def _day(ms: int) -> str:
    date = QDateTime.fromMSecsSinceEpoch(ms).date()
    return QLocale().toString(date, QLocale.FormatType.ShortFormat)
