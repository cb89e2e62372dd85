"""How the player is getting on: mistakes a game, the commonest, and the winnable deals won."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.coach.review.progress import (
    commonest_kind,
    mistakes_a_game,
)
from solitaire_qt.coach.review.reasons.facts import Kind
from solitaire_qt.stats.results import Result
from solitaire_qt.stats.totals import totals_of
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.dialogs.statistics.chart import LineChart, percent_text, tile_of
from solitaire_qt.ui.dialogs.statistics.history import PastGames
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.mistake_wording import kind_advice, kind_name

_SPAN = 10  # games


class ProgressPage(QWidget):
    def __init__(self, past: PastGames) -> None:
        super().__init__()
        self._past = past
        self._kind: Kind | None = None
        self._game = ""
        self.top = QHBoxLayout()
        self.basis = theme.label(is_muted=True)
        self.mistakes, self.share = (theme.label("", Type.FIGURE) for _ in range(2))
        self._span, self.won = (theme.label(is_muted=True) for _ in range(2))
        self.kind, self.advice = theme.label("", Type.HEADING), theme.label()
        self._times = theme.label(is_muted=True)
        self.practise = QPushButton(autoDefault=False)
        self.chart = LineChart(_mean_text)
        grid = QGridLayout(self)
        grid.setSpacing(Space.NEAR)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addLayout(self.top, 0, 0, 1, 3)
        grid.addWidget(self.basis, 3, 0, 1, 3)
        grid.addWidget(tile_of(self.mistakes, self._span), 1, 0)
        grid.addWidget(tile_of(self.share, self.won), 1, 1)
        habit = theme.tile()
        lines = QVBoxLayout(habit)
        lines.setContentsMargins(*[Space.APART] * 4)
        lines.setSpacing(Space.NEAR)
        for part in (self._times, self.kind, self.advice, theme.primary(self.practise)):
            lines.addWidget(part)
        lines.addStretch()
        grid.addWidget(habit, 1, 2, 2, 1)
        grid.addWidget(tile_of(self.chart), 2, 0, 1, 2)
        grid.setRowStretch(2, 1)
        for column in range(3):
            grid.setColumnStretch(column, 1)
        self.practise.clicked.connect(lambda: past.practise(self._game, self._kind, self.window()))

    def show_results(self, game: str, results: Sequence[Result]) -> None:
        self._game = game
        counted = {result.id for result in results}
        games = [each for each in self._past.reviews.reviewed_games(game) if each.id in counted]
        span = max(_SPAN, len(games) // 200 * 10)
        means = mistakes_a_game(games, span)
        top = 2 * math.ceil(max([1, *means]) / 2)
        dates = [each.ended_ms for each in games]
        self.chart.show_line(tr("Mistakes a game, over time"), means, dates, top)
        self.basis.setText(
            trn(
                "From %n game that the coach has reviewed.",
                "From %n games that the coach has reviewed.",
                len(games),
            )
            if games
            else tr("The coach reviews each game after you win it or leave it.")
        )
        self.mistakes.setText(_mean_text(means[-1]) if means else "—")
        self._span.setText(
            trn("Mistakes a game", "Mistakes a game, over the last %n games", span)
            if len(games) > span
            else tr("Mistakes a game")
        )
        totals = totals_of(results)
        won, total = totals.won, totals.played - totals.unwinnable
        self.share.setText(percent_text(won / total) if total else "—")
        self.won.setText(
            tr("Won: {won} of {total}, leaving out unwinnable deals", won=won, total=total)
        )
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


def _mean_text(mean: float) -> str:
    return QLocale().toString(round(float(mean), 1))
