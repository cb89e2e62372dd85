"""The whole game, to click or scrub: a strip of verdicts, or the curve of the chance."""

import math
from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QAbstractSlider

from solitaire_qt.coach.review.findings import Findings, Review
from solitaire_qt.coach.review.story import percent
from solitaire_qt.solver import Verdict
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.review.flags import Flag
from solitaire_qt.ui.text.language import tr

_FLAG, _BAR, _EDGE = 16, 20, 8
_CURVE, _TALL_CURVE = 48, 110


class Strip(QAbstractSlider):
    """Its value is a step. It tells of the player's choices by `actionTriggered`."""

    def __init__(self) -> None:
        super().__init__(orientation=Qt.Orientation.Horizontal)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._review = Review(Findings(0))
        self._flags: Sequence[tuple[int, Flag]] = ()
        self._is_tall = False
        self._fit()
        self.valueChanged.connect(self._describe)

    def show_game(self, review: Review, flags: Sequence[tuple[int, Flag]]) -> None:
        self._review, self._flags = review, flags
        self.setMaximum(review.findings.last_step)
        self.setAccessibleName(
            tr("Your chances through the game") if review.chances else tr("The whole game")
        )
        self._describe()
        self._fit()
        self.update()

    def set_tall(self, is_tall: bool) -> None:
        self._is_tall = is_tall
        self._fit()

    def x_of(self, step: float) -> float:
        return _EDGE + (self.width() - 2 * _EDGE) * (step + 0.5) / (self.maximum() + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _EDGE) / (self.width() - 2 * _EDGE)
        self.setSliderPosition(int(share * (self.maximum() + 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = QRectF(self.rect()).adjusted(_EDGE, _grown(_FLAG) + 3, -_EDGE, -5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._review.chances:
                self._paint_scale(painter, plot)
                if self._curve:
                    self._paint_curve(painter, plot)
                    self._paint_chance(painter, plot)
            else:
                self._paint_verdicts(painter, plot)
            side, lefts = _grown(_FLAG), self._flag_lefts()
            for step, flag in self._flags:
                box = QRect(lefts[step], 0, side, side)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colours().surface)
                painter.drawEllipse(box)
                flag.icon.paint(painter, box)

    def _flag_lefts(self) -> dict[int, int]:
        """By step. Flags that would cover each other stand side by side, while there is room."""
        side, steps = _grown(_FLAG), sorted({step for step, _ in self._flags})
        pitch = min(side, (self.width() - side) // max(len(steps) - 1, 1))
        lefts, least = {}, 0
        for index, step in enumerate(steps):
            most = self.width() - side - pitch * (len(steps) - 1 - index)
            lefts[step] = min(max(round(self.x_of(step)) - side // 2, least), most)
            least = lefts[step] + pitch
        return lefts

    @property
    def _curve(self) -> Sequence[float]:
        return self._review.chances.curve if self._review.chances else ()

    def _chance_text(self) -> str:
        has_chance = self.value() < len(self._curve)
        return f"{percent(self._curve[self.value()])} %" if has_chance else ""

    def _describe(self) -> None:
        self.setAccessibleDescription(self._chance_text())

    def _fit(self) -> None:
        curve = _TALL_CURVE if self._is_tall else _CURVE
        self.setFixedHeight(_grown(_FLAG + (curve if self._review.chances else _BAR)) + 8)

    def _paint_verdicts(self, painter: QPainter, plot: QRectF) -> None:
        colours = theme.colours()
        inks = {Verdict.WINNABLE: colours.good, Verdict.UNWINNABLE: colours.bad}
        for verdict, run in groupby(range(self.maximum() + 1), self._review.findings.verdict):
            steps = list(run)
            left, right = self.x_of(steps[0] - 0.5), self.x_of(steps[-1] + 0.5)
            box = QRectF(left, plot.top(), right - left, plot.height())
            painter.fillRect(
                box, theme.blend(colours.surface, inks.get(verdict, colours.muted), 0.7)
            )
            if verdict is Verdict.UNWINNABLE:
                painter.fillRect(box, QBrush(colours.surface, Qt.BrushStyle.BDiagPattern))
        painter.setPen(QPen(colours.accent if self.hasFocus() else colours.surface, 1.5))
        painter.setBrush(colours.text)
        handle = QRectF(self.x_of(self.value()) - 3, plot.top() - 2, 6, plot.height() + 5)
        painter.drawRoundedRect(handle, 3, 3)

    def _paint_scale(self, painter: QPainter, plot: QRectF) -> None:
        colours = theme.colours()
        painter.setPen(colours.accent if self.hasFocus() else colours.line)
        painter.drawRect(plot)
        painter.setPen(QPen(colours.line, 1, Qt.PenStyle.DashLine))
        middle = plot.center().y()
        painter.drawLine(QPointF(plot.left(), middle), QPointF(plot.right(), middle))

    def _place(self, plot: QRectF, step: float, chance: float) -> QPointF:
        return QPointF(self.x_of(step), plot.bottom() - chance * plot.height())

    def _paint_curve(self, painter: QPainter, plot: QRectF) -> None:
        """Each mistake and each great stroke of luck is drawn in its flag's colour."""
        assert self._review.chances
        colours, chances = theme.colours(), self._review.chances.points
        points = [self._place(plot, point / 2, chance) for point, chance in enumerate(chances)]
        ends = QPointF(plot.left(), points[0].y()), QPointF(plot.right(), points[-1].y())
        line = [ends[0], *points, ends[1]]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.blend(colours.surface, colours.blue, 0.2))
        painter.drawPolygon(QPolygonF([plot.bottomLeft(), *line, plot.bottomRight()]))
        painter.setPen(QPen(colours.blue, theme.scaled(1.6)))
        painter.drawPolyline(QPolygonF(line))
        for step, flag in self._flags:
            if flag is not Flag.UNDONE:
                last = 2 * step - (flag is Flag.MISTAKE)
                painter.setPen(QPen(flag.ink, theme.scaled(3), c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(points[last - 1], points[last])

    def _paint_chance(self, painter: QPainter, plot: QRectF) -> None:
        """The present step, with its chance written clear of the curve."""
        colours, chance = theme.colours(), self._curve[self.value()]
        place = self._place(plot, self.value(), chance)
        painter.setPen(QPen(colours.muted, 1))
        painter.drawLine(QPointF(place.x(), plot.top()), QPointF(place.x(), plot.bottom()))
        painter.setPen(QPen(colours.surface, 1.5))
        painter.setBrush(colours.text)
        painter.drawEllipse(place, _grown(4), _grown(4))
        painter.setFont(theme.font(Type.NOTE))
        label = QRectF(painter.fontMetrics().boundingRect(self._chance_text()))
        label.adjust(0, 0, Space.NEAR, 0)
        is_right = place.x() + label.width() + Space.NEAR < plot.right()
        label.moveLeft(place.x() + (Space.TIGHT if is_right else -Space.TIGHT - label.width()))
        label.moveTop(plot.top() + 2 if chance < 0.5 else plot.bottom() - label.height() - 2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.surface)
        painter.drawRoundedRect(label, 3, 3)
        painter.setPen(colours.text)
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, self._chance_text())


def _grown(pixels: int) -> int:
    """It grows with the type, though less, since the lists need their room."""
    return round(pixels * math.sqrt(theme.magnification()))
