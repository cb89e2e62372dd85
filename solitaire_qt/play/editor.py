"""The position editor's commands: put, move and remove the cards of a `Draft`, with undo."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from solitaire_qt.engine import Game, Pile, PileKind, Rules
from solitaire_qt.engine.cards import Card, rank_of, suit_of
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.rules import Base
from solitaire_qt.play.draft import UNKNOWN, Draft, Entry, can_hide, dealt_heights


class Place(NamedTuple):
    """A card of a pile, or with `depth` equal to the pile's length, the room after its last."""

    pile: Pile
    depth: int


class Order(Enum):
    """Where the next card goes once one has been put."""

    COLUMNS = auto()  # on the same pile, until it is as long as in a deal
    ROWS = auto()  # on the next pile that is shorter than in a deal
    SAME_PILE = auto()


class Editor:
    """A draft, the place where the next card goes, and the edits that can be undone."""

    def __init__(self, start: Game | Rules) -> None:
        self.draft = Draft.of(start) if isinstance(start, Game) else Draft.blank(start)
        self.order = Order.COLUMNS
        self.place = self.end_of(self.draft.rules.column_piles[0])
        self._earlier: list[tuple[Draft, Place]] = []
        self._later: list[tuple[Draft, Place]] = []
        self._has_just_put = False

    # The place

    def end_of(self, pile: Pile) -> Place:
        return Place(pile, len(self.draft.entries(pile)))

    def select(self, place: Place) -> None:
        """Choose where the next card goes.

        A foundation has just one place, since its top card tells the others.
        """
        end = self.end_of(place.pile)
        is_up = place.pile.kind is PileKind.FOUNDATION
        depth = end.depth if is_up else max(0, min(place.depth, end.depth))
        self.place = Place(place.pile, 0 if place.pile.kind is PileKind.CELL else depth)
        self._has_just_put = False

    def select_next_pile(self, step: int = 1) -> None:
        piles = self.draft.rules.piles
        self.select(self.end_of(piles[(piles.index(self.place.pile) + step) % len(piles)]))

    def _place_after(self, put: Place, old: Entry | None) -> Place:
        """Where the next card will most likely go, now that one has replaced `old` at `put`."""
        pile, rules, entries = put.pile, self.draft.rules, self.draft.entries
        dealt = dealt_heights(rules)
        if old == UNKNOWN and put.depth + 1 < len(entries(pile)):
            return Place(pile, put.depth + 1)
        is_cell = pile.kind is PileKind.CELL
        moves_on = {
            Order.COLUMNS: len(entries(pile)) == dealt[pile],
            Order.ROWS: True,
            Order.SAME_PILE: False,
        }[self.order]
        if pile in (STOCK, WASTE, *rules.foundation_piles) or not (moves_on or is_cell):
            return self.end_of(pile)
        after = rules.piles.index(pile) + 1
        ring = rules.piles[after:] + rules.piles[:after]
        short = [each for each in ring if each in rules.playable_piles]
        short = [each for each in short if len(entries(each)) < dealt[each]]
        wanted = [
            *(each for each in short if each.kind is pile.kind),
            *(each for each in ring if is_cell and each.kind is pile.kind and not entries(each)),
            *short,
            *rules.foundation_piles[: self.draft.base is None and rules.base is Base.DEALT],
            *rules.stock_piles[:1],
            pile,
        ]
        return self.end_of(wanted[0])

    # Edits

    def put(self, face: Card | None, place: Place | None = None) -> bool:
        """Put a card, or with None an unknown one, at the place. Returns whether it can go there.

        It replaces a card that is there. On a foundation, the cards under it come with it.
        """
        place, rules = place or self.place, self.draft.rules
        if not (face in self.draft.left or (face is None and can_hide(rules, place.pile))):
            return False
        old = next(iter(self.draft.entries(place.pile)[place.depth :]), None)
        self._change(_with_card(self.draft, face, place))
        self.select(self._place_after(place, old))
        self._has_just_put = True
        return True

    def move(self, source: Place, target: Place) -> bool:
        """Move one card. Returns whether it can go there."""
        face = self.draft.entries(source.pile)[source.depth].face
        if face is None and not can_hide(self.draft.rules, target.pile):
            return False
        draft = _without_card(self.draft, source)
        if target.pile.kind is PileKind.CELL and (held := draft.entries(target.pile)):
            entries = draft.entries(source.pile)  # the two cards change places
            if source.pile.kind is not PileKind.FOUNDATION:
                swapped = (*entries[: source.depth], *held, *entries[source.depth :])
                draft = draft.with_piles({source.pile: swapped})
        is_shifted = source.pile == target.pile and source.depth < target.depth
        self._change(_with_card(draft, face, target._replace(depth=target.depth - is_shifted)))
        self.select(self.end_of(target.pile))
        return True

    def remove(self, place: Place | None = None) -> None:
        """Take away the card at the place, or at the end of a pile its last card."""
        pile, depth = place or self.place
        if count := len(self.draft.entries(pile)):
            self._change(_without_card(self.draft, Place(pile, min(depth, count - 1))))
            self.select(Place(pile, depth))

    def rub_out(self) -> None:
        """Take back the card just put, wherever the place has gone since; else remove one."""
        if self._has_just_put:
            self.undo()
        else:
            self.remove()

    @property
    def can_turn_over(self) -> bool:
        pile, depth = self.place
        covered = self.draft.entries(pile)[depth:-1]
        is_column = pile.kind is PileKind.COLUMN and can_hide(self.draft.rules, pile)
        return is_column and bool(covered) and covered[0] != UNKNOWN

    def turn_over(self) -> None:
        """Turn the chosen card. Those under a face-down card are face down too."""
        if self.can_turn_over:
            pile, depth = self.place
            entries = self.draft.entries(pile)
            hidden = depth + (not entries[depth].is_down)
            turned = [
                Entry(face, face is None or at < hidden) for at, (face, _) in enumerate(entries)
            ]
            self._change(self.draft.with_piles({pile: turned}))

    def set_base(self, base: int | None) -> None:
        """Change the base rank. Each foundation keeps its top card."""
        draft = replace(self.draft, base=base)
        piles = {}
        for pile in draft.rules.foundation_piles:
            tops = [face for face, _ in draft.entries(pile)[-1:] if face is not None]
            height = (rank_of(tops[0]) - base) % 13 + 1 if tops and base is not None else 0
            piles[pile] = draft.built(pile, height)
        self._change(draft.with_piles(piles))
        self.select(self.place)

    def set_redeals_left(self, count: int) -> None:
        self._change(replace(self.draft, redeals_left=count))

    def set_rules(self, rules: Rules) -> None:
        """Change the draft's rules.

        The cards stay on those piles that the same game still has. Another game starts blank.
        """
        old, blank = self.draft, Draft.blank(rules)
        is_same_deck = (old.rules.game, old.rules.deck) == (rules.game, rules.deck)
        if not is_same_deck or old == Draft.blank(old.rules):
            self._start_again(blank)
            return
        kept = {pile: entries for pile, entries in old.piles.items() if pile in rules.piles}
        redeals = old.redeals_left if old.rules.redeals == rules.redeals else rules.redeals
        self._change(replace(blank.with_piles(kept), base=old.base, redeals_left=redeals))
        self.select(self.place if self.place.pile in rules.piles else self.end_of(rules.piles[0]))

    def clear(self) -> None:
        self._start_again(Draft.blank(self.draft.rules))

    def _start_again(self, draft: Draft) -> None:
        self._change(draft)
        self.select(self.end_of(draft.rules.column_piles[0]))

    # Undo

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self._step(self._earlier, self._later)

    def redo(self) -> None:
        self._step(self._later, self._earlier)

    def _step(self, source: list[tuple[Draft, Place]], target: list[tuple[Draft, Place]]) -> None:
        if source:
            target.append((self.draft, self.place))
            self.draft, self.place = source.pop()
            self._has_just_put = False

    def _change(self, draft: Draft) -> None:
        self._has_just_put = False
        if draft != self.draft:
            self._earlier.append((self.draft, self.place))
            self._later.clear()
            self.draft = draft


def _with_card(draft: Draft, face: Card | None, place: Place) -> Draft:
    pile, depth = place
    if face is not None and pile.kind is PileKind.FOUNDATION:
        return _with_card_up(draft, face, pile)
    entries = list(draft.entries(pile))
    depth = 0 if pile.kind is PileKind.CELL else depth
    is_down = pile.kind is PileKind.COLUMN and any(entry.is_down for entry in entries[depth:])
    entries[depth : depth + 1] = [UNKNOWN if face is None else Entry(face, is_down)]
    return draft.with_piles({pile: entries})


def _with_card_up(draft: Draft, face: Card, chosen: Pile) -> Draft:
    """The draft with that card on a foundation of its suit, and the lower ones under it.

    The first card up sets the base rank, if that is not yet set.
    """
    base = rank_of(face) if draft.base is None else draft.base
    height = 13 if draft.rules.whole_suits else (rank_of(face) - base) % 13 + 1

    def distance(pile: Pile) -> tuple[bool, bool, bool]:
        count = len(draft.entries(pile))
        return count != height - 1, count > 0, pile != chosen

    pile = min(draft.rules.foundations_by_suit[suit_of(face)], key=distance)
    draft = replace(draft, base=base)
    return draft.with_piles({pile: draft.built(pile, height)})


def _without_card(draft: Draft, place: Place) -> Draft:
    """The draft without the card at that place.

    A foundation loses the cards above that one too, or a whole suit altogether.
    """
    (pile, depth), entries = place, draft.entries(place.pile)
    if pile.kind is PileKind.FOUNDATION:
        return draft.with_piles({pile: () if draft.rules.whole_suits else entries[:depth]})
    return draft.with_piles({pile: entries[:depth] + entries[depth + 1 :]})
