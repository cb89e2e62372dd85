"""How the player is getting on: mistakes a game, the commonest, and the winnable deals won."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QGridLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.coach.advice import Kind
from solitaire_qt.coach.practice.progress import (
    StudiedGame,
    commonest_kind,
    mistakes_a_game,
    winnable_won,
)
from solitaire_qt.engine.games import GAMES
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.dialogs.statistics.chart import percent_text
from solitaire_qt.ui.dialogs.statistics.past import PastGames
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.mistake_wording import kind_advice, kind_name

_Align = Qt.AlignmentFlag
_SPAN = 10  # games
_MOST_POINTS = 400


class ProgressPage(QWidget):
    def __init__(self, current: str, past: PastGames) -> None:
        super().__init__()
        self._past = past
        self._kind: Kind | None = None
        self.games = QComboBox()
        self.games.setAccessibleName(tr("Game"))
        for game in GAMES:
            self.games.addItem(wording.game_name(game), game)
        self.games.setCurrentIndex(self.games.findData(current))
        self.basis = theme.label(is_muted=True)
        self.mistakes, self.share = (theme.label("", Type.FIGURE) for _ in range(2))
        self._span, self.won = (theme.label(is_muted=True) for _ in range(2))
        self.kind, self.advice = theme.label("", Type.HEADING), theme.label()
        self._times = theme.label(is_muted=True)
        self.practise = QPushButton(autoDefault=False)
        self.chart = MistakesChart()
        grid = QGridLayout(self)
        grid.setSpacing(Space.NEAR)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.games, 0, 0)
        grid.addWidget(self.basis, 0, 1, 1, 2)
        grid.addWidget(_tile(self.mistakes, self._span), 1, 0)
        grid.addWidget(_tile(self.share, self.won), 1, 1)
        habit = _tile(self._times, self.kind, self.advice, theme.primary(self.practise))
        grid.addWidget(habit, 1, 2, 2, 1)
        grid.addWidget(_tile(self.chart, stretch=1), 2, 0, 1, 2)
        grid.setRowStretch(2, 1)
        for column in range(3):
            grid.setColumnStretch(column, 1)
        self.games.currentIndexChanged.connect(self._load)
        self.practise.clicked.connect(
            lambda: past.practise(self.games.currentData(), self._kind, self.window())
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def _load(self) -> None:
        games = self._past.studies.studied_games(self.games.currentData())
        span = max(_SPAN, len(games) // 200 * 10)
        means = mistakes_a_game(games, span)
        self.chart.show_means(means, games)
        self.basis.setText(
            trn(
                "From %n game that the coach has studied.",
                "From %n games that the coach has studied.",
                len(games),
            )
            if games
            else tr("The coach studies each game after you win it or leave it.")
        )
        self.mistakes.setText(QLocale().toString(means[-1], "f", 1) if means else "—")
        self._span.setText(
            trn(
                "mistakes in the last game",
                "mistakes a game, over the last %n games",
                min(span, len(games)) or span,
            )
        )
        won, winnable = winnable_won(games)
        self.share.setText(percent_text(won / winnable) if winnable else "—")
        self.won.setText(tr("of winnable deals won: {won} of {total}", won=won, total=winnable))
        self._show_habit(commonest_kind(games))

    def _show_habit(self, habit: tuple[Kind, int] | None) -> None:
        self._kind, times = habit or (None, 0)
        self._times.setText(
            trn(
                "Your commonest mistake lately, made once",
                "Your commonest mistake lately, made %n times",
                times,
            )
            if habit
            else tr("No mistake stands out yet.")
        )
        self.kind.setText(kind_name(self._kind) if self._kind else "")
        self.advice.setText(kind_advice(self._kind) if self._kind else "")
        self.practise.setText(tr("&Practise This") if habit else tr("&Practise"))


def _tile(*parts: QWidget, stretch: int = 0) -> QFrame:
    tile = theme.tile()
    column = QVBoxLayout(tile)
    column.setContentsMargins(*[Space.APART] * 4)
    for part in parts:
        column.addWidget(part, stretch)
    column.addStretch()
    return tile


class MistakesChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.means: Sequence[float] = ()
        self._dates: list[str] = []
        self.setMinimumSize(240, 140)
        self.setAccessibleName(tr("Mistakes a game, over time"))

    def show_means(self, means: Sequence[float], games: Sequence[StudiedGame]) -> None:
        self.means = means[:: -(len(means) // _MOST_POINTS + 1)][::-1]
        days = (
            QDateTime.fromMSecsSinceEpoch(it.ended_ms).date() for it in (*games[:1], *games[-1:])
        )
        self._dates = [QLocale().toString(day, QLocale.FormatType.ShortFormat) for day in days]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line = theme.colours(), self.fontMetrics().height()
        whole = QRectF(self.rect())
        plot = whole.adjusted(line * 2, line * 2.5, -Space.NEAR, -line * 1.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.muted)
            painter.drawText(whole, _Align.AlignLeft, self.accessibleName())
            if len(self.means) < 2:
                painter.drawText(plot, _Align.AlignCenter, tr("Too few games to draw"))
                return
            for side, date in zip((_Align.AlignLeft, _Align.AlignRight), self._dates, strict=True):
                painter.drawText(
                    plot.adjusted(0, 0, 0, line * 1.4), side | _Align.AlignBottom, date
                )
            top = 2 * max(math.ceil(max(self.means) / 2), 1)
            for value in (0, top // 2, top):
                level = plot.bottom() - plot.height() * value / top
                painter.setPen(colours.line)
                painter.drawLine(QPointF(plot.left(), level), QPointF(plot.right(), level))
                painter.setPen(colours.muted)
                label = QRectF(0, level - line, plot.left() - Space.NEAR, 2 * line)
                painter.drawText(label, _Align.AlignRight | _Align.AlignVCenter, str(value))
            step = plot.width() / (len(self.means) - 1)
            points = [
                plot.bottomLeft() + QPointF(index * step, -mean / top * plot.height())
                for index, mean in enumerate(self.means)
            ]
            painter.setPen(QPen(colours.accent, 2))
            painter.drawPolyline(QPolygonF(points))
