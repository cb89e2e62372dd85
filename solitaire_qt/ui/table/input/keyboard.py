"""Play by keyboard: the arrows with Space and Enter, and typed moves."""

from PySide6.QtCore import QDeadlineTimer, Qt
from PySide6.QtGui import QKeyEvent

from solitaire_qt.engine import IllegalMoveError, Pile, PileKind
from solitaire_qt.engine.errors import Refusal, Refused
from solitaire_qt.engine.legality import run_length
from solitaire_qt.engine.notation.moves import (
    MOVE_PATTERN,
    PILE_KEYS,
    pile_for_key,
    pile_key,
    read_move,
)
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.ui.table.draw.scene import Grip, TableScene
from solitaire_qt.ui.table.input.commands import Commands
from solitaire_qt.ui.table.input.latin_keys import latin_letter

_Key = Qt.Key
_Modifier = Qt.KeyboardModifier
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}
ENTER_KEYS = (_Key.Key_Return, _Key.Key_Enter)
# A key so soon after a refused source was meant as its target, and must not start a move.
_TARGET_MS = 1500


class Keyboard:
    def __init__(self, scene: TableScene, commands: Commands) -> None:
        self._scene = scene
        self._commands = commands
        self._marks = commands.marks
        self._typer = MoveTyper(commands)

    def press(self, event: QKeyEvent) -> bool:
        """Returns whether the key is the table's."""
        modifiers, key = event.modifiers(), event.key()
        if modifiers & (_Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier):
            return False
        if key in _ARROWS:
            self._move_focus(*_ARROWS[key], reads_all=bool(modifiers & _Modifier.ShiftModifier))
        elif key == _Key.Key_Space or key in ENTER_KEYS:
            self._activate(to_best_place=key != _Key.Key_Space, is_repeat=event.isAutoRepeat())
        elif key == _Key.Key_Escape:
            self.cancel()
        elif letter := latin_letter(event):
            self._marks.set(focus=None)
            self._typer.type(letter, is_repeat=event.isAutoRepeat())
        else:
            return False
        return True

    def cancel(self) -> None:
        """Drop what is picked up or half typed, and bring the focus to a card that is there."""
        self._typer.reset()
        focus = self._marks.focus
        is_there = focus is not None and focus.pile in self._commands.position.rules.piles
        self._marks.set(selection=None, focus=Grip(focus.pile) if focus and is_there else None)

    def _activate(self, *, to_best_place: bool, is_repeat: bool) -> None:
        focus, selection = self._marks.focus, self._marks.selection
        if focus is None:
            return  # so the spaces between typed moves do nothing
        if focus.pile == STOCK:
            self._commands.turn_stock(may_redeal=not is_repeat)
        elif is_repeat:
            return
        elif selection and not (to_best_place and focus.pile == selection.pile):
            self._commands.put_down(selection, focus.pile)
        elif to_best_place:
            self._commands.send_to_best_place(focus)
        else:
            self._commands.select(focus)

    def _move_focus(self, across: int, down: int, *, reads_all: bool) -> None:
        position, marks = self._commands.position, self._marks
        selection = marks.selection
        if marks.focus is None and selection is None:
            marks.set(focus=Grip(position.rules.column_piles[0]))
            return
        pile, size = marks.focus or selection or Grip(STOCK)
        if selection and selection.pile == pile:
            size = selection.size
        if across:
            marks.set(focus=Grip(self._beside(pile, across)))
        elif 1 <= size - down <= self._reach(pile, reads_all=reads_all and not selection):
            grip = Grip(pile, size - down)
            marks.set(focus=grip, selection=selection and grip)
        else:
            marks.set(focus=Grip(self._above_or_below(pile, down)))

    def _reach(self, pile: Pile, *, reads_all: bool) -> int:
        """How many of a pile's cards Up can step through."""
        position, selection = self._commands.position, self._marks.selection
        if selection and selection.pile != pile:
            return 1
        if reads_all and pile.kind is not PileKind.FOUNDATION:
            return len(position.cards(pile)) - position.face_down(pile)
        return run_length(position, pile)

    def _beside(self, pile: Pile, step: int) -> Pile:
        """The next pile in reading order, so that Left or Right alone reaches them all."""
        slots = self._scene.layout.slots
        row_height = self._scene.layout.card.height()
        piles = sorted(slots, key=lambda each: (slots[each].y() // row_height, slots[each].x()))
        return piles[(piles.index(pile) + step) % len(piles)]

    def _above_or_below(self, pile: Pile, down: int) -> Pile:
        slots = self._scene.layout.slots
        here = slots[pile]
        beyond = [each for each in slots if (slots[each].y() - here.y()) * down > here.height() / 2]
        return min(
            beyond,
            key=lambda each: (slots[each].topLeft() - here.topLeft()).manhattanLength(),
            default=pile,
        )


class MoveTyper:
    """Gathers keys into moves, which the notation reads. A source shows as the selection."""

    def __init__(self, commands: Commands) -> None:
        self._commands = commands
        self._session = commands.session
        self.reset()

    def reset(self) -> None:
        self._word = ""  # the keys of a move that may go on, as "h3" does to "h3s"
        self._is_played = False  # as "25" is, before anyone knows that "v3" will follow
        self._refused_source = QDeadlineTimer(0)

    def type(self, key: str, *, is_repeat: bool) -> None:
        word, is_played = self._word + key, self._is_played
        is_orphan_target = key in PILE_KEYS and not self._refused_source.hasExpired()
        self.reset()
        if is_orphan_target:
            return
        if len(word) > 2 and MOVE_PATTERN.fullmatch(word):
            self._play_word(word, is_played=is_played)
        elif len(word) > 1 and any(MOVE_PATTERN.fullmatch(word + last) for last in "s1"):
            self._word, self._is_played = word, is_played
        elif key == "s":
            self._commands.turn_stock(may_redeal=not is_repeat)
        elif key in PILE_KEYS and not is_repeat:
            if selection := self._commands.marks.selection:
                self._put_down(selection, key)
            elif not self._pick_up(key):
                self._refused_source = QDeadlineTimer(_TARGET_MS)

    def _pick_up(self, key: str) -> bool:
        position, pile = self._session.position, self._pile(key)
        if pile is None:
            return False
        if pile.kind is not PileKind.FOUNDATION:
            return self._commands.select(Grip(pile, max(run_length(position, pile), 1)))
        if position.rules.comes_down:
            self._word = key
        else:
            self._session.refuse(Refusal(Refused.STAYS_UP))
        return position.rules.comes_down

    def _put_down(self, selection: Grip, key: str) -> None:
        position = self._session.position
        picked_fewer = selection.size < run_length(position, selection.pile)
        if target := self._pile(key):
            count = selection.size if picked_fewer else None
            self._is_played = self._commands.move(selection.pile, target, count)
            self._word = pile_key(position.rules, selection.pile) + key

    def _play_word(self, word: str, *, is_played: bool) -> None:
        game = self._session.game
        played = game.actions[game.cursor - 1] if is_played else None
        try:
            move = read_move(played.before if played else game.position, word)
        except IllegalMoveError as error:
            self._session.refuse(error.refusal)
            return
        if played is None:
            self._session.play([move])
        elif played.moves[0] != move:
            self._session.correct(move)

    def _pile(self, key: str) -> Pile | None:
        pile = pile_for_key(self._session.game.rules, key)
        if pile is None:
            self._commands.deselect()
            self._session.refuse(Refusal(Refused.NO_SUCH_PILE))
        return pile
