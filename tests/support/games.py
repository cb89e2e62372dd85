"""Positions written in brief, and games played at random."""

import itertools
import random
from functools import cache

from hypothesis import strategies as st

from solitaire_qt.engine import Game, PileKind, Position, deal, legal_moves, rules_for, write_moves
from solitaire_qt.engine.cards import RANKS, card_of, card_text
from solitaire_qt.engine.dealing import LAST_DEAL
from solitaire_qt.engine.errors import IllegalMoveError
from solitaire_qt.engine.games import GAMES, option_values
from solitaire_qt.engine.notation.moves import pile_for_key, read_moves
from solitaire_qt.engine.notation.words import read_card
from solitaire_qt.engine.piles import STOCK, WASTE, foundation
from solitaire_qt.engine.playing import play_all


def cards(text):
    return [read_card(word.strip("<>"), None) for word in text.split()]


def text_of(cards):
    return " ".join(map(card_text, cards))


def table(game, columns, *, held="", fans="", stock="", waste="", up="", first="A", **options):
    """Part of a deck, laid out. `|` parts the piles; `up` is the foundations' top cards.

    `held` is in the free cells, `fans` in the reserve, and `first` is the base rank.
    """
    rules = rules_for(game, **options)
    base = first and RANKS.index(first)
    piles = {STOCK: cards(stock)[::-1], WASTE: cards(waste)}
    piles |= zip(rules.column_piles, map(cards, columns.split("|")), strict=False)
    piles |= zip(rules.reserve_piles, map(cards, fans.split("|")), strict=False)
    piles |= zip(rules.cell_piles, map(cards, held.split()), strict=False)
    for rank, suit in (divmod(top, 4) for top in cards(up)):
        steps = range((rank - base) % 13 + 1)
        piles[foundation(suit)] = [card_of((base + step) % 13, suit) for step in steps]
    face_down = [column.count("<") for column in columns.split("|")]
    return Position.build(rules, piles, base=base, redeals_left=rules.redeals, face_down=face_down)


def after(position, moves):
    return play_all(position, read_moves(position, moves.split()))


def refused(position, moves):
    """Why one of the written moves is illegal, or None."""
    try:
        after(position, moves)
    except IllegalMoveError as error:
        return error.refusal.kind
    return None


def shown(position, key):
    """The cards of the pile that a move would call `key`."""
    return text_of(position.cards(pile_for_key(position.rules, key)))


def words(position, moves):
    return " ".join(write_moves(position, moves))


@cache
def rule_sets(game):
    """Every combination of the game's options: for Chameleon, over two thousand."""
    names = GAMES[game].options
    choices = itertools.product(*(option_values(GAMES[game], name) for name in names))
    return [rules_for(game, **dict(zip(names, values, strict=True))) for values in choices]


def some_rule_sets(game, most):
    """A fixed sample of `rule_sets`."""
    every = rule_sets(game)
    return random.Random(game).sample(every, min(most, len(every)))


def random_game(rules, number, length, *, automatic=False):
    """Moves that make progress are the likelier, so that columns and reserves run out."""
    game, chooser = Game(deal(rules, number), number), random.Random(number)
    for _ in range(length):
        if not (moves := legal_moves(game.position)):
            break
        game.play(chooser.choices(moves, list(map(_weight, moves)))[0], automatic=automatic)
    return game


def _weight(move):
    if move.target.kind is PileKind.FOUNDATION or move.source.kind is PileKind.RESERVE:
        return 30
    return 6 if move.source == WASTE else 1


def played_games(game):
    """A Hypothesis strategy: the game under any of its options, some moves in."""
    return st.builds(
        random_game,
        st.sampled_from(rule_sets(game)),
        st.integers(1, LAST_DEAL),
        st.sampled_from([100, 30, 5, 0]),
        automatic=st.booleans(),
    )
