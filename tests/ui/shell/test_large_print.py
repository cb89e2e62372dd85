"""Large type, from the system or the options, and the large-print cards."""

from itertools import groupby, pairwise

import pytest
from PySide6.QtCore import QPoint, QRectF, QSizeF
from PySide6.QtGui import QFont, QStandardItemModel
from PySide6.QtWidgets import QApplication, QCheckBox, QScrollBar, QToolButton

from solitaire_qt.coach.puzzles.puzzle import RatedPuzzle
from solitaire_qt.engine import Move, deal, legal_moves, write_board
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.steps import trace
from solitaire_qt.play.coaching import practice
from solitaire_qt.solver import solve
from solitaire_qt.storage.preferences import Language, TextSize
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.deck import DeckStyle
from solitaire_qt.ui.art.icons import TOOLBAR_SIDE
from solitaire_qt.ui.dialogs.editor.dialog import EditorDialog
from solitaire_qt.ui.panels.review.move_list import MovesView
from solitaire_qt.ui.panels.seen_cards import SeenCardsPanel
from solitaire_qt.ui.table.draw.layout import lay_out
from solitaire_qt.ui.table.draw.slots import captions
from support.chances import LAST_PASS
from support.player import wait_until
from support.puzzles import first_puzzle


@pytest.fixture(autouse=True)
def ordinary_type_afterwards(qapp):
    before = qapp.font()
    yield
    QApplication.setFont(before)
    theme._system_font.cache_clear()


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.RUSSIAN])
@pytest.mark.parametrize("size", [(800, 600), (1280, 820)])
def test_with_a_twenty_point_font_the_buttons_keep_their_names(launch, language, size):
    QApplication.setFont(QFont(QApplication.font().family(), 20))
    theme._system_font.cache_clear()
    player = launch("chameleon", 1, size=size, language=language)
    header = player.window.header
    assert header.has_names
    assert header.counters.width() > 200
    for button in header.findChildren(QToolButton):
        if button.defaultAction():
            assert button.isVisible()
            assert button.size().expandedTo(button.sizeHint()) == button.size()
            assert header.rect().contains(button.geometry())
    assert min(box.height() for box in captions(player.position, player.table.layout).values()) > 40


def test_the_text_size_takes_effect_at_once_and_can_be_taken_back(launch):
    player = launch("klondike", 1, size=(1280, 820))
    window = player.window

    def sizes():
        fonts = (window.menuBar().font(), window.messages.words.font())
        return [*(font.pointSizeF() for font in fonts), player.table.look.text_pixels]

    before = sizes()
    player.choose("options")
    player.dialog.look.fields["text_size"].choose(TextSize.LARGEST)
    player.close_dialog("OK")
    assert all(now > 1.3 * then for now, then in zip(sizes(), before, strict=True))
    player.program.preferences.update(text_size=TextSize.NORMAL)
    wait_until(lambda: sizes() == before)


def test_very_large_type_has_one_row_of_header_in_a_wide_window(launch):
    header = launch("klondike", 1, size=(1900, 900), text_size=TextSize.LARGEST).window.header
    button = header.findChildren(QToolButton)[-1]
    assert header.has_names
    assert header.height() < 1.5 * button.sizeHint().height()
    assert header.counters.width() >= header.counters.width_of_most


def test_the_title_moves_up_beside_the_menus_before_the_header_takes_a_second_row(launch):
    window = launch("spider", 1, size=(1900, 900), text_size=TextSize.LARGEST).window
    header, menus = window.header, window.menuBar()
    one_row, places = header.height(), []
    for width in (*range(1900, 800, -50), 1900):
        window.resize(width, 900)
        QApplication.processEvents()
        is_above = menus.isAncestorOf(header.title)
        places.append("above" if is_above else "beside" if header.height() == one_row else "below")
        assert header.title.isVisible()
        assert header.has_names
        if is_above:
            assert header.height() == one_row
            assert header.title.x() > menus.actionGeometry(menus.actions()[-1]).right()
            assert menus.rect().contains(header.title.geometry())
    assert [place for place, _ in groupby(places)] == ["beside", "above", "below", "beside"]


def test_a_long_message_takes_smaller_type_and_leaves_the_cards_alone(launch):
    player = launch("spider", 1, size=(1366, 740), text_size=TextSize.LARGEST)
    messages, text = player.window.messages, "Move 5♠ onto 6♥."
    messages.say(text)
    height, usual = messages.height(), messages.words.font()
    while messages.words.font() == usual and len(text) < 1000:
        text += " And so on."
        messages.say(text)
        assert messages.height() == height
    assert messages.words.font().pointSizeF() >= QApplication.font().pointSizeF()
    messages.say("Move 5♠ onto 6♥.")
    assert messages.words.font() == usual


@pytest.mark.parametrize("target", [0, 9])
def test_a_hints_arrow_and_numbers_keep_off_the_first_index_of_its_run(launch, target):
    player = launch("spider", 1, size=(900, 600), large_print=True, text_size=TextSize.LARGEST)
    player.rest()
    columns, layout = player.game.rules.column_piles, player.table.layout
    others = set(player.table.items())
    player.view.marks.set(hint=Move(columns[4], columns[target], 2))
    marks = set(player.table.items()) - others
    shapes = [each.path() for each in marks if each.brush().color().alpha() == 255]
    shapes = [path for path in shapes if path.boundingRect().height() < layout.card.height()]
    run, side = layout.card_rect(player.position, columns[4], 2), layout.card.width()
    index = QRectF(run.left() + side * 0.1, run.top(), side * 0.7, side * 0.2)
    assert not any(path.intersects(index) for path in shapes)
    for pile in columns:
        head = QRectF(layout.slot(pile).topLeft(), QSizeF(side, side * 0.1))
        assert not any(path.intersects(head) for path in shapes)


def test_large_print_shows_each_cards_whole_rank_in_a_column(launch):
    player = launch("freecell", 1, large_print=True)
    layout, column = player.table.layout, player.game.rules.column_piles[0]
    first, second, *_ = layout.card_places(player.position, column)
    assert second.y() - first.y() >= 0.33 * layout.card.height()


def test_the_icons_of_every_toolbar_grow_with_the_type(launch):
    player = launch("klondike", 1, size=(1366, 740), text_size=TextSize.LARGEST)
    wanted = theme.toolbar_icon_size()
    assert wanted.width() > TOOLBAR_SIDE
    controls = player.program.coaching.coach.show_me.controls
    controls.show_state(is_paused=False, speed=1.0)
    assert controls.iconSize() == wanted
    player.choose("analyse")
    buttons = player.board.window.toolbar.findChildren(QToolButton)
    assert {button.iconSize() for button in buttons if button.defaultAction()} == {wanted}


def test_a_few_seen_cards_spread_out_and_many_stay_within_their_rows(launch):
    player = launch("klondike", 1, large_print=True, automatic_moves=False)
    panel = SeenCardsPanel(player.session, player.program.preferences)
    panel.show()
    rows = panel.rows[WASTE]
    assert rows.height() > 0  # Qt warns of a negative size
    for count in range(1, 13):
        player.session.play([each for each in legal_moves(player.position) if each.source == STOCK])
        panel.refresh()
        places, card = rows.places(), panel._current_pictures().size
        assert len(places) == count
        assert all(QRectF(rows.rect()).contains(QRectF(place, card)) for place in places)
        if count >= 2:
            assert places[1].x() >= 0.8 * card.width()
    panel.close()


def test_seen_cards_lie_in_threes_where_they_are_drawn_so(launch):
    player = launch("klondike", 1, rules={"draw": 3}, automatic_moves=False)
    player.type("s s s")
    panel = SeenCardsPanel(player.session, player.program.preferences)
    panel.show()
    rows, card = panel.rows[WASTE], panel._current_pictures().size
    lefts = [place.x() for place in rows.places()]
    assert [right - left > card.width() for left, right in pairwise(lefts)] == [
        index % 3 == 2 for index in range(8)
    ]
    assert lefts[-1] + card.width() <= rows.width()
    panel.close()


def test_check_boxes_and_scroll_bars_grow_with_the_type(launch):
    player = launch("klondike", 1)

    def widths():
        parts = QCheckBox(player.window), QScrollBar(player.window)
        for part in parts:
            part.ensurePolished()
        return [part.sizeHint().width() for part in parts]

    before = widths()
    player.program.preferences.update(text_size=TextSize.LARGEST)
    assert all(now > 1.25 * then for now, then in zip(widths(), before, strict=True))


def test_large_print_cards_shrink_by_little_at_a_time_as_the_columns_grow():
    rules, deck = GAMES["klondike"], DeckStyle(large_print=True)
    start = deal(rules, 1)
    widths = [
        lay_out(step.before, QSizeF(1366, 505), deck).card.width()
        for step in trace(start, solve(start, seconds=None).moves)
    ]
    assert min(widths) > 0.82 * max(widths)


def test_a_puzzles_task_shows_whole_and_from_its_top_in_large_type(launch, monkeypatch):
    monkeypatch.setattr(practice, "SEARCHES_AHEAD", 0)
    player = launch("freecell", 1, size=(1366, 740), text_size=TextSize.LARGEST)
    puzzle = RatedPuzzle(first_puzzle(GAMES["freecell"]), 1500)
    player.program.coaching.boards.puzzles.add(GAMES["freecell"], puzzle)
    player.choose("practice")
    page = player.board.window.controller
    monkeypatch.setattr(page, "_has_seen_stock", lambda: True)
    bar = page._words_area.verticalScrollBar()
    page.say("Right!", "A long explanation. " * 40)
    wait_until(lambda: bar.maximum() > 0)
    bar.setValue(bar.maximum())
    page.say("Right!", "Another explanation. " * 40)
    assert bar.value() == 0
    page.say("Your move", "Turn up the card under 9♠. Keep your chances. You have 3 moves left.")
    wait_until(lambda: bar.maximum() == 0)
    assert page._seen.isVisible()


def test_in_large_type_the_editors_deck_leaves_the_table_its_height(launch):
    player = launch("freecell", 1, size=(1366, 740), text_size=TextSize.LARGEST)
    editor = EditorDialog(player.window, player.game, player.program.preferences, lambda _: None)
    editor.open()
    assert editor.deck.mapTo(editor, QPoint()).x() > editor.table.width()
    assert editor.table.height() > 0.6 * editor.height()
    assert min(each.height() for each in editor.deck.buttons.values()) >= 30
    editor.reject()


def test_each_side_panel_opens_at_its_own_width(launch):
    player = launch("klondike", 1, size=(1600, 880), text_size=TextSize.LARGEST)
    panels = player.program.panels
    player.choose("show_seen_cards")
    wait_until(panels.seen_cards.isVisible)
    narrow = panels.seen_cards.minimumWidth()
    player.choose("rules")
    wait_until(lambda: panels.rules.width() >= theme.panel_width(panels.rules) > narrow, seconds=3)
    player.choose("rules")
    wait_until(lambda: panels.seen_cards.width() == narrow, seconds=3)


def test_large_print_leaves_very_large_text_as_it_is(launch):
    player = launch("klondike", 1, text_size=TextSize.LARGEST)
    for _ in range(2):
        player.choose("large_print")
        assert player.program.preferences.values.text_size is TextSize.LARGEST


def test_the_seen_cards_take_no_room_where_the_stock_is_dealt_to_the_columns(launch):
    player = launch("klondike", 1, show_seen_cards=True)
    panel = player.program.panels.seen_cards
    wait_until(panel.isVisible)
    player.choose("choose spider")
    assert not panel.isVisible()


def test_in_large_type_a_reviews_lesson_shows_whole(launch):
    player = launch(
        board=write_board(LAST_PASS),
        size=(1366, 700),
        text_size=TextSize.LARGEST,
        automatic_moves=False,
    )
    player.type("s s")
    player.keys("Ctrl+E")
    review = player.program.coaching.review
    wait_until(lambda: review.live.run and review.live.run.review.is_finished)
    reason = review.reason
    wait_until(lambda: reason.visibleRegion().boundingRect() == reason.rect(), seconds=3)
    assert reason.y() < review.summary.y()


def test_a_list_of_moves_that_shrinks_keeps_its_current_row_in_view(qapp):
    view, model = MovesView(), QStandardItemModel(40, 1)
    view.setModel(model)
    view.resize(300, 400)
    view.show()
    view.setCurrentIndex(model.index(39, 0))
    view.resize(300, 215)
    assert view.viewport().rect().contains(view.visualRect(view.currentIndex()))
    view.scrollToTop()
    view.resize(300, 180)
    assert view.verticalScrollBar().value() == 0
    view.close()
