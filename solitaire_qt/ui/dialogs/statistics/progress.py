"""How the player is getting on: their mistakes, their puzzle rating, and the deals won."""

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

from solitaire_qt.coach.puzzles.ratings import Answer, strong_and_weak
from solitaire_qt.coach.review.progress import (
    ReviewedGame,
    commonest_kind,
    costs_by_kind,
    luck_a_game,
    mistakes_a_game,
    thrown_away_a_game,
)
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.review.story import signed
from solitaire_qt.stats.results import Result
from solitaire_qt.stats.totals import totals_of
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.dialogs.statistics.chart import LineChart, percent_text, tile_of
from solitaire_qt.ui.dialogs.statistics.history import PastGames
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.mistake_wording import kind_advice, kind_name

_SPAN = 10  # games
_KINDS_LISTED = 4
_RATING_GRID = 200  # rating points; the chart's ends are multiples of it
_KIND_SENTENCES = (
    later("Strong: “{kind}”, {count} of {total} solved."),
    later("Weak: “{kind}”, {count} of {total} solved."),
)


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
        self.costs = theme.label(is_muted=True)
        self._is_by_chance = False
        self.chart = LineChart(self._figure_text)
        self.rating = RatingTile()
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
        for part in (self._times, self.kind, self.advice, theme.primary(self.practise), self.costs):
            lines.addWidget(part)
        lines.addStretch()
        grid.addWidget(habit, 1, 2, 2, 1)
        charts = QHBoxLayout()
        charts.addWidget(tile_of(self.chart), 1)
        charts.addWidget(self.rating, 1)
        grid.addLayout(charts, 2, 0, 1, 2)
        grid.setRowStretch(2, 1)
        for column in range(3):
            grid.setColumnStretch(column, 1)
        self.practise.clicked.connect(lambda: past.practise(self._game, self._kind, self.window()))

    def show_results(self, game: str, results: Sequence[Result]) -> None:
        self._game = game
        self.show_rating()
        counted = {result.id for result in results}
        games = [each for each in self._past.reviews.reviewed_games(game) if each.id in counted]
        by_chance = [each for each in games if each.luck is not None]
        self._is_by_chance = bool(by_chance)
        games = by_chance or games
        span = max(_SPAN, len(games) // 200 * 10)
        (self._show_chances if by_chance else self._show_mistakes)(games, span)
        self.basis.setText(
            trn(
                "From %n game that the coach has reviewed.",
                "From %n games that the coach has reviewed.",
                len(games),
            )
            if games
            else tr("The coach reviews each game after you win it or leave it.")
        )
        totals = totals_of(results)
        won, total = totals.won, totals.played - totals.unwinnable
        self.share.setText(percent_text(won / total) if total else "—")
        self.won.setText(
            tr("Won: {won} of {total}, leaving out unwinnable deals", won=won, total=total)
        )

    def show_rating(self) -> None:
        self.rating.show_answers(self._past.puzzles.answers(self._game))

    def _show_mistakes(self, games: Sequence[ReviewedGame], span: int) -> None:
        self._show_means(tr("Mistakes a game, over time"), games, mistakes_a_game(games, span), 2)
        self._span.setText(
            trn("Mistakes a game", "Mistakes a game, over the last %n games", span)
            if len(games) > span
            else tr("Mistakes a game")
        )
        kind, times = commonest_kind(games) or (None, 0)
        caption = trn(
            "Your commonest mistake lately, made once",
            "Your commonest mistake lately, made %n times",
            times,
        )
        self._show_habit(kind, caption, "")

    def _show_chances(self, games: Sequence[ReviewedGame], span: int) -> None:
        """Where cards are hidden, a mistake weighs as much as the chance that it threw away."""
        means = thrown_away_a_game(games, span)
        self._show_means(tr("Points thrown away a game, over time"), games, means, 20)
        caption = (
            trn(
                "Percentage points of chance thrown away a game",
                "Percentage points of chance thrown away a game, over the last %n",
                span,
            )
            if len(games) > span
            else tr("Percentage points of chance thrown away a game")
        )
        luck = tr("Luck: {points}.", points=signed(round(luck_a_game(games, span)[-1])))
        self._span.setText(f"{caption}. {luck}")
        costs = costs_by_kind(games)
        lines = (
            tr(
                "{mistake}: {points} points a game",
                mistake=kind_name(kind),
                points=_mean_text(cost),
            )
            for kind, cost in costs[:_KINDS_LISTED]
        )
        kind = next((kind for kind, _ in costs if kind is not Kind.OTHER), None)
        self._show_habit(kind, tr("Your costliest mistake lately"), "\n".join(lines))

    def _show_means(
        self, title: str, games: Sequence[ReviewedGame], means: Sequence[float], unit: int
    ) -> None:
        top = unit * math.ceil(max([1, *means]) / unit)
        self.chart.show_line(title, means, [each.ended_ms for each in games], top)
        self.mistakes.setText(self._figure_text(means[-1]) if means else "—")

    def _show_habit(self, kind: Kind | None, caption: str, costs: str) -> None:
        self._kind = kind
        self._times.setText(caption if kind else tr("No mistake stands out yet."))
        self.kind.setText(kind_name(kind) if kind else "")
        self.advice.setText(kind_advice(kind) if kind else "")
        self.practise.setText(tr("&Practise This") if kind else tr("&Practise"))
        self.costs.setText(costs)

    def _figure_text(self, mean: float) -> str:
        return str(round(mean)) if self._is_by_chance else _mean_text(mean)


def _mean_text(mean: float) -> str:
    return QLocale().toString(round(float(mean), 1))


class RatingTile(QWidget):
    """The puzzle rating over time, and the strong and the weak kind. Hidden until it has a line."""

    def __init__(self) -> None:
        super().__init__()
        self._lowest = 0
        self.chart = LineChart(lambda value: str(round(self._lowest + value)))
        self.kinds = theme.label(is_muted=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(tile_of(self.chart, self.kinds))

    def show_answers(self, answers: Sequence[Answer]) -> None:
        self.setVisible(len(answers) > 1)
        if not answers:
            return
        ratings = [answer.rating.value for answer in answers]
        self._lowest = _RATING_GRID * math.floor(min(ratings) / _RATING_GRID)
        self.chart.show_line(
            tr("Puzzle rating: {rating}", rating=round(ratings[-1])),
            [rating - self._lowest for rating in ratings],
            [answer.at_ms for answer in answers],
            _RATING_GRID * (math.floor(max(ratings) / _RATING_GRID) + 1) - self._lowest,
        )
        self.kinds.setText(
            "\n".join(
                tr(sentence, kind=kind_name(record.kind), count=record.solved, total=record.tried)
                for sentence, record in zip(_KIND_SENTENCES, strong_and_weak(answers), strict=True)
                if record
            )
        )
