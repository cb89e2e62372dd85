"""A model for any rules at all, which asks the engine for every move.

It is some hundreds of times slower than the other models, and serves only the rules that none of
them covers. No game or house rule on offer needs it.
"""

from itertools import pairwise

from solitaire_qt.engine import Move, Position, Rules, legal_moves
from solitaire_qt.engine.assist.automatic import action_steps
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.piles import STOCK
from solitaire_qt.solver.lines.plays import play_of
from solitaire_qt.solver.search.model import KEY_WORDS, Model

_WORD_BITS = 63
_END_OF_PILE = b"\xff"
_NO_BASE = 13


class GeneralModel(Model):
    """A slow model whose key is the whole position, and whose depth is the number of moves."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(KEY_WORDS)
        self._rules = rules
        self._length = 1 + rules.columns + len(rules.piles) + len(rules.deck)  # in bytes
        self._moves: list[Move] = []

    def set_up(self, position: Position) -> list[tuple[int, int]]:
        self._position = position
        self._pack()
        return []

    def list_moves(self) -> int:
        position = self._parent = self._position
        # While the stock still deals to the columns, it matters which empty one is filled.
        has_row_to_deal = self._rules.deals_to and position.cards(STOCK)
        self._moves = legal_moves(position) if has_row_to_deal else distinct_moves(position)
        self.effort += len(self._moves)
        return len(self._moves)

    def make_move(self, index: int) -> int:
        steps = action_steps(self._parent, [self._moves[index]], automatic=True)
        if self.trace is not None:
            self.trace.extend(play_of(step.before, step.move) for step in steps)
        self._position = steps[-1].after
        self._pack()
        return 1

    def is_goal(self) -> bool:
        return self._position.is_won

    def is_hopeless(self) -> bool:
        return False

    def rate(self, depth: int) -> None:
        position, rules = self._position, self._rules
        pairs = (pair for pile in rules.column_piles for pair in pairwise(position.cards(pile)))
        disorder = sum(
            (not rules.fits(card, under)) + (card not in rules.joining[under])
            for under, card in pairs
        )
        waiting = sum(len(position.cards(pile)) for pile in rules.stock_piles + rules.reserve_piles)
        waiting += sum(map(position.face_down, rules.column_piles))
        room = len(position.free_cells) + 2 * len(position.empty_columns)
        self.stage, self.other_stage = position.cards_up, len(rules.deck) - waiting
        self.cost = 16 * (depth + 3 * disorder + 2 * waiting - 2 * room)

    def _pack(self) -> None:
        position, rules = self._position, self._rules
        base = _NO_BASE if position.base is None else position.base
        piles = b"".join(bytes(position.cards(pile)) + _END_OF_PILE for pile in rules.piles)
        data = bytes([base, *map(position.face_down, rules.column_piles)]) + piles
        number = (position.redeals_left or 0) << 8 * self._length | int.from_bytes(data)
        shifts = range(0, KEY_WORDS * _WORD_BITS, _WORD_BITS)
        self.key.words = [number >> shift & (1 << _WORD_BITS) - 1 for shift in shifts]

    def unpack(self) -> None:
        rules = self._rules
        number = sum(word << _WORD_BITS * index for index, word in enumerate(self.key.words))
        redeals, rest = divmod(number, 1 << 8 * self._length)
        data = rest.to_bytes(self._length)
        piles = data[1 + rules.columns :].split(_END_OF_PILE)
        self._position = Position.build(
            rules,
            dict(zip(rules.piles, piles, strict=False)),
            base=None if data[0] == _NO_BASE else data[0],
            redeals_left=None if rules.redeals is None else redeals,
            face_down=data[1 : 1 + rules.columns],
        )
