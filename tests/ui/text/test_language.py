import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QMenu, QTabBar

from solitaire_qt.coach.wording import Voice, advice_text, join_sentences, move_text
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.storage.preferences import Language
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.text import language, wording
from support.games import table
from support.player import wait_until

TOOL = runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "translations.py"))
RUSSIAN = TOOL["read_translations"](TOOL["FOLDER"] / "solitaire_ru.ts")
LATIN_NAMES = re.compile(
    r".*\((?:KDE|Aisleriot)\)|Solitaire Qt|English|CSV|MIT|Qt|PySide6|Python|LGPL|Ctrl|OK|</?h2>"
)


@pytest.fixture(scope="module")
def texts():
    return TOOL["source_texts"]()


def test_every_text_is_translated_with_its_fields_and_plural_forms(texts):
    assert texts.keys() == RUSSIAN.keys()
    for text, forms in RUSSIAN.items():
        assert len(forms) == (3 if texts[text] else 1), text
        for form in forms:
            assert set(re.findall(r"{\w+}|%n|&", form)) == set(re.findall(r"{\w+}|%n|&", text)), (
                text
            )
            assert re.search("[а-яё]", form, re.IGNORECASE), text


def test_a_line_cannot_break_between_a_number_and_its_ending():
    assert [form for forms in RUSSIAN.values() for form in forms if "}-" in form] == []


def test_a_line_of_the_coach_cannot_begin_with_a_dash(qapp):
    assert "\N{NO-BREAK SPACE}— и сразу" in theme.cards_in_colour("Выйдет 2♠ — и сразу наверх.")


def test_the_compiled_file_is_up_to_date(texts, qapp):
    translator = QTranslator()
    assert translator.load(str(TOOL["FOLDER"] / "solitaire_ru.qm"))
    for text, forms in RUSSIAN.items():
        assert (
            translator.translate(language.CONTEXT, text, None, 1 if texts[text] else -1) == forms[0]
        )


def shown_texts(widget):
    yield widget.windowTitle()
    for kind in (QLabel, QAbstractButton):
        yield from (child.text() for child in widget.findChildren(kind))
    for menu in widget.findChildren(QMenu):
        yield from (action.text() for action in menu.actions())
    for box in widget.findChildren(QComboBox):
        yield from map(box.itemText, range(box.count()))
    for tabs in widget.findChildren(QTabBar):
        yield from map(tabs.tabText, range(tabs.count()))


@pytest.mark.parametrize(
    "dialog", ["options", "statistics", "rules", "chooser", "number", "daily", "about"]
)
def test_no_english_is_left_in_the_window_or_a_dialog_after_switching(launch, dialog):
    player = launch("chameleon", 1)
    player.choose("choose ru")
    player.choose(dialog)
    left = {
        text
        for text in shown_texts(player.window)
        if re.search("[A-Za-z]{2}", LATIN_NAMES.sub("", text))
    }
    assert left == set()


def test_refusals_use_russian_indices_when_the_cards_do(launch):
    player = launch("freecell", 617, language=Language.RUSSIAN, russian_indices=True)
    player.type("86")
    assert player.message == "Д♥ не ложится на 6♣: туда кладут только карту на единицу младше."
    assert player.window.windowTitle().startswith("Свободная ячейка, расклад 617")


def test_a_sentence_goes_on_in_lower_case_after_a_colon_but_a_card_does_not():
    assert join_sentences("Идея:", "", "Сдайте ряд.", "Так.") == "Идея: сдайте ряд. Так."
    assert join_sentences("Ловушка:", "Д♥ наверх.") == "Ловушка: Д♥ наверх."


@pytest.mark.parametrize(
    ("game", "made", "turns", "advice", "name"),
    [
        ("chameleon", 0, 1, "Откройте следующую карту.", "Карта из колоды."),
        ("chameleon", 0, 6, "Откройте ещё 6 карт.", "Из колоды: 6 карт."),
        ("canfield", 0, 1, "Откройте ещё 3 карты.", "Из колоды: 3 карты."),
        ("chameleon", 35, 1, "Переверните сброс.", "Пересдача."),
        (
            "chameleon",
            35,
            2,
            "Переверните сброс и откройте карту.",
            "Из колоды: 1 карта (1 пересдача).",
        ),
    ],
)
def test_advice_is_an_order_and_a_list_of_moves_is_not(launch, game, made, turns, advice, name):
    player = launch(game, 1, language=Language.RUSSIAN, automatic_moves=False)
    for _ in range(made):
        player.make(STOCK_MOVE)
    asked = player.position, [STOCK_MOVE] * turns, wording.table_voice(True)
    assert (advice_text(*asked), move_text(*asked)) == (advice, name)


def test_advice_names_a_whole_column_as_such():
    position = table("chameleon", "5D 4S|6C|9H|KH")
    move = read_move(position, "12")
    assert advice_text(position, [move], Voice()) == "Move the whole column from 5D onto 6C."


def test_only_the_first_hint_of_a_game_says_that_it_is_a_guess(launch):
    player = launch("chameleon", 1, language=Language.RUSSIAN)
    for is_first in (True, False):
        player.choose("hint")
        wait_until(lambda: "Enter" in player.message)
        assert player.message.startswith("Это догадка по известным картам.") == is_first
        player.keys("Return")


@pytest.mark.parametrize(
    "rival",
    [
        "пролист",  # a pass of the stock, or one card?
        "решаем",  # сходящийся
        "последн\\w+ карт",  # верхняя
        "отправ\\w+ (\\S+ )?наверх",  # убрать наверх
        "по открытым картам",  # по известным: the cards seen are not all face up
    ],
)
def test_each_thing_has_one_russian_term(rival):
    pages = (TOOL["ROOT"] / "resources").glob("rules/ru/*.html")
    texts = [form for forms in RUSSIAN.values() for form in forms]
    texts += [" ".join(page.read_text(encoding="utf-8").split()) for page in pages]
    assert [text for text in texts if re.search(rf"\b{rival}", text, re.IGNORECASE)] == []


def test_plurals_follow_the_language(launch):
    player = launch()
    assert list(map(wording.moves_text, (1, 2, 21))) == ["1 move", "2 moves", "21 moves"]
    player.choose("choose ru")
    assert list(map(wording.moves_text, (1, 2, 5, 21))) == ["1 ход", "2 хода", "5 ходов", "21 ход"]


@pytest.mark.parametrize(("name", "chosen"), [("ru_RU", "ru"), ("en_GB", "en"), ("de_DE", "en")])
def test_the_language_follows_the_system(monkeypatch, name, chosen):
    class Locale:
        @staticmethod
        def system():
            return QLocale(name)

    monkeypatch.setattr("solitaire_qt.storage.preferences.QLocale", Locale)
    assert Language.SYSTEM.resolve() == chosen


@pytest.mark.skipif(sys.platform != "linux", reason="LANGUAGE is a Unix setting")
def test_dates_are_russian_when_only_the_language_of_the_system_is():
    script = """
from PySide6.QtCore import QCoreApplication, QLocale
from solitaire_qt.ui.text import language
application = QCoreApplication()
language.install(language.Language.SYSTEM)
print(QLocale().monthName(12))
"""
    environment = os.environ | {"LANGUAGE": "ru", "LANG": "C.UTF-8", "LC_ALL": ""}
    month = subprocess.check_output(
        [sys.executable, "-c", script], env=environment, cwd=TOOL["ROOT"]
    )
    assert month.decode().strip() == "декабря"


def test_the_indices_go_with_the_language_until_the_player_chooses(launch):
    player = launch("freecell", 1, language=Language.RUSSIAN)
    preferences = player.program.preferences
    assert player.table.look.deck.russian_indices
    preferences.update(language=Language.ENGLISH)
    assert not player.table.look.deck.russian_indices
    preferences.update(language=Language.RUSSIAN)
    player.choose("options")
    player.dialog.look.fields["russian_indices"].click()
    player.dialog.accept()
    player.quit()
    assert not launch().table.look.deck.russian_indices
