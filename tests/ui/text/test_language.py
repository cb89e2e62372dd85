import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QMenu, QTabBar

from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.storage.preferences import Language
from solitaire_qt.ui.text import language, wording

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
    assert player.message == "Д♥ не ложится на 6♣: нужна карта на один ранг младше."
    assert player.window.windowTitle().startswith("Свободная ячейка, расклад 617")


def test_a_sentence_goes_on_in_lower_case_after_a_colon_but_a_card_does_not():
    assert join_sentences("Попробуйте:", "", "Листать.", "Так.") == "Попробуйте: листать. Так."
    assert join_sentences("Попробуйте:", "Д♥ наверх.") == "Попробуйте: Д♥ наверх."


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
