import pytest
from PySide6.QtWidgets import QLabel

from solitaire_qt.coach.guide import planning
from solitaire_qt.coach.guide.course import Course, Rule
from solitaire_qt.engine import Game, deal, legal_moves
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.ui.panels.guide.sentences import instruction, lesson_words
from solitaire_qt.ui.text.wording import short_names
from support.player import press_button, wait_until


def start_guide(player):
    player.choose("guide")
    wait_until(lambda: player.program.coaching.is_guiding, 120)
    return player.program.coaching.guided_game.panel


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_game_has_a_guided_win_with_words_for_each_lesson(rules, monkeypatch, qapp):
    monkeypatch.setattr(planning, "_CANDIDATES", 1)
    monkeypatch.setattr(planning, "_PLAIN_ACTIONS", 300)
    number, plan = planning.guided_deal(rules, automatic=True)
    game, course, made, name = Game(deal(rules, number)), Course(), (), short_names(False)
    course.add_plan(game.start, plan, automatic=True)
    for move in plan:
        for lesson in course.turn_to(game.position, made):
            assert "{" not in "".join(lesson_words(lesson, name))
        made = course.action_at(game.position)
        assert instruction(made[0], name)
        game.play(move, automatic=True)
    taught = [lesson.rule for page in course.pages for lesson in page]
    assert game.position.is_won
    assert taught[0] is Rule.GOAL
    assert len(taught) == len(set(taught))
    assert (Rule.BASE in taught) != rules.whole_suits


@pytest.mark.slow
def test_following_the_arrows_teaches_chameleon_and_wins_without_a_result(launch):
    player = launch("chameleon", 1, guides_offered="")
    assert player.message.startswith("New to Chameleon?")
    press_button(player.window.messages, "Teach Me")
    wait_until(lambda: player.program.coaching.is_guiding, 120)
    panel = player.program.coaching.guided_game.panel
    while move := player.view.marks.hint:
        player.session.play([move])
    headings = {label.text() for label in panel.findChildren(QLabel)}
    assert headings >= {
        *("Where a suit starts", "After the king, the ace", "A king on an ace"),
        *("The reserve fills the gap", "A redeal", "Several cards at once"),
    }
    assert (player.notice, player.results, panel.isVisible()) == ("You won!", [], False)


def test_the_guide_is_offered_once(launch):
    launch("kansas", guides_offered="").quit()
    assert launch("kansas", preferences=None).message == ""


def test_the_offer_outlasts_a_change_of_language_unless_it_was_declined(launch):
    player = launch("kansas", guides_offered="")
    player.choose("choose ru")
    assert player.message.startswith("Впервые играете")
    press_button(player.window.messages, "Не нужно")
    player.choose("choose en")
    assert player.message == ""


def test_the_reserve_is_explained_while_the_player_waits_for_a_card():
    position, course = deal(GAMES["chameleon"], 500023), Course()
    course.add_plan(position, [STOCK_MOVE] * 2, automatic=False)
    first = course.action_at(position)
    assert Rule.RESERVE not in [lesson.rule for lesson in course.turn_to(position, ())]
    assert [lesson.rule for lesson in course.turn_to(first[-1].after, first)] == [Rule.RESERVE]


@pytest.mark.parametrize("were_open", [False, True])
@pytest.mark.slow
def test_the_seen_cards_stand_under_the_guide_that_tells_of_them(launch, were_open):
    player = launch("kansas", 1, show_seen_cards=were_open)
    guide, seen = start_guide(player), player.program.panels.seen_cards
    if not were_open:
        player.keys("Ctrl+I")
    wait_until(lambda: guide.parent().geometry().bottom() <= seen.parent().y(), seconds=3)
    assert (guide.isVisible(), seen.isVisible()) == (True, True)
    press_button(seen.parent(), "Close the Panel")
    assert (guide.isVisible(), seen.isVisible()) == (True, False)


def test_the_guide_follows_a_move_of_the_players_own_and_can_be_left(launch):
    player = launch("freecell", 1)
    panel = start_guide(player)
    suggested = player.view.marks.hint
    player.make(next(m for m in legal_moves(player.position) if m.source != suggested.source))
    wait_until(lambda: player.view.marks.hint)
    assert player.view.marks.hint in legal_moves(player.position)
    press_button(player.window, "Play On Alone")
    assert (player.view.marks.hint, panel.isVisible(), player.game.cursor) == (None, False, 1)
