"""The tree of moves, with the mark and the note of the present position."""

from collections.abc import Iterator

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QToolButton, QVBoxLayout, QWidget

from solitaire_qt.coach.wording import join_sentences, move_text
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.engine.tree import Node
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.analysis.board import Board
from solitaire_qt.ui.panels.analysis.rows import Row, RowList, short_move_text
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class LinesPanel(QWidget):
    annotated = Signal()  # a note or a mark has changed

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board, self._session = board, board.session
        self._nodes: list[tuple[Node, int]] = []  # each with its depth
        self._rows: dict[Node, int] = {}
        self._listed: object = None  # the game as it was then, so that an undo lists nothing anew
        self.list = RowList(tr("Lines"), four_colours=board.preferences.values.four_colours)
        self.note = QPlainTextEdit(tabChangesFocus=True)
        self.note.setAccessibleName(tr("Note"))
        self.mark = QToolButton()
        self.mark.setCheckable(True)
        self.mark.setText(tr("Mark This Position"))
        self.mark.setToolTip(f"{self.mark.text()} (Ctrl+M)")
        self.mark.setIcon(icon("star", theme.colours().warning))
        self._lay_out()

        self.list.chosen.connect(self._go_to)
        self.list.stepped_to.connect(self._go_to)
        self.note.textChanged.connect(self._annotate)
        self.mark.clicked.connect(self._annotate)

    def refresh(self) -> None:
        game = self._session.game
        node = game.node
        if node not in self._rows or self._listed != (game, len(game.history)):
            self._list_nodes()
        self.list.show_rows(len(self._nodes), self._row, self._rows[node])
        self.mark.setChecked(node.is_marked)
        with QSignalBlocker(self.note):
            self.note.setPlainText(node.note)
        self.note.setPlaceholderText(
            tr("A note on move {number}", number=node.number)
            if node.number
            else tr("A note on the start")
        )

    def _list_nodes(self) -> None:
        game = self._session.game
        self._nodes = list(_in_reading_order(game.tree))
        self._rows = {node: row for row, (node, _) in enumerate(self._nodes)}
        self._listed = game, len(game.history)

    def _go_to(self, row: int) -> None:
        self._session.visit(self._nodes[row][0])

    def _annotate(self) -> None:
        node = self._session.game.node
        node.note, node.is_marked = self.note.toPlainText(), self.mark.isChecked()
        self.list.show_rows(len(self._nodes), self._row)
        self.annotated.emit()

    def _row(self, row: int) -> Row:
        node, depth = self._nodes[row]
        starts_branch = node.parent is not None and node is not node.parent.children[0]
        names, voice = self._board.voice.name, wording.voice(wording.spoken_name)
        text = spoken = tr("Start")
        if step := node.step:
            text = f"{node.number}. {short_move_text(step, names)}"
            spoken = f"{node.number}. {move_text(step.before, [step.move], voice)}"
            drawn = step.after.top(WASTE) if step.is_draw else None
            if drawn is not None and drawn not in self._session.game.unknown:
                text, spoken = f"{text}: {names(drawn)}", f"{spoken} {voice.name(drawn)}."
        spoken = join_sentences(
            tr("Branch:") if starts_branch else "", spoken, tr("Marked.") if node.is_marked else ""
        )
        return Row(
            text,
            " ".join(node.note[:200].split()),
            icon=icon("star", theme.colours().warning) if node.is_marked else None,
            depth=depth,
            starts_branch=starts_branch,
            spoken=spoken,
        )

    def _lay_out(self) -> None:
        self.note.setFixedHeight(2 * self.fontMetrics().lineSpacing() + Space.APART + Space.TIGHT)
        self.mark.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        writing = QHBoxLayout()
        writing.addWidget(self.note, 1)
        writing.addWidget(self.mark)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(Space.TIGHT)
        column.addWidget(theme.label(tr("Lines"), Type.STRONG))
        column.addWidget(self.list, 1)
        column.addLayout(writing)


def _in_reading_order(root: Node) -> Iterator[tuple[Node, int]]:
    """Each node with its depth. A move's alternatives follow it, indented, as in a chess book."""
    waiting = [(root, 0)]
    while waiting:
        node, depth = waiting.pop()
        yield node, depth
        waiting += [(child, depth) for child in node.children[:1]]
        if node.parent and node is node.parent.children[0]:
            waiting += [(other, depth + 1) for other in reversed(node.parent.children[1:])]
