"""The review's list of moves, each with its mark, and the cards in their colours."""

import re
from bisect import bisect
from collections.abc import Mapping, Sequence, Set
from itertools import takewhile

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QSize,
    Qt,
)
from PySide6.QtGui import QFont, QIcon, QPainter, QPixmap, QResizeEvent, QStaticText
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from solitaire_qt.coach.review.findings import Findings, Review
from solitaire_qt.coach.review.story import percent
from solitaire_qt.coach.wording import Voice, move_text
from solitaire_qt.engine import Game, Move, PileKind
from solitaire_qt.engine.piles import STOCK_MOVE, WASTE
from solitaire_qt.solver import Verdict
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space
from solitaire_qt.ui.panels.review.flags import Flag
from solitaire_qt.ui.panels.verdict import verdict_icon, verdict_name
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.wording import spell_out_cards

_Role = Qt.ItemDataRole
FIGURE_ROLE = _Role.UserRole  # a short text for the right end of a row
Index = QModelIndex | QPersistentModelIndex

_FLAG_NAMES = {
    Flag.MISTAKE: later("A mistake"),
    Flag.WELL_FOUND: later("Well found"),
    Flag.DETOUR: later("A long way round"),
    Flag.GOOD_LUCK: later("Good luck"),
    Flag.BAD_LUCK: later("Bad luck"),
}


def rows_of(game: Game, findings: Findings, flagged: Set[int] = frozenset()) -> list[range]:
    """The first is the start. The steps of a row share a verdict; a flagged step stands alone."""

    def is_plain_turn(step: int) -> bool:
        is_turn = step > 0 and set(game.actions[step - 1].moves) == {STOCK_MOVE}
        return is_turn and game.rules.has_waste and step not in (findings.losing_step, *flagged)

    rows = [range(1)]
    for step in range(1, findings.last_step + 1):
        is_alike = findings.verdict(step) is findings.verdict(step - 1)
        if is_alike and is_plain_turn(step) and is_plain_turn(step - 1):
            rows[-1] = range(rows[-1].start, step + 1)
        else:
            rows.append(range(step, step + 1))
    return rows


class StepsModel(QAbstractListModel):
    """Where cards are hidden, a row has a chance in place of a verdict."""

    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._findings = Findings(0)
        self._curve: tuple[float, ...] | None = None
        self._flags: Mapping[int, Flag] = {}
        self._rows = [range(1)]
        self._is_thinking = False
        self._voice = Voice()
        blank = QPixmap(64, 64)
        blank.fill(Qt.GlobalColor.transparent)
        self._no_icon = QIcon(blank)

    def show(
        self,
        game: Game,
        review: Review,
        flags: Mapping[int, Flag],
        voice: Voice,
        *,
        is_thinking: bool,
    ) -> None:
        findings = Findings(review.findings.last_step) if review.chances else review.findings
        rows = rows_of(game, findings, flags.keys())
        is_same_list = game is self._game and rows == self._rows
        if not is_same_list:
            self.beginResetModel()
        self._game, self._findings, self._voice = game, findings, voice
        self._curve, self._flags = review.chances.curve if review.chances else None, flags
        self._rows, self._is_thinking = rows, is_thinking
        if is_same_list:
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))
        else:
            self.endResetModel()

    def step_at(self, index: Index) -> int:
        return self._rows[index.row()][-1]

    def index_of(self, step: int) -> QModelIndex:
        return self.index(bisect(self._rows, step, key=lambda steps: steps.start) - 1)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        step = self.step_at(index)
        if role == _Role.DisplayRole:
            return self._text(self._rows[index.row()])
        if role == _Role.AccessibleTextRole:
            return spell_out_cards(self._text(self._rows[index.row()]))
        if role == _Role.DecorationRole:
            return self._icon(step)
        if role == FIGURE_ROLE:
            return f"{percent(self._curve[step])} %" if self._curve else ""
        if role in (_Role.ToolTipRole, _Role.AccessibleDescriptionRole):
            return self._description(step)
        if role == _Role.FontRole and self._flags.get(step) is Flag.MISTAKE:
            font = QFont()
            font.setBold(True)
            return font
        return None

    def _icon(self, step: int) -> QIcon:
        """A cross is about its own move, so the moves after a loss have none."""
        if flag := self._flags.get(step):
            return flag.icon
        is_marked = self._curve is None and self._verdict(step) is not Verdict.UNWINNABLE
        return verdict_icon(self._verdict(step)) if is_marked else self._no_icon

    def _description(self, step: int) -> str:
        state = verdict_name(self._verdict(step)) if self._curve is None else ""
        if self._curve:
            state = tr("Chances: about {chance} %", chance=percent(self._curve[step]))
        flag = self._flags.get(step)
        return ". ".join(filter(None, [flag and tr(_FLAG_NAMES[flag]), state]))

    def _verdict(self, step: int) -> Verdict | None:
        is_in_hand = self._is_thinking and step in self._findings.undecided
        return None if is_in_hand else self._findings.verdict(step)

    def _text(self, steps: range) -> str:
        game, step = self._game, steps[-1]
        if game is None or not 0 < step <= len(game.actions):
            return tr("Start")
        moves = [move for each in steps for move in game.actions[each - 1].moves]
        # The row's numbers are those of the moves that it names. What followed is counted.
        named = max(len(list(takewhile(lambda move: move == STOCK_MOVE, moves))), 1)
        first = game.moves_at(steps[0] - 1) + 1
        last = first + named - 1
        numbers = f"{first}–{last}" if last > first else str(first)
        text = f"{numbers}. {move_text(game.position_at(steps[0] - 1), moves, self._voice)}"
        shows_card = moves[named - 1 :] == [STOCK_MOVE] and game.rules.has_waste
        if shows_card and (card := game.position_at(step).top(WASTE)) is not None:
            text += " " + tr("{card} shows.", card=self._voice.name(card))
        if rest := moves[named:]:
            text += f" {_sequel_text(rest)}"
        return tr("{move} Lost here.", move=text) if step == self._findings.losing_step else text


def _sequel_text(moves: Sequence[Move]) -> str:
    if all(move.target.kind is PileKind.FOUNDATION for move in moves):
        return trn("Then %n card goes up.", "Then %n cards go up.", len(moves))
    return trn("Then %n more move.", "Then %n more moves.", len(moves))


class MovesView(QListView):
    """It takes what room is left, and needs only one row."""

    def __init__(self, lines: int = 2) -> None:
        """A row has so many `lines` of text."""
        super().__init__(uniformItemSizes=True)
        self.lines = lines
        self.four_colours = False
        self.setItemDelegate(_Rows(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def height_of(self, rows: int) -> int:
        return rows * self.sizeHintForRow(0) + 2 * self.frameWidth()

    def sizeHint(self) -> QSize:
        return QSize(0, self.height_of(1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The findings above take room from the list, which must not lose its current row."""
        row = self.visualRect(self.currentIndex())
        super().resizeEvent(event)
        if row.isValid() and 0 <= row.top() < event.oldSize().height():
            self.scrollTo(self.currentIndex())


class _Rows(QStyledItemDelegate):
    def __init__(self, view: MovesView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = self._view.lines * option.fontMetrics.lineSpacing() + Space.NEAR
        return QSize(0, max(super().sizeHint(option, index).height(), height))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, style = QStyleOptionViewItem(option), self._view.style()
        self.initStyleOption(row, index)
        room = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, row, self._view)
        figure, whole = index.data(FIGURE_ROLE) or "", room.adjusted(0, 0, -Space.TIGHT, 0)
        figure_width = row.fontMetrics.horizontalAdvance(figure) + Space.NEAR * bool(figure)
        room.adjust(Space.TIGHT, 0, -figure_width, 0)
        words = self._fitted(row.text, row.font, QSize(room.width(), row.rect.height()))
        row.text = ""
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, row, painter, self._view)

        top = row.rect.top() + max(row.rect.height() - words.size().height(), 0) / 2
        painter.save()
        painter.setClipRect(row.rect)
        if index.row() and self._view.lines > 1:
            painter.setPen(theme.colours().line)
            painter.drawLine(row.rect.topLeft(), row.rect.topRight())
        painter.setFont(row.font)
        painter.setPen(theme.colours().text)
        painter.drawStaticText(QPointF(room.left(), top), words)
        painter.setPen(theme.colours().muted)
        painter.drawText(whole, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, figure)
        painter.restore()

    def _fitted(self, text: str, font: QFont, room: QSize) -> QStaticText:
        """Cut short at a word if need be. No line begins with a number, as only a row should."""
        text = re.sub(r" (?=\d+\.)", "\N{NO-BREAK SPACE}", text)
        while True:
            words = QStaticText(theme.cards_in_colour(text, four_colours=self._view.four_colours))
            words.setTextFormat(Qt.TextFormat.RichText)
            words.setTextWidth(room.width())
            words.prepare(font=font)
            if words.size().height() <= room.height() or " " not in text:
                return words
            text = text.rpartition(" ")[0].rstrip(".,") + "…"
