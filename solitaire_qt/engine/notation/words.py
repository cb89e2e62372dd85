"""Text as people really save and type it, down to single cards, rules and deal numbers."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solitaire_qt.engine.cards import ACE, DECK, KING, RANKS, SUITS, Card, rank_of, suit_of
from solitaire_qt.engine.dealing import LAST_DEAL
from solitaire_qt.engine.errors import InputError, Problem
from solitaire_qt.engine.games import GAMES, rules_for
from solitaire_qt.engine.rules import Rules

MAX_BYTES = 2**20
SUIT_SIGNS = "♣♦♥♠"

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1251")
_TIDY = str.maketrans(
    {
        **{chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)},  # full-width forms
        **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
        **dict(zip("♧♢♡❤♤", "♣♦♥♥♠", strict=True)),
        **dict.fromkeys("‐‑‒–—−", "-"),
        # Emoji selectors, invisible marks, and the end-of-file mark of DOS.
        **dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"),
        "№": "#",
    }
)
# Russian letters that look like Latin ones, and can mean nothing else in a card or a move.
_LOOK_ALIKES = str.maketrans("АКНСакнс", "AKHCakhc")
_WORD = re.compile(r"""[^\s,;|"'“”‘’«»`]+""")
_GAP = re.compile(r"-+|[*._]")
_UNKNOWN_CARD = re.compile(r"[?xXхХ]{1,3}|\*\*|__|\[\]|\?\w?|\w\?")
_DEAL = re.compile(r"(?:#|no\.?)? *([0-9]{1,10}|[1-9][0-9]{0,2}(?:[ ,.'’_][0-9]{3}){1,3})", re.I)
_GAME_NAMES = {game.replace("-", ""): game for game in GAMES} | {
    "bakersgame": "bakers",
    "seahaventowers": "seahaven",
    "свободнаяячейка": "freecell",
    "пасьянсбейкера": "bakers",
    "хамелеон": "chameleon",
    "канзас": "kansas",
    "кэнфилд": "canfield",
    "необычныйсклад": "storehouse",
    "герцог": "duchess",
    "косынка": "klondike",
    "восемьсвободных": "eight-off",
    "башнисихейвен": "seahaven",
    "сорокразбойников": "forty-thieves",
    "юкон": "yukon",
    "скорпион": "scorpion",
    "паук": "spider",
    "простофилясимон": "simple-simon",
}

LATIN_RANKS = {
    text: rank
    for rank, letter in enumerate(RANKS)
    for text in (letter, str(rank + 1), f"{rank + 1:02}")
}
# The Russian ace, Т, looks like the Latin ten, so these count only beside a suit sign.
RUSSIAN_RANKS = {"Т": ACE, "В": KING - 2, "Д": KING - 1, "К": KING}


class Word(NamedTuple):
    line: int
    text: str


class Line(NamedTuple):
    number: int  # 0: it stands for no one line of the file
    text: str

    @property
    def words(self) -> list[str]:
        return split_words(self.text) if self.text else []


def _spellings(card: Card) -> list[str]:
    sign = SUIT_SIGNS[suit_of(card)]
    latin = [text for text, rank in LATIN_RANKS.items() if rank == rank_of(card)]
    either = latin + [text for text, rank in RUSSIAN_RANKS.items() if rank == rank_of(card)]
    pairs = [(text, SUITS[suit_of(card)]) for text in latin] + [(text, sign) for text in either]
    words = [spelling for rank, suit in pairs for spelling in (rank + suit, suit + rank)]
    return [*words, card_sign(card)]


def card_sign(card: Card) -> str:
    """The card as one Unicode character. Each suit there has a knight above its jack."""
    rank = rank_of(card)
    return chr(ord("🃑") - 16 * suit_of(card) + rank + (rank >= KING - 1))


def latinised(word: str) -> str:
    return word if word.isascii() else word.translate(_LOOK_ALIKES)


_CARDS = {latinised(spelling): card for card in DECK for spelling in _spellings(card)}


def text_lines(data: str | bytes) -> list[Line]:
    """The lines of a text, or of a file in any common encoding, as they were written."""
    size = len(data)
    if isinstance(data, str) and size <= MAX_BYTES:
        size = len(data.encode(errors="replace"))
    if size > MAX_BYTES:
        raise InputError(Problem.TOO_BIG)
    text = (data if isinstance(data, str) else _decode(data)).rstrip("\0")
    if "\0" in text:
        raise InputError(Problem.NOT_TEXT)
    return numbered(text)


def _decode(data: bytes) -> str:
    import chardet  # slow to load, and the start of the window reads no file

    found = chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS, no_match_encoding="utf-8"
    )
    return data.decode(found["encoding"] or "utf-8", "replace")


def numbered(text: str) -> list[Line]:
    return [Line(number, line) for number, line in enumerate(text.splitlines(), start=1)]


def tidied(lines: Iterable[Line]) -> list[Line]:
    """The lines with their look-alike signs made plain."""
    return [Line(number, text.translate(_TIDY).expandtabs().rstrip()) for number, text in lines]


def split_words(text: str) -> list[str]:
    return _WORD.findall(text)


def find_words(text: str) -> Iterator[re.Match[str]]:
    return _WORD.finditer(text)


def find_card(word: str) -> Card | None:
    return _CARDS.get(latinised(word).upper())


def read_card(word: str, line: int | None) -> Card:
    if (card := find_card(word)) is None:
        problem = Problem.UNKNOWN_CARD if is_unknown_card(word) else Problem.NOT_A_CARD
        raise InputError(problem, line, word=word)
    return card


def is_unknown_card(word: str) -> bool:
    return _UNKNOWN_CARD.fullmatch(word.strip("<>") or "?") is not None


def is_gap(word: str) -> bool:
    """Whether the word stands where there is no card."""
    return _GAP.fullmatch(word) is not None


def find_rank(word: str) -> int | None:
    return (LATIN_RANKS | RUSSIAN_RANKS).get(latinised(word).upper())


def find_game(text: str) -> str | None:
    """The game whose name, in English or Russian, is all of `text`."""
    return _GAME_NAMES.get(_letters(text))


def games_named_in(text: str) -> list[str]:
    letters = _letters(text)
    return [game for name, game in _GAME_NAMES.items() if name in letters]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def read_deal_number(text: str, line: int | None = None) -> int:
    """A number as people write it: `11982`, `#11982`, `№11982`, `11 982`."""
    match = _match_deal_number(text)
    number = int(re.sub(r"\D", "", match[1])) if match else 0
    if not 1 <= number <= LAST_DEAL:
        raise InputError(Problem.BAD_DEAL, line, word=text.strip())
    return number


def is_deal_number(text: str) -> bool:
    return _match_deal_number(text) is not None


def _match_deal_number(text: str) -> re.Match[str] | None:
    return _DEAL.fullmatch(text.translate(_TIDY).expandtabs().strip(' \r\n,;|"'))


def read_options(texts: Iterable[str], line: int | None = None) -> dict[str, str]:
    """`name=value` pairs, not yet checked against a game."""
    options: dict[str, str] = {}
    joined = "=".join(part.strip() for part in " ".join(texts).lower().split("="))
    for word in split_words(joined):
        name, equals, value = word.partition("=")
        if not (name and equals):
            raise InputError(Problem.NOT_A_RULE, line, word=word)
        if options.setdefault(name, value) != value:
            raise InputError(Problem.RULE_TWICE, line, rule=name)
    return options


def rules_from_text(game: str, *options: str) -> Rules:
    """The game with options such as `draw=3 redeals=1`. Raises `InputError`."""
    return rules_for(game, **read_options(options))
