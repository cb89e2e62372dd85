"""Cards as a screen reader says them."""

import pytest

from solitaire_qt.storage.preferences import Language
from solitaire_qt.ui.text import language, wording
from support.games import cards


@pytest.fixture
def _russian(qapp):
    language.install(Language.RUSSIAN)
    yield
    language.install(Language.ENGLISH)


def spoken(sentence, names):
    return wording.spell_out_cards(sentence.format(*map(wording.short_names(False), cards(names))))


@pytest.mark.usefixtures("_russian")
@pytest.mark.parametrize(
    ("sentence", "names", "said"),
    [
        ("Положите {} на {}.", "QS KH", "Положите даму пик на короля червей."),
        ("{} на {}.", "TD JC", "десятка бубен на валета треф."),
        ("Убирать {} рано.", "2C", "Убирать двойку треф рано."),
        ("Цепочка от {} до {}.", "QS 7S", "Цепочка от дамы пик до семёрки пик."),
        ("Так вы подберётесь к {}.", "AH", "Так вы подберётесь к тузу червей."),
        ("Вслед за {} уйдёт и {}.", "3D 4D", "Вслед за тройкой бубен уйдёт и четвёрка бубен."),
        ("Откройте карту под {}.", "KC", "Откройте карту под королём треф."),
        ("Туда может лечь {}.", "QH", "Туда может лечь дама червей."),
    ],
)
def test_a_russian_name_takes_the_case_that_its_sentence_needs(sentence, names, said):
    assert spoken(sentence, names) == said


def test_an_english_name_stays_as_it_is(qapp):
    assert spoken("Move {} onto {}.", "QS KH") == "Move queen of spades onto king of hearts."
