"""Each lesson in words, made from the rules in force and the cards on the table."""

from collections.abc import Callable

from solitaire_qt.coach.guide.course import Lesson, Rule
from solitaire_qt.coach.wording import cards_advice, join_sentences
from solitaire_qt.engine.cards import ACE, HEARTS, Card, card_of, rank_of, suit_of
from solitaire_qt.engine.legality import legal_moves
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.engine.rules import Base, Build, Runs, Spaces, Together
from solitaire_qt.engine.steps import Step
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.progress_wording import scoring_text
from solitaire_qt.ui.text.wording import has_homes

_BUILDS = {
    Build.ALTERNATE: later(
        "In a column, a card goes on one that is a rank higher and of the other colour: {card} "
        "goes on {other}."
    ),
    Build.SUIT: later(
        "In a column, a card goes on one that is a rank higher and of the same suit: {card} goes "
        "on {other}."
    ),
    Build.ANY: later(
        "In a column, a card goes on one that is a rank higher, whatever its suit: {card} goes on "
        "{other}."
    ),
}
_TOGETHER = {
    Together.RUN: later("Cards that lie in order are a run, and move together."),
    Together.SUIT_RUN: later("Cards that lie in order move together only if they are of one suit."),
    Together.FACE_UP: later("Any face-up card can move, with all that lie on it, in order or not."),
}
_RUNS = {
    Runs.WHOLE: later("You may move only a whole column, never a part of one."),
    Runs.WHOLE_OR_TOP: later(
        "You may move a whole column, or its last card alone, but no other part of it."
    ),
    Runs.BY_ROOM: later(
        "How many can go depends on the room that is free: “At once”, above the table, counts it."
    ),
    Runs.BY_CELLS: later("One card can always go, and one more for each free cell."),
}
_SPACES = {
    Spaces.ANY: later("An empty column takes any card or run that can move."),
    Spaces.KINGS: later("An empty column takes only a king, with the cards that move with it."),
    Spaces.WASTE: later("An empty column takes only the top card of the waste."),
}


def instruction(step: Step, name: wording.CardNamer) -> str:
    rules = step.before.rules
    if step.is_turn:
        if step.before.cards(STOCK):
            return tr("Click the stock.")
        return tr("Click the stock's empty place.")
    card = name(step.card)
    if step.goes_up and not has_homes(rules):
        return tr("Move {card} to its foundation.", card=card)
    if step.goes_up:  # Russian has its own word for FreeCell's
        return tr("Move {card} home to its foundation.", card=card)
    return cards_advice(step.before, step.move, wording.voice(name))


def explanation(step: Step) -> str:
    """What goes beneath the instruction."""
    if not step.is_turn:
        return tr("Drag along the arrow.")
    is_forced = len(legal_moves(step.before)) == 1
    return tr("No card can move now.") if is_forced else tr("The other moves can wait.")


def lesson_words(lesson: Lesson, name: wording.CardNamer) -> tuple[str, str]:
    """Its heading and its text."""
    heading, text = _LESSONS[lesson.rule]
    return tr(heading), text(_Teacher(lesson.step, name))


class _Teacher:
    def __init__(self, step: Step, name: wording.CardNamer) -> None:
        self._step = step
        self._rules = step.before.rules
        self._name = name

    def goal(self) -> str:
        if self._rules.whole_suits:
            return tr(
                "Lay a whole suit out in a column, from king down to ace, and it leaves the table. "
                "You win when every card has gone."
            )
        if not has_homes(self._rules):
            goal = tr("Bring every card to the foundations: the places at the top, a suit to each.")
        else:
            goal = tr(
                "Bring every card home to the foundations: the places at the top, a suit to each."
            )
        if self._step.before.base is not None:
            return join_sentences(goal, tr("The columns below them are where you sort the cards."))
        return join_sentences(goal, tr("The first card that you put there sets the base rank."))

    def base(self) -> str:
        step = self._step
        position = step.after if step.before.base is None else step.before
        foundations = filter(None, map(position.cards, self._rules.foundation_piles))
        start = next((cards[0] for cards in foundations), card_of(ACE, HEARTS))
        order = {
            "first": self._name(start),
            "second": self._above(start, 1),
            "third": self._above(start, 2),
            "last": self._above(start, 12),
        }
        if self._rules.base is Base.ACE:
            return tr(
                "Each suit goes up in order: {first}, {second}, {third}, on to {last}.", **order
            )
        why = {
            Base.DEALT: tr("The deal put {card} on a foundation.", card=order["first"]),
            Base.TWOS: tr("The twos are up from the start."),
        }.get(self._rules.base, tr("{card} was the first card up.", card=order["first"]))
        rule = tr(
            "So in this game every suit starts from the same rank, the base: {rank}. It goes up "
            "in order, {first}, {second}, {third}, and ends with {last}.",
            rank=wording.rank_name(rank_of(start)),
            **order,
        )
        ring = tr("After the king comes the ace: the dial on the table shows the order.")
        return join_sentences(why, rule, "" if position.base == ACE else ring)

    def up(self) -> str:
        step = self._step
        if (under := step.before.top(step.move.target)) is None:
            why = tr("{card} starts its suit, so it can go up.", card=self._card)
        else:
            why = tr(
                "{card} comes next after {other}, so it can go up.",
                card=self._card,
                other=self._name(under),
            )
        if self._rules.comes_down:
            return why
        return join_sentences(why, tr("A card that has gone up never comes back."))

    def ring_up(self) -> str:
        return tr(
            "Ranks form a ring. On a foundation the ace follows the king, and the two follows the "
            "ace: {card} goes on {other}.",
            card=self._card,
            other=self._above(self._step.card, 12),
        )

    def build(self) -> str:
        rule = tr(_BUILDS[self._rules.build], card=self._card, other=self._onto)
        return join_sentences(rule, tr("That is how you uncover cards, and keep them for later."))

    def ring_down(self) -> str:
        return tr(
            "Ranks form a ring. In a column a king goes on an ace, and the queen on that king: "
            "{card} goes on {other}.",
            card=self._card,
            other=self._onto,
        )

    def run(self) -> str:
        limit = _RUNS.get(self._rules.runs)
        return join_sentences(
            tr(_TOGETHER[self._rules.together]),
            tr(limit) if limit else "",
            tr("Take such cards by the one that lies under the rest."),
        )

    def cell(self) -> str:
        return tr(
            "A free cell holds any one card, until you move it to a column or send it up. Use "
            "cells to dig out the cards that you need, and empty them again when you can."
        )

    def space(self) -> str:
        if self._step.before.has_reserve_cards:
            return tr("While the fans have cards, an empty column takes only a fan's top card.")
        why = (
            tr("The reserve is gone, so you fill columns yourself.") if self._rules.reserve else ""
        )
        return join_sentences(why, tr(_SPACES[self._rules.spaces]))

    def reserve(self) -> str:
        if self._rules.fans:
            where = tr("{card} lies in the reserve, which is spread in fans.", card=self._card)
        else:
            where = tr("The pile marked “Reserve” hides all its cards but one.")
        rule = tr(
            "Only a top card can leave it, for a column or a foundation, and nothing goes back. "
            "Empty it as soon as you can."
        )
        return join_sentences(where, rule)

    def refill(self) -> str:
        top = self._step.after.cards(self._step.move.source)[0]
        return tr(
            "A column was emptied, and {card} came from the reserve to fill it. That happens by "
            "itself for as long as the reserve has cards.",
            card=self._name(top),
        )

    def stock(self) -> str:
        draw = trn(
            "The face-down pile is the stock. A click on it turns %n card onto the pile beside it, "
            "the waste.",
            "The face-down pile is the stock. A click on it turns %n cards onto the pile beside "
            "it, the waste.",
            self._rules.draw,
        )
        if self._rules.draw == 1:
            draw = tr(
                "The face-down pile is the stock. A click on it turns one card onto the pile "
                "beside it, the waste."
            )
        once = tr("There is no redeal: you go through the stock once.")
        return join_sentences(
            draw,
            tr("You may turn it at any time, even when another move is possible."),
            once if self._rules.redeals == 0 else "",
        )

    def waste(self) -> str:
        rule = tr(
            "The top card of the waste, such as {card}, can go to a column or a foundation. Then "
            "the card under it can be played.",
            card=self._card,
        )
        aid = tr("To see every card that you have turned, choose View → Stock Cards Seen.")
        return join_sentences(rule, aid)

    def redeal(self) -> str:
        rule = tr("The stock has run out. A click turns the waste over, in the same order.")
        if (redeals := self._rules.redeals) is None:
            return join_sentences(rule, tr("You may do that as often as you like."))
        limit = trn(
            "You may do that only once in a game.", "You may do that %n times in a game.", redeals
        )
        return join_sentences(rule, limit)

    def new_row(self) -> str:
        rule = trn(
            "A click on the stock, the face-down pile, deals a card onto %n column.",
            "A click on the stock, the face-down pile, deals a card onto each of %n columns.",
            self._rules.deals_to,
        )
        when = "" if self._rules.deals_to_empty else tr("No column may be empty then.")
        return join_sentences(rule, when, tr("They cover what you have built, so tidy up first."))

    def turn_up(self) -> str:
        return tr(
            "A face-down card turns up once it is uncovered. Uncover them as soon as you can."
        )

    def whole_suit(self) -> str:
        return tr("King to ace of one suit lay in order, so all thirteen went up by themselves.")

    def come_down(self) -> str:
        return tr("A foundation's top card may come back down, to hold another in a column.")

    def automatic(self) -> str:
        return tr(
            "{card} went up by itself. The program does that only when it cannot harm you. A card "
            "on which another may still need to lie waits until you send it.",
            card=self._card,
        )

    def ending(self) -> str:
        ending = tr(
            "You have met every rule that this deal shows. Follow the arrows to the win, or play "
            "on alone. A game is lost when no useful move is left; Undo always takes a move back, "
            "and F1 has the rules and advice."
        )
        return join_sentences(ending, scoring_text(self._rules))

    @property
    def _card(self) -> str:
        return self._name(self._step.card)

    @property
    def _onto(self) -> str:
        return self._name(self._step.before.cards(self._step.move.target)[-1])

    def _above(self, card: Card, ranks: int) -> str:
        return self._name(card_of((rank_of(card) + ranks) % 13, suit_of(card)))


_LESSONS: dict[Rule, tuple[str, Callable[[_Teacher], str]]] = {
    Rule.GOAL: (later("The goal"), _Teacher.goal),
    Rule.BASE: (later("Where a suit starts"), _Teacher.base),
    Rule.UP: (later("Sending a card up"), _Teacher.up),
    Rule.RING_UP: (later("After the king, the ace"), _Teacher.ring_up),
    Rule.BUILD: (later("Building columns"), _Teacher.build),
    Rule.RING_DOWN: (later("A king on an ace"), _Teacher.ring_down),
    Rule.RUN: (later("Several cards at once"), _Teacher.run),
    Rule.CELL: (later("The free cells"), _Teacher.cell),
    Rule.SPACE: (later("An empty column"), _Teacher.space),
    Rule.RESERVE: (later("The reserve"), _Teacher.reserve),
    Rule.REFILL: (later("The reserve fills the gap"), _Teacher.refill),
    Rule.STOCK: (later("The stock"), _Teacher.stock),
    Rule.WASTE: (later("The waste"), _Teacher.waste),
    Rule.REDEAL: (later("A redeal"), _Teacher.redeal),
    Rule.NEW_ROW: (later("The stock"), _Teacher.new_row),
    Rule.TURN_UP: (later("Face-down cards"), _Teacher.turn_up),
    Rule.WHOLE_SUIT: (later("A finished suit"), _Teacher.whole_suit),
    Rule.COME_DOWN: (later("Taking a card down"), _Teacher.come_down),
    Rule.AUTOMATIC: (later("Automatic moves"), _Teacher.automatic),
    Rule.ENDING: (later("Now you know the game"), _Teacher.ending),
}
