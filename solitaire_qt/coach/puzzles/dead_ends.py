"""Positions from new deals that have only just been lost, and plainly so."""

from bisect import bisect_left
from collections.abc import Set
from dataclasses import replace
from itertools import islice, permutations
from random import Random

from solitaire_qt.coach.weak_player import careless_game
from solitaire_qt.engine import Pile, Position, Rules
from solitaire_qt.engine.cards import Card, card_of, face_of
from solitaire_qt.engine.dealing import lay_out
from solitaire_qt.engine.piles import STOCK, reserve
from solitaire_qt.engine.rules import Spread
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.solving import glance

_PROOF = 300  # positions; a loss that takes more to show is not one that a player can see coming
_PLAIN_PROOF = 10
_ENOUGH_CELLS = 3  # for most whole deals to be winnable
_SHUFFLES = 12
_FIRST_SHUFFLES = 4
_MOST_RANKS_UP = {1: 5, 2: 3}  # by the number of decks


def dead_ends(rules: Rules, chance: Random, *, keeps_reserve: bool) -> list[Position]:
    """The end of a careless game, from the first position that is lost."""
    start = lay_out(rules, chance.sample(rules.deck, len(rules.deck)))
    is_cramped = rules.spread is Spread.WHOLE_DECK and rules.cells < _ENOUGH_CELLS
    if rules.has_waste or is_cramped:
        start = _late_start(start, chance, keeps_reserve)
    elif rules.deals_to:
        start = _with_suits_up(start, chance)

    def is_dead(position: Position) -> bool:
        return is_doomed(_at_best(position), unseen_in(position), chance, _FIRST_SHUFFLES)

    if is_lost(_at_best(start), _PLAIN_PROOF):
        return []
    game = careless_game(start, chance)
    if not is_dead(game[-1]):
        return []
    return [_at_best(each) for each in game[bisect_left(game, True, key=is_dead) :][:3]]


def is_lost(position: Position, work: int = _PROOF) -> bool:
    return glance(position, work) is Verdict.UNWINNABLE


def is_doomed(
    position: Position, unseen: Set[Card], chance: Random, shuffles: int = _SHUFFLES
) -> bool:
    """Whether it is lost, and so it is with those cards dealt in that many other ways."""
    cards = sorted(unseen)
    orders = list(islice(permutations(cards), 1, shuffles + 2))
    if len(orders) > shuffles:
        orders = [tuple(chance.sample(cards, len(cards))) for _ in range(shuffles)]
    others = (position.renamed(bytes.maketrans(bytes(cards), bytes(each))) for each in orders)
    return is_lost(position) and all(map(is_lost, others))


def unseen_in(position: Position) -> set[Card]:
    """A puzzle shows its stock, as if the player had been through it."""
    return position.hidden_cards() - set(position.cards(STOCK))


def _at_best(position: Position) -> Position:
    """With the unseen cards lying so that the lowest show first. No loss is then due to them."""
    unseen = unseen_in(position)

    def depth(card: Card) -> int:
        pile, index = position.locate(card)
        return position.face_down(pile) - index

    by_depth, by_rank = sorted(unseen, key=depth), sorted(unseen, key=position.order)
    return position.renamed(bytes.maketrans(bytes(by_depth), bytes(by_rank)))


def _late_start(start: Position, chance: Random, keeps_reserve: bool) -> Position:
    """The last pass, with the low cards up: less to read for the player, and for the solver."""
    rules = start.rules
    table = replace(start, base=start.base or 0, redeals_left=start.redeals_left and 0)
    table = table.with_piles(dict.fromkeys(rules.foundation_piles, ()))
    if not keeps_reserve and rules.refills:
        table = table.with_piles({reserve(): ()})
    ranks_up = chance.randint(1, _MOST_RANKS_UP[rules.decks])
    by_rank, count = sorted(rules.deck, key=table.order), ranks_up * len(rules.foundation_piles)
    for card in by_rank[:count]:
        pile = table.foundation_for(card)
        table = table.with_piles({pile: [*table.cards(pile), card]})
    rest = chance.sample(by_rank[count:], len(by_rank) - count)
    if not rules.has_stock:
        return table.with_piles(_spread(rest, rules))
    piles = {pile: [rest.pop() for _ in table.cards(pile)] for pile in rules.playable_piles}
    return table.with_piles({**piles, STOCK: rest})


def _with_suits_up(start: Position, chance: Random) -> Position:
    """A row for each deck is still to come. The harder the game, the more suits are finished."""
    rules, rest = start.rules, list(start.rules.deck)
    piles: dict[Pile, list[Card]] = {}
    finished = chance.randint(0, 1) + (rules.decks - 1) * min(rules.suits + 1, 4)
    for pile in chance.sample(rules.foundation_piles, finished):
        faces = (card_of(rank, rules.foundation_suits[pile.number]) for rank in range(13))
        piles[pile] = [next(card for card in rest if face_of(card) == face) for face in faces]
        rest = [card for card in rest if card not in piles[pile]]
    chance.shuffle(rest)
    piles[STOCK] = [rest.pop() for _ in range(rules.decks * rules.deals_to)]
    piles |= _spread(rest, rules)
    face_down = [min(start.face_down(pile), len(piles[pile]) // 2) for pile in rules.column_piles]
    return Position.build(rules, piles, base=start.base, redeals_left=0, face_down=face_down)


def _spread(cards: list[Card], rules: Rules) -> dict[Pile, list[Card]]:
    return {pile: cards[pile.number :: rules.columns] for pile in rules.column_piles}
