"""The totals: of all games at a glance, and of one in detail."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QLocale, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QScrollArea,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.rules import Scoring
from solitaire_qt.stats.results import Result, options_text
from solitaire_qt.stats.totals import by_rule_set, moving_win_rate, totals_of
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.dialogs.form import Choice, game_choice
from solitaire_qt.ui.dialogs.statistics.chart import (
    LineChart,
    RecentGames,
    paint_bar,
    percent_text,
    tile_of,
)
from solitaire_qt.ui.dialogs.statistics.rows_view import Column, Index, RowsView
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.option_wording import stored_rule_set_name
from solitaire_qt.ui.text.progress_wording import score_text


def _mean_text(mean: float) -> str:
    return QLocale().toString(float(mean), "f", 1).replace("-", "−")


# Each field of `Totals`: its name, and how its value is written.
_FIGURES: dict[str, tuple[str, Callable[[Any], str]]] = {
    "played": (later("Played"), str),
    "won": (later("Won"), str),
    "won_without_help": (later("Won without help"), str),
    "won_with_no_undo": (later("Won with undo switched off"), str),
    "lost": (later("Lost games"), str),
    "unwinnable": (later("Unwinnable deals"), str),
    "shown": (later("Finished by Show Me"), str),
    "win_rate": (later("Win rate"), percent_text),
    "current_streak": (later("Current streak"), str),
    "best_streak": (later("Best streak"), str),
    "current_unaided_streak": (later("Current streak without help"), str),
    "best_unaided_streak": (later("Best streak without help"), str),
    "best_seconds": (later("Best time"), wording.clock_text),
    "average_seconds": (later("Average time of a win"), wording.clock_text),
    "fewest_moves": (later("Fewest moves"), str),
    "average_cards_up_when_lost": (later("Average cards up without a win"), _mean_text),
    "best_score": (later("Best score"), score_text),
    "average_score": (later("Average score"), _mean_text),
    "total_seconds": (later("Time played"), wording.clock_text),
}
_OF_SCORES = ("best_score", "average_score")
_BAR_WIDTH = 80
_LARGE = ("win_rate", "played", "current_streak", "best_seconds")
_AT_A_GLANCE = (
    "played",
    "win_rate",
    "best_streak",
    "best_seconds",
    "total_seconds",
)


class _RateBars(QStyledItemDelegate):
    def __init__(self, view: RowsView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(_BAR_WIDTH + Space.APART, 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        left = option.rect.right() - _BAR_WIDTH - option.fontMetrics.horizontalAdvance("100 %")
        track = QRectF(left - Space.NEAR - Space.TIGHT, option.rect.center().y() - 3, _BAR_WIDTH, 8)
        paint_bar(painter, track, self._view.rows.rows[index.row()][2].win_rate or 0)


class OverviewPage(RowsView):
    def __init__(self) -> None:
        def figure(field: str) -> Column:
            title, text = _FIGURES[field]
            return Column(tr(title).replace(" ", "\n", 1), lambda row: getattr(row[2], field), text)

        columns = (
            Column(tr("Game"), lambda row: wording.game_name(row[0]), is_number=False),
            Column(tr("Rules"), lambda row: stored_rule_set_name(*row[:2]), is_number=False),
            *map(figure, _AT_A_GLANCE),
        )
        super().__init__(columns, squeezed=1, name=tr("All games"))
        self.setItemDelegateForColumn(2 + _AT_A_GLANCE.index("win_rate"), _RateBars(self))

    def show_results(self, results: Sequence[Result]) -> None:
        self.rows.show([(*key, totals_of(group)) for key, group in by_rule_set(results).items()])


class RuleSetChoice(QWidget):
    """Chooses one game and one of its sets of rules, since each set has its own figures."""

    changed = Signal()

    def __init__(self, current: Rules) -> None:
        super().__init__()
        self._current = current
        self._results: Sequence[Result] = ()
        self.game = game_choice(current.game)
        self.rule_set = Choice({})
        self.rule_set.setAccessibleName(tr("Rules"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.game)
        row.addWidget(self.rule_set)
        self.game.currentIndexChanged.connect(lambda: self.offer(self._results))
        self.rule_set.currentIndexChanged.connect(self.changed)

    @property
    def results(self) -> list[Result]:
        """The results under the chosen rules."""
        chosen = self.game.value, self.rule_set.value
        return [each for each in self._results if (each.game, each.options) == chosen]

    def offer(self, results: Sequence[Result]) -> None:
        """List the game's sets of rules: the one on the table, then those played, latest first."""
        self._results, game = results, self.game.value
        on_table = [options_text(self._current)] if game == self._current.game else []
        played = [each.options for each in reversed(results) if each.game == game]
        sets = dict.fromkeys(on_table + played or [options_text(GAMES[game])])
        with QSignalBlocker(self.rule_set):
            self.rule_set.offer({options: stored_rule_set_name(game, options) for options in sets})
        self.changed.emit()


class GamePage(QScrollArea):
    """The figures of one game under one set of rules."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._of_scores: list[QWidget] = []  # hidden in a game that has no score
        self.chart = LineChart(percent_text)
        self.recent = RecentGames()
        self.figures = {
            field: theme.label("", Type.FIGURE if field in _LARGE else Type.STRONG, wraps=False)
            for field in _FIGURES
        }

        self.top, large, below = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for field in _LARGE:
            name = tr("Won, of all played") if field == "win_rate" else tr(_FIGURES[field][0])
            caption = theme.label(name, is_muted=True)
            large.addWidget(tile_of(self.figures[field], caption), 1)
        below.addWidget(tile_of(self.chart, self.recent), 3)
        below.addWidget(self._details(), 2)
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(Space.NEAR)
        for row in (self.top, large, below):
            column.addLayout(row, row is below)
        self.setWidget(page)

    def _details(self) -> QWidget:
        tile = theme.tile()
        grid = QGridLayout(tile)
        grid.setContentsMargins(Space.APART, Space.NEAR, Space.APART, Space.NEAR)
        grid.setVerticalSpacing(Space.TIGHT)
        grid.setColumnStretch(0, 1)
        for row, field in enumerate(field for field in _FIGURES if field not in _LARGE):
            name = theme.label(tr(_FIGURES[field][0]), is_muted=True)
            grid.addWidget(name, row, 0)
            grid.addWidget(self.figures[field], row, 1, Qt.AlignmentFlag.AlignRight)
            if field in _OF_SCORES:
                self._of_scores += name, self.figures[field]
        return tile

    def show_results(self, game: str, chosen: Sequence[Result]) -> None:
        for label in self._of_scores:
            label.setVisible(GAMES[game].scoring is not Scoring.NONE)
        for field, value in totals_of(chosen)._asdict().items():
            self.figures[field].setText("—" if value is None else _FIGURES[field][1](value))
        span = max(20, len(chosen) // 200 * 10)
        title = trn("Win rate over the last %n game", "Win rate over the last %n games", span)
        dates = [each.ended_ms for each in chosen]
        self.chart.show_line(title, moving_win_rate(chosen, span), dates, top=1)
        self.recent.show_results(chosen)
