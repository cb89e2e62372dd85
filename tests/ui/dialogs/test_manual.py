"""The manual opens from the Help menu, and all that it names is in the program."""

import re
import runpy
from pathlib import Path

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QListWidget, QTextBrowser

from solitaire_qt.storage.preferences import Language
from solitaire_qt.ui.assets import resource
from solitaire_qt.ui.text.language import tr

ROOT = Path(__file__).parents[3]
LANGUAGES = [each for each in Language if each is not Language.SYSTEM]
KEY = r"(?:(?:Ctrl|Shift|Alt)\+)+(?:\w+|,)|\bF\d+\b"


def manual(language):
    return resource("manual", f"{language}.md").read_text(encoding="utf-8")


def bold_names(language):
    """Each name that the manual has in bold, with the key in brackets after it, if there is one."""
    return re.findall(rf"\*\*(.+?)\*\*(?: \(({KEY})\))?", " ".join(manual(language).split()))


def plain(text):
    return text.replace("&", "").rstrip("…")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_menu_item_and_key_that_it_names_exists(launch, language):
    player = launch("klondike", 1, language=language)
    player.choose("analyse")
    board = player.board.window
    menus = {title.text(): title.menu() for title in player.window.menuBar().actions()}
    menus[tr("Position")] = board.toolbar.menu
    items = {
        f"{plain(title)} → {plain(action.text())}": action
        for title, menu in menus.items()
        for action in menu.actions()
    }
    named = [(name, key) for name, key in bold_names(language) if "→" in name]
    assert len(named) > 30
    assert {name for name, _ in named} <= items.keys()
    for name, key in named:
        assert items[name].shortcut() == QKeySequence(key), name

    actions = [*player.window.actions(), *board.actions()]
    keys = {key.toString() for action in actions for key in action.shortcuts()}
    assert set(re.findall(KEY, manual(language))) <= keys


def test_every_other_name_in_bold_is_a_text_of_the_program():
    script = runpy.run_path(ROOT / "packaging" / "translations.py")
    for language in LANGUAGES:
        if language is Language.ENGLISH:
            texts = script["source_texts"]()
        else:
            path = resource("translations", f"solitaire_{language}.ts")
            texts = [forms[0] for forms in script["read_translations"](path).values()]
        names = {name for name, _ in bold_names(language) if "→" not in name}
        assert names <= set(map(plain, texts))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_the_same_sections_and_keys(language):
    def outline(text):
        return re.findall(rf"^#+|{KEY}", text, re.MULTILINE)

    assert outline(manual(language)) == outline(manual(Language.ENGLISH))


@pytest.mark.parametrize(
    ("language", "chapter", "section"),
    [
        (Language.ENGLISH, "Get help", "Can I still win?"),
        (Language.RUSSIAN, "Подсказки", "Можно ли ещё выиграть?"),
    ],
)
def test_it_opens_in_the_language_in_use_a_chapter_at_a_time(launch, language, chapter, section):
    player = launch(language=language)
    player.choose("manual")
    chapters, page = player.dialog.findChild(QListWidget), player.dialog.findChild(QTextBrowser)
    assert "F1" in page.toPlainText()
    assert section not in page.toPlainText()
    chapters.setCurrentRow(1)
    assert chapters.currentItem().text() == chapter
    assert section in page.toPlainText()
    assert "**" not in page.toPlainText()


def test_shift_f1_opens_it_at_the_list_of_keys(launch):
    player = launch()
    player.keys("Shift+F1")
    assert player.dialog.findChild(QListWidget).currentItem().text() == "Keys and Mouse"
    assert "Ctrl+End\nRedo All" in player.dialog.findChild(QTextBrowser).toPlainText()
