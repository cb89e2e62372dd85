"""Reads a board, a record, a deal number or a bare list of moves."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from solitaire_qt.engine import dealing
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.errors import InputError, InputMessage, Problem
from solitaire_qt.engine.game import Game
from solitaire_qt.engine.games import FREECELL, GAMES, changed_options, options_of
from solitaire_qt.engine.notation.board import Board, read_board, refuse_unknown_cards
from solitaire_qt.engine.notation.choosing import agree, cells_shown, read_rules
from solitaire_qt.engine.notation.columns import Direction
from solitaire_qt.engine.notation.comments import annotate, comments_in, has_branches
from solitaire_qt.engine.notation.foreign import translated
from solitaire_qt.engine.notation.outline import Outline, moves_in, outline_of
from solitaire_qt.engine.notation.replay import Replay, replay
from solitaire_qt.engine.notation.words import (
    Line,
    Word,
    is_deal_number,
    read_deal_number,
    text_lines,
    tidied,
)
from solitaire_qt.engine.notation.writing import write_board, write_options
from solitaire_qt.engine.position import Position
from solitaire_qt.engine.rules import Rules
from solitaire_qt.engine.unknown import showing

# What says that a board is of another game, rather than that it has a slip.
_MISFITS = (
    *(Problem.COLUMN_COUNT, Problem.COLUMN_COUNT_OR_ROWS, Problem.FOREIGN_HEADING),
    *(Problem.CELL_COUNT, Problem.NO_BASE, Problem.GAME_IN_TITLE),
)
_LONGEST_BOARD = 20_000  # characters; a longer text is not tried as every game in turn


class Record(NamedTuple):
    """A text's start, and its main line as far as that is legal."""

    start: Position
    deal: int | None
    unknown: frozenset[Card]  # the cards of the start that stand in for `??`
    moves: list[Word]
    replay: Replay
    comments: list[Line]
    error: InputError | None
    warnings: list[InputMessage]

    def to_game(self) -> Game:
        """The game after the main line, with its notes and branches. Raises `InputError`."""
        if self.error:
            raise self.error
        game = Game(self.start, self.deal, self.unknown)
        for moves in self.replay.actions():
            game.act(moves)
        if self.comments:
            annotate(game, [word.line for word in self.moves], self.comments)
        return game

    def refuse_unnamed_cards(self, *, but_last: bool = False) -> None:
        """Raise `InputError` if a move turns up an unknown card."""
        step: Replay | None = self.replay if self.unknown else None
        turned = 0
        while step:
            turned = step.played if showing(step.position, self.unknown) else turned
            step = step.earlier
        if turned and not (but_last and turned == len(self.moves)):
            line, word = self.moves[turned - 1]
            raise InputError(Problem.TURNS_UNKNOWN, line, number=turned, word=word)


def read_game(text: str | bytes, *, takes_unknown: bool = False) -> Game:
    """The game in a board or a record, after its moves. Raises `InputError`.

    A board with `??` is refused, unless the caller `takes_unknown` and minds `Game.unknown`.
    """
    return read_record(text, takes_unknown=takes_unknown).to_game()


def deal_number_in(text: str | bytes) -> int | None:
    """The number, if the text has nothing else. Raises `InputError`."""
    filled = (line for line in tidied(text_lines(text)) if line.text)
    line, more = next(filled, None), next(filled, None)
    return read_deal_number(line.text) if line and not more and is_deal_number(line.text) else None


def read_record(
    text: str | bytes,
    *,
    game: str | None = None,
    deal: int | None = None,
    options: Mapping[str, str] | None = None,
    layout: Direction | None = None,
    on_table: Rules | None = None,
    takes_unknown: bool = False,
) -> Record:
    """`game`, `deal` and `options` add to what the text says, and may not contradict it.

    `layout` is the answer to `Problem.ROWS_OR_COLUMNS`. A board that names no game belongs to
    the one `on_table` if it fits that, else to FreeCell, else to the only game that it fits.
    """
    lines = text_lines(text)
    source = translated(tidied(lines))
    outline = outline_of(source.lines, deal)
    if not takes_unknown:
        refuse_unknown_cards(outline)
    layout = _read_layout(outline) or layout
    reader = _Reader(outline, list(comments_in(lines)), game, deal, options or {}, layout)
    likely = source.likely or FREECELL
    if not outline.has_board or "game" in outline.headings:
        return reader.record(likely)
    # Another program's file is of its own game, but may not say how the stock is drawn.
    if on_table and source.likely and not (on_table.game == likely.game and likely.has_waste):
        on_table = None
    if on_table and game not in (None, on_table.game):
        on_table = None
    return reader.nameless_board(likely, on_table, is_guess=source.is_guess)


@dataclass
class _Reader:
    """A text and the flags that came with it, to be read by one set of rules or another."""

    outline: Outline
    comments: list[Line]
    game: str | None
    deal: int | None
    options: Mapping[str, str]
    layout: Direction | None

    def nameless_board(self, likely: Rules, on_table: Rules | None, *, is_guess: bool) -> Record:
        """The first reading with no fault. With none, the fault of the game that fits best."""
        usual = [likely]
        if on_table and on_table != likely:
            # With other columns than usual, blank lines would be taken for empty ones.
            usual.insert(on_table.columns != GAMES[on_table.game].columns, on_table)
        # More cells than usual are Eight Off's before they are a house rule.
        cells = len(line.words) if (line := self.outline.headings.get("freecells")) else 0
        has_more_cells = cells > max(FREECELL.cells, *(each.cells for each in usual))
        if has_more_cells and not is_guess and (only := self._only_game()):
            return self.record(only, is_guess=True)

        failures: list[Record | InputError] = []
        for rules in usual:
            try:
                is_unusual = rules is on_table and bool(changed_options(rules))
                record = self.record(rules, is_guess=is_guess or is_unusual)
            except InputError as error:
                if error.problem is Problem.ROWS_OR_COLUMNS:
                    raise
                failures.append(error)
                continue
            if not record.error:
                return record
            failures.append(record)
        failure = min(failures, key=_is_of_another_game)
        if isinstance(failure, Record):
            return failure
        if not self._could_be(likely, self.layout) and (only := self._only_game()):
            return self.record(only, is_guess=True)
        raise failure

    def _only_game(self) -> Rules | None:
        """The game whose usual rules could have led to the board. Raises if several could."""
        games = [rules for rules in GAMES.values() if self._could_be(rules, self.layout)]
        if len(games) > 1:
            names = ", ".join(rules.game for rules in games)
            raise InputError(Problem.SEVERAL_GAMES, choices=names)
        return games[0] if games else None

    def _could_be(self, usual: Rules, layout: Direction | None) -> bool:
        is_too_long = sum(len(line.text) + 1 for line in self.outline.body) > _LONGEST_BOARD
        if self.game or is_too_long or cells_shown(self.outline) not in (None, usual.cells):
            return False
        try:
            rules, _ = read_rules(self.outline, None, self.options, usual)
            return read_board(self.outline, rules, layout).could_follow_deal
        except InputError as error:
            is_open = error.problem is Problem.ROWS_OR_COLUMNS
            return is_open and any(self._could_be(usual, each) for each in Direction)

    def record(self, likely: Rules, *, is_guess: bool = False) -> Record:
        """The text by its own rules, which are the `likely` ones where it says nothing."""
        rules, warnings = read_rules(self.outline, self.game, self.options, likely)
        are_cells_unsaid = "cells" in rules.options and "cells" not in self.options
        if is_guess and (not self.game or are_cells_unsaid):
            assumed = write_options(options_of(rules))
            problem = Problem.RULES_ASSUMED if assumed else Problem.GAME_ASSUMED
            warnings.append(InputMessage(problem, game=rules.game, rules=assumed))
        board, deal = self._start(rules)
        lines = board.moves + self.outline.moves
        moves, remarks = moves_in(lines, ten_columns=rules.columns == 10)
        if heading := self.outline.headings.get("moves"):
            warnings += _skipped([line for line in remarks if line.number >= heading.number], moves)
        words, is_ours = [word.text for word in moves], has_branches(self.comments)
        played = replay(board.position, words, is_literal=is_ours)
        error, warnings = _illegal_move(played, moves), board.warnings + warnings
        record = Record(
            board.position, deal, board.unknown, moves, played, self.comments, error, warnings
        )
        record.refuse_unnamed_cards(but_last=True)
        return record

    def _start(self, rules: Rules) -> tuple[Board, int | None]:
        deal = self.deal
        if line := self.outline.headings.get("deal"):
            deal = agree("deal ", read_deal_number(line.text, line.number), deal, line.number)
        if not self.outline.has_board:
            if deal is None:
                raise InputError(Problem.NO_START)
            return Board(dealing.deal(rules, deal), [], []), deal
        board = read_board(self.outline, rules, self.layout)
        if deal is None:
            return board, None
        start = dealing.deal(rules, deal)
        # As text, which does not tell twins apart. The number names any unknown card.
        written, dealt = write_board(board.position, board.unknown), write_board(start)
        if len(written) != len(dealt) or any(
            sign not in (other, "?") for sign, other in zip(written, dealt, strict=True)
        ):
            raise InputError(Problem.NOT_THAT_DEAL, line.number if line else None, deal=deal)
        return Board(start, board.moves, board.warnings), deal


def _is_of_another_game(failure: Record | InputError) -> bool:
    return isinstance(failure, InputError) and failure.problem in _MISFITS


def _skipped(remarks: list[Line], moves: list[Word]) -> list[InputMessage]:
    """Prose after `Moves:` may be moves in another notation, so it is never skipped silently."""
    if not remarks:
        return []
    first = remarks[0]
    if not moves:
        raise InputError(Problem.NOT_A_MOVE, first.number, word=first.words[0])
    return [InputMessage(Problem.REMARK_SKIPPED, first.number, word=first.text.strip())]


def _illegal_move(played: Replay, moves: list[Word]) -> InputError | None:
    if not played.refusal:
        return None
    line, word = moves[played.played]
    number = played.played + 1
    return InputError(Problem.ILLEGAL_MOVE, line, number=number, word=word, why=played.refusal)


def _read_layout(outline: Outline) -> Direction | None:
    if not (line := outline.headings.get("layout")):
        return None
    try:
        return Direction(" ".join(line.words).lower())
    except ValueError:
        raise InputError(Problem.BAD_LAYOUT, line.number, word=line.text.strip()) from None
