"""Tells titles and comments, which are skipped, from data, in which a slip must be reported."""

import re

from solitaire_qt.engine.games import OPTION_VALUES, option_text
from solitaire_qt.engine.notation.moves import find_move
from solitaire_qt.engine.notation.words import (
    find_card,
    is_deal_number,
    is_gap,
    is_unknown_card,
    split_words,
)

# The number of a line: `1:`, `1.`, `1)`, `Column 1:`, `Row 1:`.
LABEL = re.compile(r" *(?:(?P<kind>col(?:umn)?|row) *)?(?P<number>[0-9]{1,6})[:.)]", re.I)

_COMMENT = re.compile(r"#|//")
_NUMBERED_DEAL = re.compile(r"""[ ,;"]*(?:deal|game) *:[ ,;"]*(?:ms *)?#(?= *[0-9])""", re.I)
_DEAL_WORDS = re.compile(
    r"(?<![^\W\d])(?:ms|microsoft|free ?cell|game|deal|number|solution|игра|расклад)(?![^\W\d])",
    re.I,
)
_DEAL_IN_TITLE = re.compile(r"(?:#|\b(?:deal|game|ms|расклад) )([0-9]{1,10})\b(?![ ,.][0-9])", re.I)
_COLUMN_NUMBERS = re.compile(r"\W*+1\W++2\W++3\W++4(?:\W++[0-9]{1,2})*+\W*+")
_MOVE_COUNT = re.compile(r" *[0-9]+ (?:moves|ход\w*)\W*", re.I)
_RULE = re.compile(r"\w *= *\w")
_PLAIN_WORD = re.compile(r"\W*[^\W\d_]+(?:-[^\W\d_]+)?\W*")
_SPOKEN_WORD = re.compile(r"[^\W\d_]{3}")


def without_comment(text: str) -> str:
    deal_sign = _NUMBERED_DEAL.match(text)
    comment = _COMMENT.search(text, deal_sign.end() if deal_sign else 0)
    return text[: comment.start()] if comment else text


def is_decoration(text: str) -> bool:
    """Whether the line is a ruler, the numbers over the columns, or the fence of a code block."""
    plain = text.strip()
    is_ruler = len(plain) > 1 and not plain.strip("-=*_~+| ")
    return is_ruler or plain.startswith("```") or _COLUMN_NUMBERS.fullmatch(plain) is not None


def is_card(word: str) -> bool:
    return find_card(word.strip("<>")) is not None or is_unknown_card(word)


def is_prose(text: str) -> bool:
    label = LABEL.match(text)
    words = [word for word in split_words(text[label.end() if label else 0 :]) if not is_gap(word)]
    if len(words) <= 2 and all(len(word) <= 2 for word in words):
        return _DEAL_WORDS.search(text) is not None  # too short to tell, but for `MS 90`
    is_data = list(map(_is_data, words))
    if all(is_data[:2]) or _looks_like_rule(text):
        return False
    return sum(is_data) * 2 <= len(words) - is_data[0]


def _is_data(word: str) -> bool:
    return is_card(word) or find_move(word) is not None


def _looks_like_rule(text: str) -> bool:
    """`Draw: 3` is not how a rule is written, but skipping it would change the game."""
    name, value, *_ = *split_words(text.lower().replace(":", " ")), "", ""
    return bool(_RULE.search(text)) or value in map(option_text, OPTION_VALUES.get(name, ()))


def is_surely_title(text: str) -> bool:
    """A board that loses a line lacks cards; a list of moves would just be another list."""
    return bool(_SPOKEN_WORD.search(text) or _DEAL_WORDS.search(text) or deal_in(text))


def is_remark(text: str) -> bool:
    """Prose below the top, where `Redals: 1` is more likely a mistyped heading."""
    value = text.partition(":")[2].strip()
    is_setting = value.isdecimal() or value == "unlimited"
    words = split_words(text)
    data = sum(map(_is_data, words))
    is_spoken = data * 3 <= len(words) and _SPOKEN_WORD.search(text) is not None
    is_wordy = is_spoken or sum(word[0].isalpha() and not _is_data(word) for word in words) > 2
    # Other programs' moves, such as `DR2 WD NEW`, have few words that a sentence could have.
    plain = sum(bool(_PLAIN_WORD.fullmatch(word)) and not word.isupper() for word in words)
    is_language = is_wordy and plain * 4 >= len(words)
    return (is_language and not is_setting and is_prose(text)) or bool(_MOVE_COUNT.fullmatch(text))


def is_sentence(text: str) -> bool:
    """A remark that cannot be just one mistyped move."""
    return (len(split_words(text)) > 1 or not text.rstrip()[-1:].isalnum()) and is_remark(text)


def deal_in(text: str) -> str | None:
    """The number in a line that says no more than `617`, `MS #617` or `FreeCell game 617`."""
    rest = _DEAL_WORDS.sub("", text).lstrip(" :-").rstrip(" :.")
    return rest if is_deal_number(rest) else None


def deal_mentioned_in(text: str) -> str | None:
    """The number in a title such as `Solution to game #617, by Ann`."""
    numbers = _DEAL_IN_TITLE.findall(text)
    return numbers[0] if len(numbers) == 1 else None
