"""A waste of Forty Thieves that cannot be cleared."""

import itertools
import random
from dataclasses import replace

from solitaire_qt.engine import Position, deal, play
from solitaire_qt.engine.cards import ACE, card_of, cards_with_faces
from solitaire_qt.engine.games import FORTY_THIEVES
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.rules import Spread
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.piles.choice import piles_model
from solitaire_qt.solver.pruning.jam import Crowd
from support.endgames import can_be_won

ABSENT, FREE, LOOSE, PINNED = range(4)


def fewest_runs_by_trial(ranks):
    """`ranks` has the kinds of the two cards of each rank of a suit, from the ace."""
    free = [sum(kind in (FREE, LOOSE) for kind in twins) for twins in ranks]
    totals = []
    for heights in itertools.combinations_with_replacement(range(len(ranks) + 1), 2):
        open_runs = total = 0
        for rank, twins in reversed(list(enumerate(ranks))):
            up = sum(rank < height for height in heights)
            if up > free[rank]:
                break
            going_on = min(open_runs, free[rank] - up)
            in_runs = max(going_on, twins.count(LOOSE) - up)
            open_runs = in_runs + twins.count(PINNED)
            total += open_runs - going_on
        else:
            totals.append(total)
    return min(totals)


def crowd_of(ranks, suit):
    def faces(kinds, least):
        counts = (sum(kind in kinds for kind in twins) for twins in ranks)
        return sum(1 << 16 * suit + rank for rank, count in enumerate(counts, 1) if count >= least)

    crowd = Crowd()
    crowd.free, crowd.both_free = faces((FREE, LOOSE), 1), faces((FREE, LOOSE), 2)
    crowd.loose, crowd.both_loose = faces((LOOSE,), 1), faces((LOOSE,), 2)
    crowd.pinned, crowd.both_pinned = faces((PINNED,), 1), faces((PINNED,), 2)
    return crowd


def test_the_count_of_runs_is_never_too_high_and_mostly_exact():
    chooser, exact = random.Random(1), 0
    for _ in range(400):
        weights = [chooser.random() for _ in range(4)]
        ranks = [chooser.choices(range(4), weights, k=2) for _ in range(13)]
        counted = crowd_of(ranks, chooser.randrange(4)).fewest_runs()
        fewest = fewest_runs_by_trial(ranks)
        assert counted <= fewest, ranks
        exact += counted == fewest
    assert exact > 300


def is_jammed(position):
    model = piles_model(position.rules, narrow=False)
    model.set_up(position)
    return model.is_hopeless()


def crowded_endgame(chooser):
    """The ends of some suits on a few columns, with most of them in the waste."""
    rules = replace(
        FORTY_THIEVES, columns=chooser.randint(2, 4), spread=Spread.ONE_EACH, dealt_rows=()
    )
    faces = (card_of(rank, suit) for suit in rules.foundation_suits for rank in range(13))
    deck, piles, left = cards_with_faces(faces), {}, []
    for pile in rules.foundation_piles:
        suit, height = deck[13 * pile.number :][:13], chooser.choice([13, 13, 11, 9, 8, 6])
        piles[pile] = suit[:height]
        left += suit[height:]
    chooser.shuffle(left)
    for pile in (*rules.column_piles, STOCK):
        count = chooser.randint(1, 4)
        piles[pile], left = left[:count], left[count:]
    return Position.build(rules, piles | {WASTE: left}, base=ACE, redeals_left=0)


def test_no_win_is_left_where_a_jam_is_seen():
    chooser = random.Random(1)
    jammed = filter(is_jammed, (crowded_endgame(chooser) for _ in range(100)))
    truths = [can_be_won(position, 100) for position in jammed]
    assert True not in truths
    assert truths.count(False) >= 20


def test_no_jam_is_seen_on_the_way_to_a_win():
    start = deal(FORTY_THIEVES, 21)
    moves = solve(start, seconds=None, nodes=100_000).moves
    assert moves
    assert not any(map(is_jammed, itertools.accumulate(moves, play, initial=start)))


def test_a_whole_deal_is_proved_lost():
    assert solve(deal(FORTY_THIEVES, 5), seconds=None, nodes=5000).verdict is Verdict.UNWINNABLE
