"""Why a move or a text is refused.

Each code's value is its English sentence, which is also the key to its translations.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from solitaire_qt.engine.cards import Card, card_text


class Refused(StrEnum):
    """The kinds of refusal of a move."""

    NO_SUCH_PILE = "This game has no such pile."
    NO_UNDO = "This game is being played with no undo, so no move can be taken back."
    NO_CARD = "There is no card there to move."
    TOO_FEW_CARDS = "That pile does not have so many cards."
    FACE_DOWN = "A face-down card cannot move."
    COVERED = "Only the top card of that pile can move."
    SAME_PILE = "The card is already there."
    NOT_A_TARGET = "No card can be put there."
    NOT_A_RUN = "Those cards are not a run, so they cannot move together."
    MIXED_SUITS = "Only a run of one suit can move together."
    ONE_AT_A_TIME = "Only one card at a time can go there."
    CELL_TAKEN = "That cell is taken."
    TAKES_NOTHING = "No card can go on {other}."
    WRONG_RANK = "{card} cannot go on {other}, which takes only the next rank down."
    WRONG_RANK_AND_COLOUR = (
        "{card} cannot go on {other}, which takes only the next rank down, in the other colour."
    )
    WRONG_COLOUR = "{card} cannot go on {other}: colours must alternate."
    WRONG_SUIT = "{card} cannot go on {other}: suits must match."
    NOT_NEXT = "{card} cannot go up yet: the foundation needs {other}."
    WRONG_FOUNDATION = "{card} belongs on the foundation of its own suit."
    WHOLE_SUITS_ONLY = "No single card goes up: a whole suit, king to ace, goes by itself."
    STAYS_UP = "A card on a foundation stays there."
    COLUMNS_ONLY = "A card from a foundation can only go to a column."
    NEEDS_SUIT = "Name the foundation's suit, as in h3s."
    NO_ROOM = "Only {limit} cards can move at once: free a cell or a column."
    ROOM_FOR_ONE = "Only one card can move at once: free a cell or a column."
    FEW_CELLS = "Only {limit} cards can move at once: free a cell."
    NO_CELL = "Only one card can move at once: free a cell."
    FEW_COLUMNS = "Only {limit} cards can move at once: empty a column."
    NO_COLUMN = "Only one card can move at once: empty a column."
    WHOLE_ONLY = "Only a whole column can move to another."
    WHOLE_OR_TOP_ONLY = "Only a whole column or its top card can move."
    KINGS_ONLY = "An empty column takes only a king."
    WASTE_ONLY = "An empty column takes only the top card of the waste."
    FAN_ONLY = "While the fans have cards, an empty column takes only one of them."
    BASE_FIRST = "First put the top card of a fan on a foundation: it sets the base rank."
    NO_REDEAL = "No redeals are left."
    NOWHERE_TO_GO = "{card} has nowhere to go."
    NOT_SAFE_YET = "{card} may still be needed on the table. Drag it to send it up all the same."
    NONE_SAFE = "No card can go up safely."
    NOTHING_TO_DRAW = "The stock and the waste are empty."
    NOTHING_TO_DEAL = "The stock is empty."
    FILL_COLUMNS = "Put a card in every empty column before you deal."
    NAME_CARD = "First say which card has been turned up."


LACKS_OF_ROOM = (
    *(Refused.NO_ROOM, Refused.FEW_CELLS, Refused.FEW_COLUMNS),
    *(Refused.ROOM_FOR_ONE, Refused.NO_CELL, Refused.NO_COLUMN),
)


class Refusal(NamedTuple):
    """Why a move is refused, with the cards and the number that its sentence names."""

    kind: Refused
    card: Card = 0
    other: Card = 0
    limit: int = 0

    def sentence(
        self, translate: Callable[[str], str] = str, name: Callable[[Card], str] = card_text
    ) -> str:
        template = translate(self.kind.value)
        return template.format(card=name(self.card), other=name(self.other), limit=self.limit)


class IllegalMoveError(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.sentence()


class Problem(StrEnum):
    AT_LINE = "line {line}: {cause}"
    TOO_BIG = "the input is larger than 1 MB"
    TOO_MANY_MOVES = "there are more than 100,000 moves"
    NOT_TEXT = "this is not a text file"
    NO_START = "there is neither a board nor a deal number"
    UNKNOWN_GAME = "'{word}' is not a game; the games are {choices}"
    GAME_IN_TITLE = "to read this as {game}, write the line 'Game: {game}'"
    SEVERAL_GAMES = "the board fits several games ({choices}); name one in a 'Game:' line"
    UNKNOWN_RULE = "'{word}' is not a rule of {game}; its rules are {choices}"
    NO_RULES = "'{word}' is not a rule of {game}, which has none to set"
    NOT_A_RULE = "'{word}' is not a rule; write name=value"
    BAD_RULE_VALUE = "{rule} cannot be '{word}'; it can be {choices}"
    RULE_TWICE = "{rule} is given two different values"
    BAD_DEAL = "'{word}' is not a deal number from 1 to 8589934591"
    CONTRADICTION = "the file says {written}, but {asked} was asked for"
    NOT_THAT_DEAL = "the board is not deal {deal}"
    UNKNOWN_HEADING = "'{word}:' is not a line of a board or a record"
    REPEATED_HEADING = "there is a second '{word}:' line"
    FOREIGN_HEADING = "{game} has no '{word}:' line; name the game in a 'Game:' line"
    NOT_A_CARD = "'{word}' is not a card"
    UNKNOWN_CARD = "the board has unknown cards, and this needs every card, face-down ones too"
    UNKNOWN_FACE_UP = "a card that lies face up cannot be unknown; name it"
    TURNS_UNKNOWN = "move {number}, '{word}', turns up an unknown card; name it in the board"
    UNKNOWN_COUNT = "{found} cards are unknown, but {expected} are missing: {missing}"
    NOT_A_RANK = "'{word}' is not a rank"
    NOT_A_FOUNDATION = "'{word}' is not a foundation; write them as H-0 C-A D-5 S-T"
    FOUNDATION_TWICE = "'{word}' gives a foundation for the second time"
    NOT_A_MOVE = "'{word}' is not a move"
    ILLEGAL_MOVE = "move {number}, '{word}', is illegal. {why}"
    COLUMN_COUNT = "the number of columns is {found}, but {game} has {expected}"
    UNCLEAR_BLANKS = "too many blank lines to tell the empty columns; start each column with ':'"
    ROWS_OR_COLUMNS = (
        "the lines could be rows or columns; add the line 'Layout: rows' or 'Layout: columns'"
    )
    COLUMN_COUNT_OR_ROWS = (
        "the number of columns is {found}, but {game} has {expected}; "
        "if the lines are rows, write '-' in each gap and add the line 'Layout: rows'"
    )
    UNCLEAR_ROWS = "the rows do not line up in unbroken columns; write '-' in each gap"
    BAD_LAYOUT = "'{word}' is not a layout; write 'Layout: rows' or 'Layout: columns'"
    FAN_COUNT = "the number of 'Reserve:' lines is {found}, but {game} has {expected}"
    CELL_COUNT = "too many cards in the free cells: these rules allow {expected}"
    NO_BASE = "the base rank is missing; add a line such as 'Base: 7'"
    FIXED_BASE = "the base rank of {game} is always {expected}"
    BAD_REDEALS = "'{word}' redeals cannot be left: the rules give {expected}"
    MISPLACED_FACE_DOWN = "'{word}' cannot be face down there"
    UNFILLED_COLUMN = "a column cannot be empty while the reserve has cards"
    PART_OF_A_SUIT = "'{word}' cannot be a foundation of {game}, where only whole suits go up"
    TWICE = "{twice} is there twice"
    MISSING = "{missing} is missing"
    MANY_MISSING = "{missing} are missing"
    TWICE_AND_MISSING = "{twice} is there twice, and {missing} is missing"
    MANY_WRONG = "there twice: {twice}; missing: {missing}"
    WRONG_TWINS = "there too often: {twice}; missing: {missing}"
    WRONG_SUITS = "with suits={expected} the suits are {choices}, but the board has {found}"
    NOT_OUR_RULES = "this KPatience game was played by custom rules that no game here has"
    NO_SUCH_BRANCH = "a branch cannot begin at move {number}: the line before it is too short"
    DAMAGED_FILE = "this {program} file is damaged, or of a kind that cannot be read"
    NOT_ONE_MOVE = "this position is not one move after the one before it"
    # These are warnings.
    READ_AS_ROWS = "the lines were read as rows, as they look on the table"
    FEWER_CELLS = "the game is played with the {found} free cells that the board shows"
    RULES_ASSUMED = "the file does not give the rules, so it was read as {game} with {rules}"
    GAME_ASSUMED = "the file does not name its game, and was read as {game}"
    ALL_FACE_UP = "no card is marked as face down, like <4C>, so all were read as face up"
    REMARK_SKIPPED = "'{word}' was skipped as a remark, not read as moves"


class InputMessage:
    """Something to tell the player about a text."""

    def __init__(self, problem: Problem, line: int | None = None, **fields: object) -> None:
        self.problem = problem
        self.line = line
        self.fields = fields

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        fields = {
            name: value.sentence(translate) if isinstance(value, Refusal) else _excerpt(value)
            for name, value in self.fields.items()
        }
        whole = {"choices": self.fields.get("choices")}  # our own words are not cut short
        cause = translate(self.problem.value).format(**fields | whole)
        if not self.line:
            return cause
        return translate(Problem.AT_LINE.value).format(line=self.line, cause=cause)

    def __str__(self) -> str:
        return self.sentence()


class InputError(InputMessage, ValueError):
    """A board, a record, a rule or a deal number that cannot be read."""


def _excerpt(value: object, limit: int = 80) -> str:
    """The user's own words, cut short and with nothing that a terminal would obey."""
    text = str(value)
    shown = "".join(sign if sign.isprintable() else "?" for sign in text[:limit])
    return shown + "…" * (len(text) > limit)
