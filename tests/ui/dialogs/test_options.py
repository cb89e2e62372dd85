from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from solitaire_qt.engine import rules_for
from solitaire_qt.engine.games import GAMES, VEGAS
from solitaire_qt.storage.preferences import Felt
from solitaire_qt.ui.dialogs.game_chooser import GAME
from solitaire_qt.ui.dialogs.options.look_page import Preview


def chameleon_fields(player):
    player.choose("options")
    return player.dialog.rules.pages["chameleon"].fields


def test_strictness_names_the_redeals_and_any_other_count_is_custom(launch):
    fields = chameleon_fields(launch("chameleon", 1))
    seen = {}
    for redeals in (3, 1, 0, 2, None):
        fields["redeals"].choose(redeals)
        seen[redeals] = fields["strictness"].currentText()
    assert seen == {3: "Standard", 1: "Strict", 0: "No redeals", 2: "Custom", None: "Custom"}


def test_new_rules_are_kept_and_apply_only_from_the_next_deal(launch):
    first = launch("chameleon", 1)
    chameleon_fields(first)["strictness"].setCurrentText("Strict")
    first.close_dialog("OK")
    assert first.game.rules.redeals == 3
    first.quit()
    second = launch()
    assert second.game.rules.redeals == 3
    second.keys("Ctrl+N")
    assert second.game.rules == rules_for("chameleon", redeals=1)


def test_the_dialog_offers_to_deal_with_the_new_rules(launch):
    player = launch("chameleon", 1)
    chameleon_fields(player)["draw"].choose(3)
    player.close_dialog("Deal with These Rules")
    assert player.game.rules.draw == 3


def test_vegas_is_a_variant_among_the_rules_and_limits_the_redeals(launch):
    player = launch("klondike", 1)
    player.choose("options")
    fields = player.dialog.rules.pages["klondike"].fields
    fields["variant"].setCurrentText("Vegas, draw 3")
    assert (fields["redeals"].value, fields["variant"].currentText()) == (2, "Vegas, draw 3")
    fields["redeals"].choose(None)
    assert fields["variant"].currentText() == "Custom"
    fields["variant"].setCurrentText("Vegas, draw 1")
    player.close_dialog("Deal with These Rules")
    assert player.game.rules == VEGAS[0]
    assert player.window.header.title.text().endswith("Vegas, draw 1")


def test_cancel_changes_nothing(launch):
    player = launch("chameleon", 1)
    chameleon_fields(player)["draw"].choose(3)
    player.dialog.play.fields["automatic_moves"].choose(False)
    player.close_dialog("Cancel")
    assert player.program.preferences.rules("chameleon").draw == 1
    assert player.session.automatic


def test_a_look_is_previewed_at_once_and_reaches_the_table_with_ok(launch):
    player = launch("klondike", 1)
    table = player.view.grab().toImage()
    player.choose("options")
    preview, fields = player.dialog.findChild(Preview), player.dialog.look.fields
    pictures = [preview.grab().toImage()]
    for change in (
        lambda: fields["felt"].choose(Felt.WINE),
        lambda: fields["back"].choose("red"),
        fields["four_colours"].click,
        lambda: fields["faces"].choose("large_index"),
        lambda: fields["faces"].choose("large_print"),
        fields["russian_indices"].click,
    ):
        change()
        assert preview.grab().toImage() not in pictures
        pictures.append(preview.grab().toImage())
    player.close_dialog("OK")
    assert (player.table.look.felt, player.table.look.deck.back) == (Felt.WINE, "red")
    assert player.view.grab().toImage() != table


def test_a_deal_number_is_read_as_people_type_it_and_a_bad_one_is_explained(launch):
    player = launch("freecell", 1)
    player.choose("number")
    QTest.keyClicks(player.dialog.number, "0\r")
    assert "not a deal number" in player.dialog.problem.text()
    player.dialog.number.setText("#11 982")
    player.close_dialog("OK")
    assert player.game.deal == 11982


def test_the_chooser_describes_each_game_by_family_and_switches_to_one(launch):
    player = launch("freecell", 1)
    player.choose("chooser")
    games = player.dialog.games
    items = [games.item(row) for row in range(games.count())]
    assert [item.text() for item in items[:3]] == ["Main Games", "FreeCell", "Chameleon"]
    listed = {item.data(GAME): item for item in items if item.data(GAME)}
    assert sorted(listed) == sorted(GAMES)
    for item in listed.values():
        assert "can be won" in item.data(Qt.ItemDataRole.AccessibleDescriptionRole)
    player.dialog.resize(1200, 760)  # room for two games in a row, whatever the font
    games.doItemsLayout()
    games.setFocus()
    QTest.keyClick(games, Qt.Key.Key_Right)
    assert games.currentItem().data(GAME) == "chameleon"
    games.setCurrentItem(listed["yukon"])
    player.close_dialog("Play")
    assert player.game.rules.game == "yukon"


def test_the_wheel_over_a_rule_scrolls_the_page_and_changes_nothing(launch):
    player = launch("chameleon", 1)
    draw = chameleon_fields(player)["draw"]
    dialog, page = player.dialog, player.dialog.rules.pages["chameleon"]
    dialog.resize(600, 450)
    QTest.qWait(10)
    page.ensureWidgetVisible(draw, 0, 0)
    before = page.verticalScrollBar().value()
    QTest.wheelEvent(dialog.windowHandle(), draw.mapTo(dialog, QPoint(9, 9)), QPoint(0, -120))
    assert (draw.value, page.verticalScrollBar().value() > before) == (1, True)
