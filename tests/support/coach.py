"""Games played by the coach's advice."""

import random
from collections import Counter
from string import Formatter

import pytest

from solitaire_qt.engine import Game
from solitaire_qt.solver.build import IS_COMPILED
from support.games import table

LONGEST_GAME = 500

# The 3S can go up, but the 2H, which is drawn first, has no other place.
TRAP = table(
    "chameleon",
    "KH|QH|JH|4H 3S",
    stock="2H 9H AH 3H 5H 6H 7H 8H TH 4S 5S 6S 7S 8S 9S TS JS QS KS",
    up="KC KD 2S",
    redeals=0,
)

needs_compiled_solver = pytest.mark.skipif(
    not IS_COMPILED, reason="the interpreted solver searches too little"
)


def advised(game, adviser, *, automatic=True):
    """Yields each hint just before playing it, until the game is won or the adviser gives up."""
    visits = Counter([(game.position, len(game.seen))])
    while not game.position.is_won and (hint := adviser(game, automatic=automatic)):
        assert named_cards(hint) <= game.seen
        yield hint
        game.act(hint.moves, automatic=automatic)
        # A second pass may stop where the first did, but only with more cards known.
        visit = game.position, len(game.seen)
        visits[visit] += 1
        assert visits[visit] <= 2  # a search that sees further may take back a move, once
        assert len(visits) < LONGEST_GAME


def play_out(game, adviser, *, automatic=True):
    """Whether the adviser's hints win."""
    list(advised(game, adviser, automatic=automatic))
    return game.position.is_won


def named_cards(hint):
    fields = (field for _, field, _, _ in Formatter().parse(hint.purpose.text))
    return {getattr(hint, field) for field in fields if field}


def with_unseen_shuffled(game, seed):
    """The same game so far, from a deal that differs only in the cards not seen."""
    unseen = [card for card in game.rules.deck if card not in game.seen]
    swap = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
    start = game.start
    piles = {
        pile: [swap.get(card, card) for card in start.cards(pile)] for pile in game.rules.piles
    }
    twin = Game(start.with_piles(piles))
    for action in game.actions[: game.cursor]:
        twin.act(action.moves)
    return twin
