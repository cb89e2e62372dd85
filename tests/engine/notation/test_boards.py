"""Boards as people save and type them."""

import re

import pytest

from solitaire_qt.engine import InputError, deal, read_game, rules_for, write_board
from solitaire_qt.engine.cards import card_text
from solitaire_qt.engine.dealing import shuffled
from solitaire_qt.engine.games import GAMES
from solitaire_qt.engine.notation.reading import read_record
from support.files import PUBLIC, needs_public_files
from support.games import shown

FRESH = write_board(deal(rules_for("freecell"), 617))
BARE = FRESH.replace(": ", "")
CHAMELEON = write_board(deal(rules_for("chameleon", redeals=1), 7))
KLONDIKE = write_board(deal(rules_for("klondike"), 1))
DUCHESS = write_board(deal(rules_for("duchess"), 1))
LATE = """\
Foundations: H-9 C-9 D-8 S-9
Freecells: - TD - KD
: KH QC JD
: KC QH
:
: KS QD JC
: QS JH TC 9D
: TS
: JS
: TH
"""
BARE_LATE = re.sub(r"(?m)^: ?", "", LATE)
SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))
RUSSIAN = {"A": "Т", "K": "К", "Q": "Д", "J": "В", "T": "10"}


def respelt(spell):
    return lambda text: re.sub(r"\b([2-9ATJQK])([CDHS])\b", lambda m: spell(*m.groups()), text)


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


def numbered(label):
    return "".join(f"{label.format(n)} {line}\n" for n, line in enumerate(BARE.splitlines(), 1))


FORMS = {
    "ten": respelt(lambda rank, suit: rank.replace("T", "10") + suit),
    "digits": respelt(lambda rank, suit: f"{'A23456789TJQK'.index(rank) + 1}{suit}"),
    "suit, digits": respelt(lambda rank, suit: f"{suit}{'A23456789TJQK'.index(rank) + 1}"),
    "suit first": respelt(lambda rank, suit: suit + rank),
    "talon": lambda text: re.sub("Stock:(.*)", r"Talon: ==>\1 <==", text),
    "decks": lambda text: text.replace("Foundations", "Decks").replace("Freecells", "Freecell"),
    "stars": lambda text: text.replace(" -", " *"),
    "remark": lambda text: (
        f"{text}Can it be won? As ever, thanks\n\nNote: harder than it looks\nAnn"
    ),
    "lower case": str.lower,
    "upper case": str.upper,
    "sign after": respelt(lambda rank, suit: rank + SIGNS[suit]),
    "sign before": respelt(lambda rank, suit: SIGNS[suit] + rank),
    "emoji": respelt(lambda rank, suit: f"{rank}{SIGNS[suit]}\ufe0f"),
    "russian ranks": respelt(lambda rank, suit: RUSSIAN.get(rank, rank) + SIGNS[suit]),
    "look-alikes": respelt(lambda *card: "".join(card).translate(str.maketrans("AKHC", "АКНС"))),
    "full width": respelt(lambda *card: "".join(chr(ord(sign) + 0xFEE0) for sign in card)),
    "commas": lambda text: text.replace(" ", ", "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "dashes": lambda text: text.replace("-", "–"),
    "spreadsheet": each_line(lambda line: f";{line.replace(' ', ';')};;"),
    "quoted": each_line(lambda line: f'"{line}"'),
    "indented": each_line(lambda line: f"    {line}  "),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "blank ends": lambda text: f"\n\n{text}\n\n",
    "no last newline": str.rstrip,
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1251": lambda text: f"Мой расклад №5\n{text}".encode("cp1251"),
    "title": lambda text: f"As played on Monday\n\n{text}",
    "title with a number": lambda text: f"Game #617\n{text}",
    "title with a colon": lambda text: f"From: a friend\n{text}",
    "title in rulers": lambda text: f"=== Deal 24 ===\n--------\n{text}--------\n",
    "comments": each_line(lambda line: f"# one\n; two 4C\n// three\n{line}"),
    "code fence": lambda text: f"```text\n{text}```\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_like_the_clean_file(form):
    for text in (FRESH, BARE, LATE, BARE_LATE, CHAMELEON, KLONDIKE):
        assert read_game(FORMS[form](text)).position == read_game(text).position


@pytest.mark.parametrize("label", ["{}:", "{}.", "{})", "Column {}:"])
def test_columns_may_be_numbered(label):
    assert write_board(read_game(numbered(label)).position) == FRESH


@pytest.mark.parametrize(
    "text",
    [
        BARE_LATE,
        BARE_LATE.replace("\n\n", "\n-\n"),
        LATE.replace("H-9 C-9 D-8 S-9", "9H 9♣ ♦-8 s-9"),
        LATE.replace("Foundations", "Founds").replace("Freecells", "Free cells"),
    ],
)
def test_empty_columns_and_foundations_have_other_spellings(text):
    assert write_board(read_game(text).position) == LATE


def test_a_blank_line_above_a_heading_is_not_the_empty_column():
    last_is_empty = BARE_LATE.replace("\n\n", "\n") + "\n"
    position = read_game(f"My board\n\n{last_is_empty}").position
    assert (shown(position, "1"), shown(position, "8")) == ("KH QC JD", "")


def test_the_russian_ace_is_not_the_latin_ten():
    position = read_game(FRESH.replace("AD", "Т♦").replace("TD", "T♦")).position
    assert write_board(position) == FRESH


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there is neither a board nor a deal number"),
        (b"\x89PNG\0\0\x01\x02", "this is not a text file"),
        ("Dear Ann,\nhello", "line 1: 'Dear' is not a card"),
        (FRESH.replace("AD", "ТD"), "line 2: 'ТD' is not a card"),
        (BARE.replace("7D", "7X"), "line 1: '7X' is not a card"),
        (FRESH.replace("AD", "\x1b[0m"), "line 2: '?[0m' is not a card"),
        (FRESH.replace(" AD", ""), "AD is missing"),
        (FRESH.replace(" 7D TD", ""), "7D, TD are missing"),
        (LATE.replace(": TH", ": TH KH"), "line 10: KH is there twice"),
        (LATE.replace(": TH", ": 9H"), "line 10: 9H is there twice, and TH is missing"),
        ("FC:" + " -" * 9 + "\n" + FRESH, "line 1: cells cannot be '9'"),
        ("Klondike\n" + FRESH, "line 1: to read this as klondike, write"),
        (re.sub("<..>", "??", KLONDIKE), "line 7: the board has unknown cards"),
        (re.sub("<..>", "<XX>", KLONDIKE.partition("\n")[2]), "line 6: the board has unknown"),
        (BARE.replace("7D", "?"), "line 1: the board has unknown cards"),
        (LATE + ":\n", "line 11: the number of columns is 9, but freecell has 8"),
        (BARE_LATE.replace("JS\n", "JS\n\n"), "line 3: too many blank lines"),
        (numbered("{}:").replace("2:", "3:"), "line 2: '3:' is not a card"),
        (LATE.replace("H-9", "H-X"), "line 1: 'H-X' is not a foundation"),
        (LATE.replace("C-9", "H-9"), "line 1: 'H-9' gives a foundation for the second time"),
        ("Rules: cells=1\n" + LATE, "line 3: too many cards in the free cells"),
        ("Freecells:\n" + LATE, "line 3: there is a second 'Freecells:' line"),
        (LATE + "Redals: 1\n", "line 11: 'Redals:' is not a line of a board"),
        ("Stock: 4C\n" + LATE, "line 1: freecell has no 'Stock:' line"),
        ("Base: 7\n" + LATE, "line 1: the base rank of freecell is always A"),
        (LATE.replace("KH", "<KH>"), "line 3: '<KH>' cannot be face down there"),
        (re.sub("Base: .", "", CHAMELEON), "the base rank is missing"),
        (re.sub("Base: .", "Base: 14", CHAMELEON), "line 3: '14' is not a rank"),
        (CHAMELEON.replace("Redeals: 1", "Redeals: 2"), "line 8: '2' redeals cannot be left"),
        (CHAMELEON.replace("\n: ", "\n:\n: ", 1)[:-6] + CHAMELEON[-4:], "line 5: a column cannot"),
        (DUCHESS.replace("Stock:", "Reserve:"), "line 7: the number of 'Reserve:' lines is 5"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_wrong_board_is_refused_with_its_cause_and_line(text, message):
    with pytest.raises(InputError, match=f"^{re.escape(message)}"):
        read_game(text)


@pytest.mark.parametrize(
    ("head", "options", "cells", "is_told"),
    [
        ("FC: - -", {}, 2, True),
        ("Freecells: * * *", {}, 3, True),
        ("Game: bakers\nFC: - -", {}, 2, True),
        ("FC: - - - -", {}, 4, False),
        ("FC: - - - - - - - -", {}, 8, True),
        ("FC: -", {}, 4, False),
        ("FC:", {}, 4, False),
        ("Rules: cells=3\nFC: - -", {}, 3, False),
        ("FC: - -", {"cells": "4"}, 4, False),
    ],
)
def test_cells_that_end_in_a_dash_are_all_there_are(head, options, cells, is_told):
    record = read_record(f"{head}\n{FRESH}", options=options)
    assert (record.start.rules.cells, bool(record.warnings)) == (cells, is_told)


@pytest.mark.parametrize(
    ("text", "on_table", "rules"),
    [
        (FRESH, rules_for("bakers"), rules_for("bakers")),
        (FRESH, rules_for("bakers", cells=2), rules_for("bakers", cells=2)),
        (LATE, rules_for("bakers", cells=2), rules_for("bakers")),
        (FRESH, rules_for("chameleon"), rules_for("freecell")),
        ("Game: freecell\n" + FRESH, rules_for("bakers"), rules_for("freecell")),
        (FRESH + "Moves: 83", rules_for("bakers"), rules_for("freecell")),
        ("MS #617", rules_for("bakers"), rules_for("freecell")),
        (KLONDIKE.partition("\n")[2], rules_for("klondike", draw=3), rules_for("klondike", draw=3)),
    ],
)
def test_a_board_that_names_no_game_belongs_to_the_one_on_the_table(text, on_table, rules):
    assert read_record(text, on_table=on_table).to_game().rules == rules


def test_a_slip_is_named_whatever_game_is_on_the_table():
    for game in ("bakers", "klondike"):
        with pytest.raises(InputError, match="AD is missing"):
            read_record(FRESH.replace(" AD", ""), on_table=rules_for(game))


def test_a_klondike_deal_with_no_marks_has_its_covered_cards_face_down():
    unmarked = re.sub("[<>]|Redeals.*\n", "", KLONDIKE)
    assert write_board(read_game(unmarked).position) == KLONDIKE


@pytest.mark.parametrize("game", GAMES)
def test_one_line_of_cards_is_a_deck_in_dealing_order(game):
    text = f"Game: {game}\n" + ", ".join(map(card_text, shuffled(9, GAMES[game].deck)))
    assert write_board(read_game(text).position) == write_board(deal(rules_for(game), 9))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", ["24", "№11982", FORMS["russian ranks"](BARE)], ids=len)
def test_the_encoding_is_found_in_texts_with_few_letters(text, encoding):
    assert read_game(text.encode(encoding)).position == read_game(text).position


REFUSED_PUBLIC_BOARDS = {
    "24-with-7-cols.board": "the number of columns is 7",
    "24-with-stray-d-char.board": "'d' is not a card",
    "24-with-stray-d-char-in-freecells.board": "'d' is not a card",
    "624-missing-cards.board": "5H is missing",
    "624-with-dup-card.board": "KC is there twice, and 6H is missing",
    "624-invalid-foundations-line.board": "'zzz' is not a foundation",
}


@needs_public_files
@pytest.mark.parametrize("path", sorted(PUBLIC.glob("boards/*")), ids=lambda path: path.name)
def test_published_boards(path):
    if cause := REFUSED_PUBLIC_BOARDS.get(path.name):
        with pytest.raises(InputError, match=cause):
            read_game(path.read_bytes())
        return
    written = re.findall(r"\b[2-9ATJQK][CDHS]\b", path.read_text("utf-8").replace("10", "T"))
    position = read_game(path.read_bytes()).position
    assert " ".join(shown(position, key) for key in "abcd12345678").split() == written
