from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_qt.engine import Game, deal, legal_moves, rules_for
from solitaire_qt.engine.games import SPIDER, VEGAS
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.play.scores import score_of
from support.games import table

ENDGAME = table("klondike", "KH|KS|||||", stock="QS QH", up="KC KD JH JS")


def scores(game, words):
    result = []
    for word in words.split():
        game.play(read_move(game.position, word))
        result.append(score_of(game))
    return result


def test_klondikes_standard_score_counts_each_kind_of_move_and_undo_takes_it_back():
    game = Game(ENDGAME)
    assert scores(game, "s w1 1h s wh h1s") == [0, 5, 15, 15, 25, 10]
    game.undo()
    assert score_of(game) == 25


def test_a_card_that_turns_up_scores_five():
    game = Game(deal(rules_for("klondike"), 1))
    moves = (move for move in legal_moves(game.position) if game.position.face_down(move.source))
    move = next(move for move in moves if move != STOCK_MOVE)
    game.play(move)
    assert score_of(game) == 5 + 10 * game.position.cards_up


def test_a_redeal_costs_a_hundred_when_drawing_one_but_leaves_no_debt():
    assert scores(Game(ENDGAME), "s wh s s s wh") == [0, 10, 10, 0, 0, 10]
    three = replace(ENDGAME, rules=rules_for("klondike", draw=3))
    assert scores(Game(three), "s wh s") == [0, 10, 10]


@settings(max_examples=40)
@given(st.lists(st.integers(0, 50), max_size=40))
def test_no_loop_of_moves_raises_the_standard_score(choices):
    game, least = Game(ENDGAME), {ENDGAME: 0}
    for choice in choices:
        if moves := legal_moves(game.position):
            game.play(moves[choice % len(moves)])
            score = score_of(game)
            assert 0 <= score <= least.get(game.position, score)
            least[game.position] = score


def test_vegas_pays_five_for_each_card_that_is_up():
    assert score_of(Game(deal(rules_for("chameleon"), 1))) == -47
    assert scores(Game(replace(ENDGAME, rules=VEGAS[0])), "s wh") == [188, 193]


def test_spider_starts_at_500_and_pays_for_suits():
    game = Game(deal(SPIDER, 1))
    assert scores(game, "s s") == [499, 498]
    suit = [card for card in SPIDER.deck if card < 52]
    done = game.start.with_piles({SPIDER.foundation_piles[0]: suit})
    assert score_of(Game(done)) == 600
