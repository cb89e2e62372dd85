"""What the pointer and the keyboard can ask of the game. The engine decides; no rule is here."""

from solitaire_qt.engine import Pile, Position
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.assist.intent import REMEMBERED_MOVES, aim, best_move, why_stuck
from solitaire_qt.engine.errors import Refusal, Refused
from solitaire_qt.engine.legality import lift_refusal
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE
from solitaire_qt.play.session import Session
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.table.draw.scene import Grip


class Commands:
    def __init__(self, session: Session, marks: Marks) -> None:
        self.session = session
        self.marks = marks
        self.only_safe_up = False

    @property
    def position(self) -> Position:
        return self.session.position

    def turn_stock(self, *, may_redeal: bool) -> None:
        """A second click or a held key only draws: a redeal or a new row is too much for a slip."""
        self.deselect()
        if may_redeal or (self.position.cards(STOCK) and self.position.rules.has_waste):
            self.session.play([STOCK_MOVE])

    def can_lift(self, grip: Grip) -> bool:
        """If not, the player is told why."""
        refused = lift_refusal(self.position, *grip)
        if refused:
            self.session.refuse(refused)
        return refused is None

    def select(self, grip: Grip) -> bool:
        self.marks.set(selection=grip if self.can_lift(grip) else None)
        return self.marks.selection is not None

    def deselect(self) -> None:
        self.marks.set(selection=None)

    def move(self, source: Pile, target: Pile, count: int | None) -> bool:
        """With no count, the run that fits, or the longest that can go to an empty column."""
        self.deselect()
        return source != target and self.session.play([aim(self.position, source, target, count)])

    def put_down(self, selection: Grip, target: Pile) -> bool:
        """One card selected stands for whatever run of its column fits the target's card."""
        is_vague = selection.size == 1 and bool(self.position.cards(target))
        return self.move(selection.pile, target, None if is_vague else selection.size)

    def send_to_best_place(self, grip: Grip) -> bool:
        self.deselect()
        if not self.can_lift(grip):
            return False
        game = self.session.game
        actions = game.actions[max(game.cursor - REMEMBERED_MOVES, 0) : game.cursor]
        earlier = [action.steps[0] for action in actions]
        if move := best_move(self.position, *grip, earlier, only_safe_up=self.only_safe_up):
            return self.session.play([move])
        self.session.refuse(why_stuck(self.position, *grip))
        return False

    def send_up_safe_cards(self) -> None:
        if moves := automatic_moves(self.position):
            self.session.play(moves)
        elif self.position.rules.whole_suits:
            self.session.refuse(Refusal(Refused.WHOLE_SUITS_ONLY))
        else:
            self.session.refuse(Refusal(Refused.NONE_SAFE))
