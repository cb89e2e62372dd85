"""The player's puzzle rating over time, with the strong and the weak kind, for Progress."""

import math
from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QWidget

from solitaire_qt.coach.puzzles.ratings import Answer, strong_and_weak
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.dialogs.statistics.chart import LineChart, tile_of
from solitaire_qt.ui.text.language import later, tr
from solitaire_qt.ui.text.mistake_wording import kind_name

_GRID = 200  # rating points; the chart's ends are multiples of it
_KIND_SENTENCES = (
    later("Strong: “{kind}”, {count} of {total} solved."),
    later("Weak: “{kind}”, {count} of {total} solved."),
)


class RatingTile(QWidget):
    """A chart with a note under it. It is hidden until there is a line to draw."""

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
        self._lowest = _GRID * math.floor(min(ratings) / _GRID)
        self.chart.show_line(
            tr("Puzzle rating: {rating}", rating=round(ratings[-1])),
            [rating - self._lowest for rating in ratings],
            [answer.at_ms for answer in answers],
            _GRID * (math.floor(max(ratings) / _GRID) + 1) - self._lowest,
        )
        self.kinds.setText(
            "\n".join(
                tr(sentence, kind=kind_name(record.kind), count=record.solved, total=record.tried)
                for sentence, record in zip(_KIND_SENTENCES, strong_and_weak(answers), strict=True)
                if record
            )
        )
