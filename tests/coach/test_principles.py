"""What a puzzle teaches, and how its answer is told, on small tables."""

from dataclasses import dataclass, replace

import pytest

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.goals import Aim, Goal
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.puzzles.drafts import first_rating, pruned
from solitaire_qt.coach.puzzles.principles import Principle, contrast_of
from solitaire_qt.coach.puzzles.puzzle import Puzzle
from solitaire_qt.coach.puzzles.telling import Explanation
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, Position
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.steps import trace
from support.games import cards, table


def line_of(position, words):
    return tuple(trace(position, read_moves(position, words.split())))


def goal_of(text):
    aim, *named = text.split()
    return Goal(Aim[aim], *cards(" ".join(named)))


def chameleon(columns, **piles):
    return table("chameleon", columns, fans="KS QS", **piles)


@dataclass(frozen=True)
class LaidOut(Puzzle):
    """A puzzle that comes from no deal."""

    position: Position | None = None

    def game(self):
        game = Game(self.position)
        game.remember(self.seen)
        return game


def explained(position, goal, answer, trap, **fields):
    line, played = line_of(position, answer), moves_of(line_of(position, trap))
    mistake, seen = Mistake(first_hint(line), Kind.OTHER), tuple(position.rules.deck)
    puzzle = LaidOut("", (), seen, played, mistake, moves_of(line), goal_of(goal), None, position)
    return Explanation(replace(puzzle, **fields), Voice())


STEP = chameleon("5D|3H|9C|9S", waste="4C", up="3C"), "RESERVE QS", "w1 21"
LONE = chameleon("5H|9D|9C|9S", waste="4C", stock="4H", up="3H"), "RESERVE QS", "s wh 1h"
LADDER = "8C|5C|QD|QH"
KINGS = (
    table("klondike", "|<2D> QS|2C|2S|2H|3C|3D", waste="KC", stock="KH"),
    "TURN_UP QS",
    "s w1 21",
)
SPACE = table("klondike", "TH|9S 8H|<2C> 8D", waste="9C"), "TURN_UP 8D", "w1 31", "21"
TWINS = table("freecell", "AD JD|5C|9S 4H", held="4D", cells=1), "FREE AD", "a2 1a"


@pytest.mark.parametrize(
    ("position", "goal", "answer", "trap", "principle", "harm"),
    [
        (*STEP, "wh", "BUILD_NOT_UP", "4C is up, so it cannot hold 3H."),
        (*LONE, "w1", "CLEAR_TO_RESERVE", "While 4C lies on it, 5H cannot go up and bring out"),
        (*KINGS, "w1", "COLOUR_FOR_COLUMN", "KC fills the last empty column, so none is left"),
        (*TWINS, "32", "TWIN_FROM_CELL", "4H now lies on 5C, where 4D could have gone."),
        (
            chameleon(LADDER, waste="7H", stock="2S 6C 6S"),
            *("FROM_STOCK 6C", "w1 s s w1", "s", "USE_WASTE"),
            "Covered in the waste, 7H cannot hold 6C.",
        ),
        (
            chameleon(LADDER, waste="6C 2S 7H"),
            *("FROM_STOCK 6C", "w1 s s w1", "s", "BEFORE_REDEAL"),
            "7H fits on 8C, but the redeal has put it at the end of the stock.",
        ),
        (
            table("klondike", "4D|<9C> 2D|KH 4S", up="3S"),
            *("TURN_UP 2D", "h1s 21", "3h", "TAKE_BACK", "4S now covers 3S on the foundation"),
        ),
        (
            table("klondike", "TH|TD 9S 8H|<2C> 8D", waste="9C"),
            *("TURN_UP 8D", "w1 31", "21", "TWIN_TO_BUILD", "9S now lies on TH, where 9C could"),
        ),
        (*SPACE, "CARD_BEFORE_SPACE", "9S now lies on TH, where 9C could"),
        (
            table("klondike", "5C|<2C> 3S", waste="4D", up="4C"),
            *("TURN_UP 3S", "w1 21", "1h", "KEEP_HOLDER", "5C is up, so it cannot hold 4D."),
        ),
        (
            table("klondike", "TH|<3C> 9S|<2C> <2S> 8D", waste="9C"),
            *("TURN_UP 8D", "w1 31", "21", "DEEPEST_COLUMN", "9S now lies on TH, where 9C could"),
        ),
        (
            table("freecell", "AD 5S 9H|TS 3C|4H|KD", cells=1),
            *("FREE AD", "23 12 1a", "1a", "PLACE_NOT_CELL", None),
        ),
    ],
)
def test_a_trap_breaks_a_principle_by_spoiling_a_move_of_the_answer(
    position, goal, answer, trap, principle, harm
):
    found = contrast_of(line_of(position, answer), line_of(position, trap), goal_of(goal), set())
    assert found.principle is Principle[principle]
    assert found.harm.text(Voice()).startswith(harm) if harm else found.harm is None


@pytest.mark.parametrize(
    ("position", "goal", "answer", "trap"),
    [
        # Kings of one colour: nothing on the table tells them apart.
        (
            table("klondike", "|<2D> QS|2C|2S|2H|3C|3D", waste="KD", stock="KH"),
            "TURN_UP QS",
            "s w1 21",
            "w1",
        ),
        # Each of the two turns up a card, in columns that are alike.
        (table("klondike", "TH|<3C> 9S|<2C> 8D", waste="9C"), "TURN_UP 8D", "w1 31", "21"),
        # The card that goes up can come straight back.
        (
            table("klondike", "5C|<2C> 3S|6H", waste="4D", up="4C"),
            *("TURN_UP 3S", "w1 21", "1h"),
        ),
        # The column that the trap empties lets a king turn up a card.
        (
            table("klondike", "TH|9S 8H|<2C> 8D|<3C> KS|2H|2S|2D", waste="9C"),
            *("TURN_UP 8D", "w1 31", "21"),
        ),
        # The card's place is one that the trap itself has carried onto it.
        (table("freecell", "AD 6S 9H|2C 8S 7H|KD|KH"), "FREE AD", "1a 12", "21"),
        # The trap spoils only a move that does nothing for the goal.
        (
            table("klondike", "4S|<2C> 8D|TH|KC 3H", waste="9C", up="3S"),
            *("TURN_UP 8D", "41 w3 23", "1h"),
        ),
    ],
)
def test_a_trap_with_no_visible_cause_breaks_no_principle(position, goal, answer, trap):
    line = line_of(position, answer)
    assert contrast_of(line, line_of(position, trap), goal_of(goal), set()) is None


@pytest.mark.parametrize(
    ("position", "goal", "answer", "trap", "idea"),
    [
        (
            table("freecell", "AD 5S 9H|2C 6H|TS 3C|KD"),
            *("FREE AD", "3a 13 12", "4a"),
            "1. Move 3C to a free cell. It uncovers TS, so that 9H can go on it.\n"
            "2. Move 9H onto TS. It helps to free AD.\n3. Move 5S onto 6H. It frees AD.",
        ),
        (
            table("freecell", "QC|6S|KD|KH", held="5H", cells=1),
            *("EMPTY_COLUMN", "a2 1a", "13"),
            "1. Move 5H onto 6S. It frees a cell for QC.\n"
            "2. Move QC to a free cell. It empties a column.",
        ),
        (
            table("klondike", "9C||<2D> QS", waste="KH 8H", stock="3C", redeals=0),
            *("TURN_UP QS", "w1 w2 32", "s"),
            "1. Move 8H onto 9C. It frees KH.\n"
            "2. Move KH to an empty column. It makes a place for QS.\n"
            "3. Move QS onto KH. It turns up a face-down card.",
        ),
        (
            table("freecell", "AD 5S|2C KC|6H|KD"),
            *("FREE AD", "2a 13", "4a"),
            "1. On the way: move KC to a free cell.\n2. Move 5S onto 6H. It frees AD.",
        ),
        (
            table("freecell", "AD 5S 9H KC|6H|TS|KD"),
            *("FREE AD", "1a 13 12", "4a"),
            "1. Move KC to a free cell. It helps to free AD.\n"
            "2. Move 9H onto TS.\n3. Move 5S onto 6H. It frees AD.",
        ),
        (
            table("klondike", "4D|<9C> 2D|KH 4S", up="3S"),
            *("TURN_UP 2D", "h1s 21", "3h"),
            "1. Take 3S back down onto 4D. It makes a place for 2D.\n"
            "2. Move 2D onto 3S. It turns up a face-down card.",
        ),
        (
            chameleon("6H|9D|9C|9S", waste="5C", stock="4H 2S 5H", up="3H"),
            *("RESERVE QS", "s wh s s wh 1h", "w1"),
            "1. Turn the stock until 4H shows. Send 4H up.\n"
            "2. Turn the stock until 5H shows. Send up 5H, 6H. It empties a column, which brings "
            "out the next reserve card.",
        ),
        (
            chameleon(LADDER, waste="6C 2S 7H"),
            *("FROM_STOCK 6C", "w1 s s w1", "s"),
            "1. Move 7H onto 8C. It makes a place for 6C.\n"
            "2. Turn the stock, with a redeal, until 6C shows. Move 6C onto 7H. "
            "That reaches the goal.",
        ),
    ],
)
def test_an_idea_tells_what_each_move_does_for_the_goal(position, goal, answer, trap, idea):
    assert f"The idea:\n{idea}" in explained(position, goal, answer, trap).text().split("\n\n")


def test_an_idea_of_one_step_has_no_number():
    assert (
        "The idea: turn the stock until 4H shows. Send up 4H, 5H. It empties a column, which "
        "brings out the next reserve card."
    ) in explained(*LONE, "w1").text().split("\n\n")


def test_a_trap_that_comes_later_says_after_which_step():
    position = table("freecell", "AD 5S 9H|2C 6H|TS 3C|KD")
    assert "The trap: KD to" in explained(position, "FREE AD", "3a 13 12", "4a").text()
    told = explained(position, "FREE AD", "3a 13 12", "3a 13 4b").text()
    assert "The trap, after step 2: KD to a free cell." in told


def test_a_trap_that_gains_something_is_weighed_against_the_answer():
    assert "That empties a column, but turns up no card." in explained(*SPACE).text()
    position = table("klondike", "TH|<3C> 9S|<2C> <2S> 8D", waste="9C")
    told = explained(position, "TURN_UP 8D", "w1 31", "21").text()
    assert "its column has 1 face down, against 2 in the other." in told


def test_the_moves_from_a_goal_to_the_next_are_told():
    position = table("klondike", "JH|<2C> 7D", waste="8S 9D TC")
    told = explained(position, "FROM_STOCK 9D", "w1 w1 w1 21", "s", chances=(0.8, 0.5)).text()
    assert (
        "the next goal: turn up the card under 7D. The way there: 8S onto 9D. 7D onto 8S." in told
    )


def test_what_is_played_before_a_redeal_is_explained_by_what_follows_it():
    position = chameleon(LADDER, waste="6C 2S 7H")
    told = explained(position, "REDEAL", "w1 s s w1", "s", chances=(0.8, 0.5)).text()
    assert told.startswith("The waste is turned over.\n\nThe principle: use the end of the waste")
    assert "1. Move 7H onto 8C. It makes a place for 6C.\n2. Turn the waste over." in told


def test_a_step_of_the_answer_names_its_use_for_the_goal_and_no_side_effect():
    position = table("freecell", "AD 5S 9H|2C 6H|TS 3C|KD")
    explanation = explained(position, "FREE AD", "3a 13 12", "4a")
    assert explanation.action_text(0) == (
        "Move 3C to a free cell. It uncovers TS, so that 9H can go on it."
    )
    assert explanation.action_text(1) == "Move 9H onto TS. It helps to free AD."


def test_a_player_who_finds_another_way_is_told_so():
    position = table("freecell", "AD 5S 9H|2C 6H|TS 3C|KD")
    explanation = explained(position, "FREE AD", "3a 13 12", "4a")
    assert "Your way is sound" in explanation.text(line_of(position, "1a 12"))
    assert "Your way" not in explanation.text(line_of(position, "3b 13 12"))


def test_a_line_is_pruned_of_the_moves_that_do_nothing_for_its_goal():
    position = table("klondike", "4S|<2C> 8D|TH|KC 3H", waste="9C")
    short = pruned(
        View(position, frozenset()), line_of(position, "41 w3 23"), goal_of("TURN_UP 8D")
    )
    assert short == line_of(position, "w3 23")


def test_a_puzzle_is_rated_higher_if_its_first_move_goes_against_the_grain():
    _, goal, answer = STEP
    plain, tempted = (chameleon("5D|3H|9C|9S", waste="4C", up=up) for up in ("2C", "3C"))
    easy, hard = (first_rating(line_of(each, answer), goal_of(goal)) for each in (plain, tempted))
    assert easy + 200 < hard
