"""The table for a screen reader: what a sighted player sees, and nothing more."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLabel, QWidget

from solitaire_qt.coach.wording import move_text
from solitaire_qt.engine import Move, Pile, PileKind, Position
from solitaire_qt.engine.legality import run_length
from solitaire_qt.engine.piles import STOCK, STOCK_MOVE, WASTE
from solitaire_qt.engine.rules import Together
from solitaire_qt.play.session import Change, Session
from solitaire_qt.ui.table.draw.marks import Marks
from solitaire_qt.ui.table.draw.scene import Grip, TableScene
from solitaire_qt.ui.text import screen_reader, wording
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.screen_reader import announce


class Narrator:
    """Says what happens on the table."""

    def __init__(self, table: QWidget, session: Session) -> None:
        self._table = table
        self._session = session

    def on_selection(self, grip: Grip) -> None:
        card = wording.spoken_name(self._session.position.cards(grip.pile)[-grip.size])
        announce(
            self._table,
            tr("Picked up: {card}, {cards}.", card=card, cards=wording.cards_text(grip.size)),
        )

    def on_hint(self, move: Move) -> None:
        """The coach names the cards; this is what the arrow adds."""
        if move != STOCK_MOVE:
            rules = self._session.position.rules
            source, target = (wording.pile_name(rules, pile) for pile in (move.source, move.target))
            announce(self._table, tr("From: {source}. To: {target}.", source=source, target=target))

    def on_change(self, change: Change) -> None:
        if change.is_new_round:
            announce(self._table, f"{wording.game_title(self._session.game)}.")
        elif change.is_move:
            announce(self._table, self._tell_action())
        else:
            self.say_place()

    def say_place(self) -> None:
        game = self._session.game
        total = game.moves_at(len(game.actions))
        announce(
            self._table, tr("Now at move {number} of {total}.", number=game.move_count, total=total)
        )

    def _tell_action(self) -> str:
        game = self._session.game
        before, after = game.position_at(game.cursor - 1), game.position
        moves = game.actions[game.cursor - 1].moves
        parts = [move_text(before, moves, wording.voice(wording.spoken_name))]
        if after.rules.whole_suits:
            if suits := (after.cards_up - before.cards_up) // 13:
                parts.append(trn("%n suit is finished.", "%n suits are finished.", suits))
        elif followed := sum(move != STOCK_MOVE for move in moves[1:]):
            parts.append(trn("%n more card goes up.", "%n more cards go up.", followed))
        turned = before.hidden_cards() - after.hidden_cards() - game.unknown
        shown = {*turned} - {*after.cards(WASTE)[: -after.rules.draw]}
        if names := [wording.spoken_name(card) for card in sorted(shown, key=after.locate)]:
            parts.append(tr("Turned up: {cards}.", cards=", ".join(names)))
        return " ".join(parts)


class _Label(QLabel):
    def __init__(self, canvas: QWidget, grip: Grip, marks: Marks) -> None:
        super().__init__(canvas)
        self._grip = grip
        self._marks = marks
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # so Tab passes it by
        # In a dialog Orca reads out every label that belongs to nothing, row by row across piles.
        self.setBuddy(canvas)
        self.show()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A screen reader can move the focus too."""
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self._marks.set(focus=self._grip)


class TableObjects:
    """The piles and their cards as objects that a screen reader can list and follow.

    The scene's items are unknown to accessibility, so a blank label lies over each. A label takes
    the focus and lets keys and clicks through. There are none until a screen reader is listening.
    """

    def __init__(self, view: QWidget, canvas: QWidget, scene: TableScene, marks: Marks) -> None:
        self._view = view
        self._canvas = canvas
        self._scene = scene
        self._marks = marks
        self._labels: dict[Grip, _Label] = {}
        self._is_covered = False

    def cover(self, is_covered: bool) -> None:
        self._is_covered = is_covered
        self.refresh()

    def refresh(self) -> None:
        if not screen_reader.is_listening():
            return
        names = {} if self._is_covered else self._names()
        for grip, name in names.items():
            if grip not in self._labels:
                self._labels[grip] = _Label(self._canvas, grip, self._marks)
                QWidget.setTabOrder(self._view, self._labels[grip])  # Tab goes on from the table
            self._labels[grip].setAccessibleName(name)
            self._labels[grip].setGeometry(self._place_of(grip))
            self._labels[grip].raise_()  # which lists it after the others
        for grip in self._labels.keys() - names.keys():
            label = self._labels.pop(grip)
            if label.hasFocus():
                heir = self._labels[Grip(grip.pile)] if Grip(grip.pile) in names else self._view
                heir.setFocus(Qt.FocusReason.NoFocusReason)
            label.setParent(None)
            label.deleteLater()

    def follow(self, grip: Grip) -> None:
        """Give the focus to what the keyboard's frame is on, unless it has left the table."""
        if not self._labels:
            self.refresh()
        focus, label = self._view.window().focusWidget(), self._labels.get(grip)
        if label is None or not (focus is self._view or self._canvas.isAncestorOf(focus)):
            return
        if label is focus:
            screen_reader.announce(label, label.accessibleName())
        else:
            label.setFocus(Qt.FocusReason.NoFocusReason)

    def _names(self) -> dict[Grip, str]:
        position = self._scene.position
        return {
            Grip(pile, size): name
            for pile in position.rules.piles
            if pile in self._scene.layout.slots
            for size, name in enumerate(
                [describe_pile(position, pile), *describe_cards(position, pile)], start=1
            )
        }

    def _place_of(self, grip: Grip) -> QRect:
        return self._scene.layout.card_rect(self._scene.position, *grip).toRect()


def describe_pile(position: Position, pile: Pile) -> str:
    """Its name, its top card, and what else can be seen of it at a glance."""
    if pile.kind is PileKind.FOUNDATION and position.rules.whole_suits:
        return wording.suits_text(position) + "."
    rules, cards, hidden = position.rules, position.cards(pile), position.face_down(pile)
    parts = [] if cards else [tr("empty")]
    if len(cards) > hidden:
        parts.append(wording.spoken_name(cards[-1]))
    if pile.kind is PileKind.FOUNDATION:
        if (needed := position.needed(pile.number)) is not None:
            parts.append(tr("needs {card}", card=wording.spoken_name(needed)))
    elif len(cards) > 1 or hidden:
        parts.append(wording.cards_text(len(cards)))
    if pile != STOCK and hidden:
        parts.append(tr("{count} face down", count=hidden))
    elif pile == STOCK:
        parts.append(wording.pass_text(position))
    if rules.together is Together.SUIT_RUN and (length := run_length(position, pile)) > 1:
        parts.append(tr("the run starts with {card}", card=wording.spoken_name(cards[-length])))
    return f"{wording.pile_name(rules, pile)}: {', '.join(parts)}."


def describe_cards(position: Position, pile: Pile) -> list[str]:
    """Each card that lies face up under the top one, from the top down."""
    if pile.kind is PileKind.FOUNDATION:
        return []
    under = position.cards(pile)[position.face_down(pile) : -1]
    return [
        f"{wording.spoken_name(card)}, {tr('{number} from the top', number=depth)}."
        for depth, card in enumerate(reversed(under), start=2)
    ]
