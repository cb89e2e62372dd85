"""Small positions, and a plain exhaustive search to judge the solver and the safe moves by."""

import contextlib
import itertools
import random
from collections import Counter
from dataclasses import replace

from solitaire_qt.engine import PileKind, Position, legal_moves, play, write_board
from solitaire_qt.engine.assist.automatic import automatic_moves, is_safe
from solitaire_qt.engine.cards import ACE, TWO, card_of, cards_with_faces, face_of
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK, WASTE, foundation
from solitaire_qt.engine.playing import play_all, with_whole_suits_up
from solitaire_qt.engine.rules import Base, Build, Rows, Runs, Spaces, Spread, Together
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.models.choice import is_kept_in_sets

ONE_DECK_GAMES = [game for game, rules in GAMES.items() if is_kept_in_sets(rules)]


def can_be_won(start, limit):
    """By every legal move, with nothing pruned. None if there are more than `limit` positions."""
    seen, waiting = {_unordered(start)}, [start]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return True
        if len(seen) > limit:
            return None
        children = (play(position, move) for move in legal_moves(position))
        for child in sorted(children, key=lambda child: child.cards_up):
            if (key := _unordered(child)) not in seen:
                seen.add(key)
                waiting.append(child)
    return False


def _unordered(position):
    """The order of the cells makes no difference, nor that of columns with no card to come."""
    rules = position.rules
    columns = [
        (position.face_down(pile), bytes(map(face_of, position.cards(pile))))
        for pile in rules.column_piles
    ]
    if not (rules.deals_to and position.cards(STOCK)):
        columns.sort()
    cells = sorted(map(position.cards, rules.cell_piles))
    others = map(position.cards, (*rules.reserve_piles, STOCK, WASTE))
    return *columns, *cells, *others, position.base, position.redeals_left


def endgame(rules, chooser):
    """Some cards laid out at random, often on fewer columns, so that many such games are lost."""
    if not is_kept_in_sets(replace(rules, draw=min(rules.draw, 1), redeals=0)):
        return _endgame_in_piles(rules, chooser)
    if rules.filled_cells:
        rules = replace(rules, cells=chooser.randint(1, max(rules.cells // 2, 1)), filled_cells=())
    if chooser.random() < 0.6 and rules.spread is not Spread.ROWS:
        rules = replace(rules, columns=chooser.randint(2, max(rules.columns // 2, 3)))
    base = {Base.ACE: ACE, Base.TWOS: TWO}.get(rules.base, chooser.randrange(13))
    # One long suit brings in the base rank, where ranks wrap.
    left = [chooser.randint(0, 6) for _ in range(3)] + [chooser.choice([3, 5, 7, 9, 13])]
    chooser.shuffle(left)
    piles = {pile: [] for pile in rules.piles}
    cards = []
    for suit, count in enumerate(left):
        in_order = [card_of((base + height) % 13, suit) for height in range(13)]
        piles[foundation(suit)] = in_order[: 13 - count]
        cards += in_order[13 - count :]
    chooser.shuffle(cards)

    face_down = _lay_columns(rules, piles, cards, chooser)
    for pile in rules.cell_piles:
        if cards and chooser.random() < 0.7:
            piles[pile].append(cards.pop())
    has_reserve = all(piles[pile] for pile in rules.column_piles) and chooser.random() < 0.7
    elsewhere = [STOCK, WASTE, *rules.reserve_piles * has_reserve]
    places = elsewhere if rules.draw else rules.column_piles
    for card in cards:
        piles[chooser.choice(places)].append(card)
    redeals = rules.redeals and chooser.choice([0, 0, 1, rules.redeals])
    return Position.build(rules, piles, base=base, redeals_left=redeals, face_down=face_down)


def _lay_columns(rules, piles, cards, chooser):
    """Moves some of `cards` to the columns, and returns how many lie face down in each."""
    face_down = []
    for pile in rules.column_piles:
        hidden = chooser.randint(0, 3) if rules.spread is Spread.TRIANGLE else 0
        column = piles[pile]
        while cards and len(column) <= hidden and chooser.random() < 0.95:
            column.append(cards.pop())
        face_down.append(max(len(column) - 1, 0))
        while column and chooser.random() < 0.7:
            # Now and then a column is no run, as in a board that was typed in.
            is_typed = chooser.random() < 0.02
            if fitting := [card for card in cards if is_typed or rules.fits(card, column[-1])]:
                cards.remove(fitting[0])
                column.append(fitting[0])
    return face_down


def _endgame_in_piles(rules, chooser):
    """The ends of some suits, or whole ones, cut into short runs that are laid out at random."""
    columns = chooser.randint(2, 5)
    spread = Spread.ONE_EACH if rules.has_stock else Spread.WHOLE_DECK
    is_buried, deals_to = bool(rules.buried), min(rules.deals_to, columns - (rules.decks == 1))
    dealing = {"spread": spread, "dealt_rows": (), "buried": (), "filled_cells": ()}
    dealing |= {"base": Base.ACE, "reserve": 0, "fans": 0, "cells": min(rules.cells, 1)}
    rules = replace(rules, columns=columns, deals_to=deals_to, **dealing)
    piles = {pile: [] for pile in rules.piles}
    unfinished = chooser.sample(rules.foundation_piles, chooser.randint(1, 3 - rules.whole_suits))
    faces = (card_of(rank, suit) for suit in rules.foundation_suits for rank in range(13))
    deck, runs = cards_with_faces(faces), []
    for pile in rules.foundation_piles:
        suit = deck[13 * pile.number :][:13]
        left = (13 if rules.whole_suits else chooser.randint(3, 7)) * (pile in unfinished)
        piles[pile], suit = suit[: 13 - left], list(suit[13 - left :][::-1])
        while suit:
            length = chooser.randint(1, 7 if rules.whole_suits else 2)
            runs.append(suit[:length])
            del suit[:length]
    chooser.shuffle(runs)
    for run in runs:
        piles[chooser.choice(rules.column_piles + rules.stock_piles)] += run
    face_down = [
        chooser.choice([0, 0, 1, 2]) * is_buried if len(piles[pile]) > 2 else 0
        for pile in rules.column_piles
    ]
    position = Position.build(
        rules, piles, base=ACE, redeals_left=rules.redeals, face_down=face_down
    )
    return with_whole_suits_up(position) if rules.whole_suits else position


def invented_rule_sets(tries=50):
    """Games that nobody plays, each a known one with up to four things changed."""
    chooser = random.Random(1)
    choices = {
        "build": list(Build),
        "together": list(Together),
        "runs": list(Runs),
        "spaces": list(Spaces),
        "wraps": [False, True],
        "base": list(Base),
        "cells": [0, 1],
        "draw": [1, 2, 3, 4, 5],
        "redeals": [0, 1, 4, None],
        "spread": [Spread.ONE_EACH, Spread.TRIANGLE],
        "rows": list(Rows),
        "comes_down": [False, True],
        "whole_suits": [False, True],
        "reserve": [0, 8],
        "decks": [1, 2],
        "suits": [2, 4],
    }
    invented = []
    for rules in list(GAMES.values()) * tries:
        names = chooser.sample(list(choices), chooser.randint(1, 4))
        changes = {name: chooser.choice(choices[name]) for name in names}
        with contextlib.suppress(ValueError):  # the engine refuses some combinations
            invented.append(replace(rules, game="invented", **changes))
    return invented


def audit(rule_sets, count, *, seed, limit):
    """Checks `count` endgames. A loss is `too big` if the plain search met its limit first."""
    chooser, tally = random.Random(f"{rule_sets[0].game} {seed}"), Counter()
    in_turn = itertools.cycle(chooser.sample(rule_sets, len(rule_sets)))
    for rules in itertools.islice(in_turn, count):
        position = endgame(rules, chooser)
        solution = solve(position, seconds=None, nodes=2 * limit)
        if solution.verdict is Verdict.WINNABLE:
            assert play_all(position, solution.moves).is_won
            tally["won"] += 1
            for after in _after_safe_moves(position):
                verdict = solve(after, seconds=None, nodes=10 * limit).verdict
                assert verdict is not Verdict.UNWINNABLE, write_board(position)
                tally["safe moves" if verdict is Verdict.WINNABLE else "unknown"] += 1
        elif solution.verdict is Verdict.UNWINNABLE:
            truth = can_be_won(position, limit)
            assert not truth, write_board(position)
            tally["too big" if truth is None else "lost"] += 1
        else:
            tally["unknown"] += 1
    return tally


def _after_safe_moves(position):
    afters = {play_all(position, automatic_moves(position))} - {position}
    for move in legal_moves(position):
        shifts_stock = move.source == WASTE and position.rules.draw > 1
        goes_up = move.target.kind is PileKind.FOUNDATION
        if goes_up and not shifts_stock and is_safe(position, position.top(move.source)):
            afters.add(play(position, move))
    return afters
