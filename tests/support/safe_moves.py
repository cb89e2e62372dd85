"""Checks the automatic moves of the ace-based games against a search of every legal move."""

import random
from collections import Counter
from dataclasses import replace

from solitaire_qt.engine import Position, write_board
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.cards import rank_of, suit_of
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.rules import Spread
from support.endgames import can_be_won


def cramped_endgame(rules, chooser):
    """A few cards on so few columns and cells that a card up too early can lose the game."""
    hides = any(rules.dealt_face_down)
    rules = replace(
        rules,
        columns=chooser.randint(2, 4),
        cells=min(rules.cells, chooser.randint(0, 2)),
        spread=Spread.ONE_EACH if rules.has_stock else Spread.WHOLE_DECK,
        **dict.fromkeys(("rows", "buried", "filled_cells"), ()),
    )
    piles, left = {pile: [] for pile in rules.piles}, sorted(rules.deck, key=rank_of)
    suits = chooser.sample(range(4), 4 // rules.decks)
    for pile, suit in zip(rules.foundation_piles, rules.foundation_suits, strict=True):
        for rank in range(13 - chooser.randint(1, 5) * (suit in suits)):
            card = next(card for card in left if (rank_of(card), suit_of(card)) == (rank, suit))
            left.remove(card)
            piles[pile].append(card)
    chooser.shuffle(left)
    for card in left:
        places = rules.column_piles * 2 + (STOCK, WASTE) * rules.has_stock
        free_cells = tuple(pile for pile in rules.cell_piles if not piles[pile])
        piles[chooser.choice(places + free_cells)].append(card)
    down = [chooser.randrange(len(piles[pile]) or 1) * hides for pile in rules.column_piles]
    return Position.build(rules, piles, base=0, redeals_left=rules.redeals, face_down=down)


def audit_safe_moves(rules, count, *, limit=3000):
    """Of `count` endgames with automatic moves, how many were winnable, lost or too big."""
    chooser, tally = random.Random(rules.game), Counter()
    while tally.total() < count:
        position = cramped_endgame(rules, chooser)
        if moves := automatic_moves(position):
            can_win = can_be_won(play_all(position, moves), limit)
            if can_win is False:
                can_win = can_be_won(position, limit)
                assert not can_win, write_board(position)
            tally[{True: "winnable", False: "lost", None: "too big"}[can_win]] += 1
    return tally
