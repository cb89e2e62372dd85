"""Counts the mistakes of a weak player that get a specific reason, and checks each on the table.

python tests/benchmarks/reasons.py [--mistakes 100] [--first 5001] [--show N] [GAME ...]
"""

import argparse
import itertools
import sys
from collections import Counter
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2]), str(Path(__file__).parents[1])]

from solitaire_qt.coach.review.reasons.facts import Cause, facts_text
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.coach.wording import Voice, move_text
from solitaire_qt.engine import PileKind, deal, legal_moves, play, rules_for, write_board
from solitaire_qt.engine.assist.intent import is_pointless
from solitaire_qt.engine.cards import face_of
from solitaire_qt.engine.piles import STOCK_MOVE, WASTE
from solitaire_qt.engine.rules import Spaces
from solitaire_qt.engine.steps import trace
from solitaire_qt.solver.budget import positions_in
from support.reviews import losing_moment


def mistakes(rules, first):
    for number in itertools.count(first):
        game = weak_game(deal(rules, number), seed=number)
        if not game.position.is_won:
            moment = losing_moment(game, positions_in(0.3))
            if moment and moment.is_to_blame:
                yield number, game.history[moment.index], moment.mistake


def holds(fact, table):
    """By the engine's legal moves and the piles. None: the table alone cannot tell."""
    rules, (cause, card, other, cards, room) = table.rules, fact
    steps = (next(trace(table, [move])) for move in legal_moves(table))
    movable = {it.card for it in steps if not (it.is_turn or is_pointless(table, it.move))}
    tops = [top for pile in rules.column_piles if (top := table.top(pile)) is not None]
    cells, columns = (
        sum(not table.cards(pile) for pile in piles)
        for piles in (rules.cell_piles, rules.column_piles)
    )

    def over(lower):
        pile, index = table.locate(lower)
        return list(table.cards(pile)[index + 1 :])

    def is_homeless(each):
        return not table.is_needed(each) and not any(rules.fits(each, top) for top in tops)

    holders = {it for it in rules.deck if rules.fits(card, it) and not table.is_up(it)}
    others = {it for it in holders if over(it)[:1] != [card]}
    faces, holders, others = (set(map(face_of, each)) for each in (cards, holders, others))
    spaces = columns * (rules.spaces is Spaces.ANY)
    is_blocked = set(cards) <= set(over(card)) and all(map(is_homeless, cards))
    kind = table.locate(card)[0].kind
    checks = {
        Cause.NO_CELL: lambda: is_blocked and cells == 0,
        Cause.NO_COLUMN: lambda: is_blocked and columns == 0,
        Cause.SHORT_OF_ROOM: lambda: is_blocked and len(cards) > room == cells + spaces,
        Cause.STUCK_ON: lambda: card not in movable and card in over(other),
        Cause.STUCK_ON_HIDDEN: lambda: card not in movable,
        Cause.STUCK_IN_CELL: lambda: card not in movable and kind is PileKind.CELL,
        Cause.STUCK_IN_RESERVE: lambda: card not in movable and kind is PileKind.RESERVE,
        Cause.STUCK_IN_COLUMN: lambda: card not in movable and table.locate(card)[1] == 0,
        Cause.NO_PLACE: lambda: not columns and not any(rules.fits(card, top) for top in tops),
        Cause.WAITS_FOR: lambda: faces == holders and is_homeless(card),
        Cause.NO_HOLDER: lambda: not holders,
        Cause.LEAVES_ONLY_FOR: lambda: faces == others,
        Cause.CANNOT_LEAVE: lambda: not others,
        Cause.NEXT_UP: lambda: table.is_needed(card),
        Cause.SOON_UP: lambda: table.is_needed(other) and (face_of(card) - other) % 52 == 4,
        Cause.PLACE_FOR: lambda: rules.fits(other, card) and is_homeless(other),
        Cause.WOULD_HOLD: lambda: rules.fits(other, card),
        Cause.WOULD_FREE: lambda: card in over(other),
        Cause.WOULD_EMPTY: lambda: table.locate(card)[1] == 0,
        Cause.WOULD_EMPTY_FOR: lambda: table.locate(card)[1] == 0,
        Cause.WOULD_REFILL: lambda: table.locate(card)[1] == 0,
        Cause.WOULD_REACH_RESERVE: lambda: table.locate(other)[0].kind is PileKind.RESERVE,
        Cause.HAD_PLACE: lambda: other in tops and rules.fits(card, other),
        Cause.LAST_PASS: lambda: table.redeals_left == 0 and card in table.cards(WASTE),
        Cause.BURIED: lambda: card in over(other),
        Cause.BURIED_OWN_SUIT: lambda: card in over(other) and (card - other) % 4 == 0,
        Cause.UP_TOO_EARLY: lambda: table.is_up(card) and rules.fits(other, card),
        Cause.STILL_NEEDED: lambda: table.is_up(card) and rules.fits(other, card),
        Cause.KNOTTED: lambda: (
            rules.fits(card, other) and (card in over(other)[1:] or other in over(card))
        ),
        Cause.ROW_FALLS: lambda: card in map(table.top, rules.column_piles[: rules.deals_to]),
        Cause.OUT_OF_STEP: lambda: other not in _shown_by_turns(table),
        Cause.LEFT_COLUMN: lambda: kind is PileKind.CELL and rules.fits(other, card),
    }
    return checks[cause]() if cause in checks else None


def _shown_by_turns(table):
    for _ in range(2 * len(table.rules.deck)):
        yield table.top(WASTE)
        if STOCK_MOVE in legal_moves(table):
            table = play(table, STOCK_MOVE)


# These only say what the move did. A specific reason has a sentence of another sort.
RESTATING = (Cause.BURIED, Cause.UP_TOO_EARLY, Cause.STILL_NEEDED, Cause.LEFT_COLUMN)


def measure(name, arguments):
    kinds, specific, false = Counter(), 0, 0
    found = itertools.islice(mistakes(rules_for(name), arguments.first), arguments.mistakes)
    for count, (number, action, mistake) in enumerate(found):
        truths = {fact: holds(fact, action.after) for fact in mistake.reason}
        is_false = False in truths.values()
        is_specific = any(truth and fact.cause not in RESTATING for fact, truth in truths.items())
        kinds[mistake.kind.value] += 1
        specific += is_specific and not is_false
        false += is_false
        if is_false or count < arguments.show:
            print(f"\nDeal {number}, after: {move_text(action.before, action.moves, Voice())}")
            print(
                write_board(action.after)
                + "FALSE: " * is_false
                + facts_text(mistake.reason, Voice())
            )
        elif not is_specific:
            print(f"  deal {number}, not specific: {facts_text(mistake.reason, Voice())}")
    print(f"{name}: {specific} of {kinds.total()} specific and true, {false} false; {dict(kinds)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["freecell", "chameleon"])
    parser.add_argument("--mistakes", type=int, default=100)
    parser.add_argument("--first", type=int, default=5001)
    parser.add_argument("--show", type=int, default=0, help="print so many with their tables")
    arguments = parser.parse_args()
    for name in arguments.games:
        measure(name, arguments)


if __name__ == "__main__":
    main()
