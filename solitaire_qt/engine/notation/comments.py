"""A record's comments, which hold its notes, its marks and its branches."""

import re
from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from operator import itemgetter

from solitaire_qt.engine.errors import IllegalMoveError, InputError, Problem
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.notation.outline import MAX_MOVES, is_semicolon_comment, spell_move
from solitaire_qt.engine.notation.prose import is_decoration
from solitaire_qt.engine.notation.words import Line, Word, split_words
from solitaire_qt.engine.notation.writing import BRANCH, MARK
from solitaire_qt.engine.tree import Node
from solitaire_qt.engine.unknown import showing

_COMMENT = re.compile(r"(?:#(?![0-9])|//).*")  # `#617` is a deal's number
_BRANCH = re.compile(rf"{BRANCH} ([0-9]{{1,6}}):([^#]*)(#.*)?")
_SIGN = re.compile("^(?:#+|//+|;+) ?")


def comments_in(lines: Iterable[Line]) -> Iterator[Line]:
    """Each comment as it was written, with the sign that begins it."""
    for number, text in lines:
        if is_semicolon_comment(text):
            yield Line(number, text.strip())
        elif comment := _COMMENT.search(text):
            yield Line(number, comment[0].rstrip())


def has_branches(comments: Iterable[Line]) -> bool:
    return any(_BRANCH.fullmatch(line.text) for line in comments)


def annotate(game: Game, move_lines: Sequence[int], comments: Sequence[Line]) -> None:
    """Put the comments in the game's tree. Each is about the last move written before it.

    `move_lines` has the line on which each of the game's actions is written. Raises `InputError`.
    """
    line = game.node.path()  # the latest one written, from which a branch leaves
    firsts = [line[game.moves_at(cursor) + 1] for cursor in range(len(move_lines))]
    node, notes, room = line[0], dict[Node, list[str]](), MAX_MOVES - len(move_lines)
    moves: list[tuple[int, Node | str]] = list(zip(move_lines, firsts, strict=True))
    for number, item in merge(moves, comments, key=itemgetter(0)):
        if isinstance(item, Node):
            node = item
        elif item == MARK:
            node.is_marked = True
        elif branch := _BRANCH.fullmatch(item):
            words = [Word(number, word) for word in split_words(branch[2])]
            if (room := room - len(words)) < 0:
                raise InputError(Problem.TOO_MANY_MOVES)
            if not 1 <= (first := int(branch[1])) <= len(line):
                raise InputError(Problem.NO_SUCH_BRANCH, number, number=first)
            del line[first:]
            for word in words:
                line.append(_play(game, line[-1], word))
            node = line[-1]
            notes.setdefault(node, []).extend(_note_lines(branch[3]) if branch[3] else ())
        else:
            notes.setdefault(node, []).extend(_note_lines(item))
    for node, texts in notes.items():
        node.note = "\n".join(texts)


def _note_lines(comment: str) -> list[str]:
    """A comment's text, unless it is a ruler such as `#-----`."""
    is_ruler = not comment.startswith("# ") and is_decoration(comment.lstrip("#/;"))
    return [] if is_ruler else [_SIGN.sub("", comment)]


def _play(game: Game, node: Node, word: Word) -> Node:
    if showing(node.position, game.unknown):
        raise InputError(Problem.TURNS_UNKNOWN, word.line, number=node.number, word=node.word)
    text = spell_move(word, game.rules.columns == 10).text
    try:
        return node.after(read_move(node.position, text))
    except IllegalMoveError as error:
        number, why = node.number + 1, error.refusal
        raise InputError(
            Problem.ILLEGAL_MOVE, word.line, number=number, word=text, why=why
        ) from None
