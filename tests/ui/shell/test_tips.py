from solitaire_qt.ui.shell import tips
from support.player import wait_until


def tip(player):
    return player.window.messages.tip.text()


def test_a_player_who_pauses_is_told_of_hints_until_the_next_move(launch, monkeypatch):
    monkeypatch.setattr(tips, "_STUCK_MS", 0)
    player = launch("freecell", 1)
    wait_until(lambda: tip(player).startswith("Stuck?"))
    player.make("1a")
    player.rest()
    assert tip(player) == ""


def test_a_tip_goes_by_itself(launch, monkeypatch):
    monkeypatch.setattr(tips, "_SHOWN_MS", 0)
    player = launch("chameleon", 1)
    player.type("ssss")
    assert "stock cards that you have seen" in tip(player)
    wait_until(lambda: tip(player) == "")


def test_the_view_of_seen_cards_is_mentioned_until_it_has_been_used(launch):
    player = launch("chameleon", 1)
    assert tip(player) == ""
    player.type("ssss")
    assert "stock cards that you have seen" in tip(player)
    player.keys("Ctrl+I", "Ctrl+I")
    assert tip(player) == ""
    player.quit()
    player = launch()
    player.type("s")
    assert tip(player) == ""
