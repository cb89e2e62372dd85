from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.solver import solve
from support.player import press_button, wait_until
from support.results import result


def win(player):
    player.session.play(solve(player.position).moves)
    return player.program.notices.banner.text.text()


def title(player):
    return player.window.header.title.text()


def test_a_win_tells_par_streak_and_records_and_offers_the_next_number(launch):
    player = launch("freecell", 1, show_score=True)
    player.program.stores.results.record(result(7, moves=500))
    wait_until(lambda: "Par: " in player.window.counters.text())
    text = win(player)
    assert "par" in text.lower()
    assert "FreeCell: 2 wins in a row. Streak without help: 2." in text
    assert "fewest moves" in text
    assert "Streak: 2" in player.window.counters.text()
    press_button(player.program.notices.banner, "Next Number")
    assert player.game.deal == 2


def test_the_score_shows_and_can_be_hidden(launch):
    player = launch("chameleon", 1, show_score=True)
    assert "Score (stake 52): −47" in player.window.counters.text()
    player.choose("options")
    player.dialog.play.fields["show_score"].click()
    player.close_dialog("OK")
    assert "Score" not in player.window.counters.text()


def test_an_open_deal_shows_its_grade_and_a_hidden_one_only_on_request(launch):
    player = launch("freecell", 1941, show_grade=True)
    wait_until(lambda: title(player).endswith("Deal 1941 · Expert"))
    player.choose("choose storehouse")
    player.program.dealer.start_number(2)
    assert player.program.coaching.coach.queue.is_idle
    player.choose(f"choose {DealKind.EASY}")
    wait_until(lambda: " · " in title(player))


def test_the_next_graded_deal_is_ready_before_it_is_wanted(launch):
    player = launch("eight-off", 1, show_grade=True)
    player.choose(f"choose {DealKind.MEDIUM}")
    wait_until(lambda: player.program.coaching.coach.queue.is_idle, 120)
    player.keys("F2")
    assert player.game.deal != 1
    wait_until(lambda: title(player).endswith("Medium"))


def test_no_help_lasts_until_the_game_is_won(launch):
    player = launch("freecell", 1, verdict_in_open_games=True)
    player.make("1a")
    player.choose("review")
    player.choose("no_help")
    program = player.program
    aids = [program.menus.actions[name] for name in ("hint", "show", "rewind", "review")]
    assert not any(aid.isEnabled() for aid in aids)
    assert not program.coaching.coach.mark.isVisible()
    assert not program.coaching.review.isVisible()
    assert title(player).endswith("No help")
    win(player)
    assert program.menus.actions["review"].isEnabled()


def test_the_map_and_the_next_numbers_know_the_deals_won(launch):
    player = launch("freecell", 100)
    for number in (102, 103, 40_000):
        player.program.stores.results.record(result(number, deal=number))
    player.keys("Ctrl+Shift+N")
    assert player.game.deal == 101
    player.choose("number")
    player.close_dialog("Next Number Not Yet Won")
    assert player.game.deal == 104
    player.choose("number")
    assert player.dialog.summary.text().startswith("FreeCell: 2 of 32")
    player.dialog.blocks.choose(319)
    player.close_dialog("OK")
    assert player.game.deal == 31_901
