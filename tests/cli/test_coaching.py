"""`review`, `hint` and `autoplay`."""

import json

import pytest

from solitaire_qt.engine import Game, deal, read_game, rules_for, write_board, write_record
from support.boards import ALMOST_WON, NEARLY_STUCK
from support.chances import LAST_PASS, measured
from support.coach import LONGEST_GAME, TRAP, with_unseen_shuffled
from support.games import after
from support.reviews import OPENING, played

WON = "Foundations: H-K C-K D-K S-Q\n: KS\n" + ":\n" * 7 + "Moves: 1h"


@pytest.fixture
def ask(run):
    def ask(command, text=""):
        status, out, err = run(f"{command} --json", text)
        assert (status, err) == (0, "")
        return json.loads(out)

    return ask


def test_review_finds_the_losing_move_and_a_win_from_before_it(ask):
    answer = ask("review -", write_board(TRAP) + "Moves: 4h s s")
    assert (answer["last_winnable"], answer["first_lost"]) == (0, 1)
    assert after(TRAP, " ".join(answer["better"])).is_won
    assert answer["text"].count("In hindsight") == 1


def test_review_gives_the_chances_and_the_mistakes_where_cards_are_hidden(ask):
    answer = ask("review -", write_board(LAST_PASS) + "Moves: s s")
    assert answer["chances"] == measured([1, 0, 0])
    chances = {"before": measured(1), "after": measured(0)}
    assert answer["mistakes"] == [{"move": 1, "better": ["wh", "s"], **chances}]
    assert answer["text"].startswith("A mistake at move 1 decided the game")


def test_review_of_an_open_game_has_no_chances_and_its_mistake_costs_everything(ask):
    game = played(f"{OPENING} 43")
    answer = ask("review -", write_record(game))
    (mistake,) = answer["mistakes"]
    assert (answer["chances"], mistake["before"], mistake["after"]) == (None, 1, 0)
    assert mistake["move"] == answer["first_lost"] == game.moves_at(game.cursor - 1) + 1
    assert mistake["better"] == answer["better"][: len(mistake["better"])] != []
    assert answer["text"].startswith(f"The game was lost at move {mistake['move']}.")


@pytest.mark.parametrize(
    ("record", "bounds", "words"),
    [
        ("Rules: cells=1\nDeal: 11982\nMoves: 1a", (None, 0), "not your fault"),
        ("Deal: 617\nMoves: 83 53", (2, None), "No mistake so far"),
        ("Deal: 617", (0, None), "No mistake so far"),
        (WON, (1, None), "This game: 1 move. Par: 1."),
    ],
)
def test_review_of_a_game_with_no_losing_move(ask, record, bounds, words):
    answer = ask("review -", record)
    assert (answer["last_winnable"], answer["first_lost"]) == bounds
    assert words in answer["text"]
    if answer["first_lost"] is None:
        assert after(read_game(record).position, " ".join(answer["better"])).is_won


def test_review_out_of_time_claims_nothing_and_says_what_to_do(run):
    status, out, _ = run("review - --seconds 1e-9", "Deal: 11982\nMoves: 1a")
    assert status == 0
    assert out.startswith("The solver has not decided")
    assert out.endswith("To think longer, give more --seconds.\n")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "flags"),
    [
        ("Deal: 5\nMoves: 1a 2b 3c", ""),
        ("Game: storehouse\nDeal: 2\nMoves:", "--peek"),
    ],
)
def test_hints_asked_for_one_at_a_time_win(ask, start, flags):
    record = start
    for _ in range(LONGEST_GAME):
        answer = ask(f"hint - {flags}", record)
        if not answer["moves"]:
            break
        assert answer["text"].startswith("Peeking") == bool(flags)
        record = " ".join([record, *answer["moves"]])
    assert answer["text"] == "The game is won."


def test_a_hint_does_not_peek_unless_asked(ask):
    game = Game(deal(rules_for("klondike"), 3))
    answer = ask("hint -", write_record(game))
    assert answer["text"].startswith("A guess from the cards seen.")
    assert ask("hint -", write_record(with_unseen_shuffled(game, 1))) == answer


def test_a_hint_says_when_the_game_is_lost_and_when_nothing_is_left(ask):
    lost = ask("hint - --peek", write_board(TRAP) + "Moves: 4h")
    assert lost["text"].startswith("Peeking at hidden cards. This position is lost")
    assert ask("hint -", NEARLY_STUCK + "Moves: 2a")["moves"] == []


def test_a_hint_as_text_ends_with_its_moves(run):
    sentences, moves = run("hint -", ALMOST_WON)[1].splitlines()
    assert sentences.endswith(".")
    assert read_game(f"{ALMOST_WON}Moves: {moves}").cursor == 1


@pytest.mark.parametrize(("name", "number"), [("freecell", 1), ("storehouse", 1), ("duchess", 1)])
def test_autoplay_gives_every_move_played(ask, name, number):
    answer = ask(f"autoplay --game {name} --deal {number}")
    assert list(answer) == ["game", "deal", "won", "moves", "seconds"]
    assert after(deal(rules_for(name), number), " ".join(answer["moves"])).is_won == answer["won"]
    assert answer["won"] or name != "freecell"


def test_autoplay_of_a_range_ends_with_the_share_won(run):
    lines = run("autoplay --rule cells=0 --deals 1-2 --jobs 2")[1].splitlines()
    assert [line[:16] for line in lines[:2]] == ["freecell 1: lost", "freecell 2: lost"]
    assert lines[2].endswith("0 won (0.0%), 2 lost (100.0%).")


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("review -", "Deal: 1\nMoves: 1h"),
        ("hint -", "Deal: 1\nMoves: 1h"),
        ("review no-such-file", ""),
        ("autoplay", ""),
        ("autoplay --deal 1 --deals 1-2", ""),
    ],
)
def test_refusals(run, command, text):
    status, out, err = run(command, text)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
