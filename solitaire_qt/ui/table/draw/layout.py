"""Where piles and cards go on a table of a given size. Geometry only."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solitaire_qt.engine import Pile, PileKind, Position, Rules
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.rules import Spread, Together
from solitaire_qt.ui.art.deck import DeckStyle

# Lengths across are in card widths; lengths down are in card heights.
MARGIN = 0.1
NARROWEST_GAP, WIDEST_GAP = 0.08, 0.6
ROW_GAP = 0.12
CAPTION_HEIGHT = 0.23  # unless the text is large
_TALLEST_CAPTION = 0.7
_CAPTION_LETTERS = 13  # the stock's caption is about as long as so many times its type's size
FAN_ACROSS = 0.46
# A column's step is the usual one, or up to the loosest where the table has height to spare.
USUAL_STEP, LOOSEST_STEP = 0.3, 0.8
DEAL_STEP = 0.07  # between the packets of a stock that is dealt to the columns
FACE_DOWN_SHARE, LEAST_FACE_DOWN_SHARE = 0.36, 0.16  # of a step
# The foot of the index strip is blank paper, which a tight fan may cover.
TIGHTEST_SHARE = 0.94
_PACKETS = 5
_RUN_STEPS = 11  # from a king to a two


class _Plan(NamedTuple):
    """The table on a grid: across in slots, down in card heights."""

    slots: float
    places: dict[Pile, tuple[float, float]]
    ring: tuple[float, float] | None
    least_height: float = 0
    footer: float = 0  # the height of a row kept to the bottom, whose places are negative
    suit_step: tuple[float, float] = (0, 0)  # from one finished suit to the next
    least_steps: int = 0  # that the columns are given room for


class Layout(NamedTuple):
    card: QSizeF
    slots: dict[Pile, QRectF]  # where only whole suits go up, the foundations share the first's
    ring: QRectF | None
    floor: float  # columns end above this line
    fan_depth: float  # how far a full fan of the reserve reaches below its slot
    step: float  # between the cards of a column that has room enough
    tightest_step: float
    suit_step: QPointF
    caption_height: int
    gap: float  # between two slots

    def slot(self, pile: Pile) -> QRectF:
        return self.slots[pile if pile in self.slots else Pile(pile.kind)]

    def around(self, piles: Sequence[Pile]) -> QRectF:
        """The slots of piles that stand in a row."""
        return self.slot(piles[0]).united(self.slot(piles[-1]))

    def card_places(self, position: Position, pile: Pile) -> list[QPointF]:
        """The top left corner of each card of a pile."""
        corner, count = self.slot(pile).topLeft(), len(position.cards(pile))
        width, height = self.card.width(), self.card.height()
        if pile.kind is PileKind.COLUMN:
            drops = self._drops(position, pile, self.floor - corner.y() - height)
            return [corner + QPointF(0, drop) for drop in drops]
        if pile.kind is PileKind.RESERVE and position.rules.fans:
            step = self.fan_depth / max(count - 1, 2)
            return [corner + QPointF(0, step * index) for index in range(count)]
        if pile == WASTE:
            buried = max(count - position.rules.draw, 0)
            steps_across = (max(index - buried, 0) for index in range(count))
            return [corner + QPointF(width * FAN_ACROSS * step, 0) for step in steps_across]
        if pile.kind is PileKind.FOUNDATION and position.rules.whole_suits:
            earlier = position.rules.foundation_piles[: pile.number]
            place = sum(bool(position.cards(each)) for each in earlier) if count else 0
            return [corner + self.suit_step * place] * count
        if pile == STOCK and (row := position.rules.deals_to):
            across = QPointF(self.suit_step.x(), 0) / 2
            way = across if across.x() else QPointF(0, height * DEAL_STEP)
            return [corner + way * min(index // row, _PACKETS - 1) for index in range(count)]
        if pile.kind in (PileKind.STOCK, PileKind.RESERVE):
            thickness = QPointF(width, -width) * 0.012
            return [
                corner + thickness * (index // (9 * position.rules.decks)) for index in range(count)
            ]
        return [corner] * count

    def _drops(self, position: Position, pile: Pile, room: float) -> list[float]:
        """How far down a column each card lies. Face-down cards close up before an index hides."""
        hidden = position.face_down(pile)
        step = min(self.step, room / max(_steps(position, pile, FACE_DOWN_SHARE), 1))
        back = step * FACE_DOWN_SHARE
        if hidden and step < self.tightest_step:
            least = _steps(position, pile, LEAST_FACE_DOWN_SHARE)
            step = min(self.tightest_step, room / max(least, 1))
            back = min(back, (room - step * _steps(position, pile, 0)) / hidden)
        return [
            min(index, hidden) * back + max(index - hidden, 0) * step
            for index in range(len(position.cards(pile)))
        ]

    def card_rect(self, position: Position, pile: Pile, count: int = 1) -> QRectF:
        """Around the pile's top `count` cards, or its empty slot."""
        places = self.card_places(position, pile)[-count:] or [self.slot(pile).topLeft()]
        return QRectF(places[0], self.card).united(QRectF(places[-1], self.card))

    def zone(self, position: Position, pile: Pile) -> QRectF:
        """Where a drop or a click means this pile: a column reaches all the way down."""
        zone = self.slot(pile).united(self.card_rect(position, pile))
        if pile.kind is PileKind.COLUMN:
            zone.setBottom(max(self.floor, zone.bottom()))
        return zone


def lay_out(
    position: Position,
    size: QSizeF,
    deck: DeckStyle,
    *,
    left_handed: bool = False,
    text_pixels: int = 0,
) -> Layout:
    """The largest cards with which the longest column, and captions in this type, can be read.

    The size of the table alone decides where the piles stand. A very long column makes the cards
    smaller, but moves no pile across.
    """
    rules, step, aspect = position.rules, deck.index_height * TIGHTEST_SHARE, deck.aspect
    fan_depth = 2.2 * step if rules.fans else 0

    def card_width(plan: _Plan, longest: float = 0) -> int:
        steps = _steps_to_allow(rules, deck, plan, longest)
        down = plan.places[rules.column_piles[0]][1] + 1 + steps * step
        down = max(down + plan.footer, plan.least_height) + 2 * MARGIN / aspect
        across = plan.slots * (1 + NARROWEST_GAP) - NARROWEST_GAP + 2 * MARGIN
        return max(10, math.floor(min(size.width() / across, size.height() / down / aspect)))

    def plans(caption: float) -> list[_Plan]:
        usual = _plan(rules, step, 1 + fan_depth, caption, is_wide=size.width() >= size.height())
        has_top_row = not (rules.whole_suits or rules.reserve or _has_long_columns(rules))
        if deck.has_large_print and has_top_row:  # its columns need all the height there is
            return [usual, _plan_top_row_beside(rules, caption)]
        return [usual]

    widths = [card_width(each, _RUN_STEPS) for each in plans(CAPTION_HEIGHT)]
    choice = widths.index(max(widths))
    longest = max(_steps(position, pile, LEAST_FACE_DOWN_SHARE) for pile in rules.column_piles)
    plan = plans(CAPTION_HEIGHT)[choice]
    lines = 1 if text_pixels * _CAPTION_LETTERS < card_width(plan) * 2.4 else 2

    def caption_for(width: int) -> float:
        caption = text_pixels * 1.2 * lines / (width * aspect)
        return min(max(caption, CAPTION_HEIGHT), _TALLEST_CAPTION)

    widest = card_width(plans(caption_for(card_width(plan)))[choice])
    caption = caption_for(card_width(plan, longest))
    plan = plans(caption)[choice]
    width = card_width(plan, longest)
    if left_handed:
        plan = _mirrored(plan, rules)
    card = QSizeF(width, round(width * aspect))

    margin = width * MARGIN
    even_pitch = (size.width() - widest * (1 + 2 * MARGIN)) / (plan.slots - 1)
    pitch = min(even_pitch, (size.width() - widest) / plan.slots, widest * (1 + WIDEST_GAP))
    pitch = max(pitch, widest * (1 + NARROWEST_GAP))
    left = (size.width() - pitch * (plan.slots - 1) - width) / 2
    bottom = size.height() - margin

    def rect(slot: float, row: float) -> QRectF:
        top = (margin if row >= 0 else bottom) + row * card.height()
        return QRectF(QPointF(round(left + slot * pitch), round(top)), card)

    floor = bottom - plan.footer * card.height()
    room = (floor - margin) / card.height() - plan.places[rules.column_piles[0]][1] - 1
    usual_steps = 13 if rules.whole_suits or _has_long_columns(rules) else 9
    return Layout(
        card=card,
        slots={pile: rect(*place) for pile, place in plan.places.items()},
        ring=plan.ring and rect(*plan.ring),
        floor=floor,
        fan_depth=fan_depth * card.height(),
        step=min(max(room / usual_steps, USUAL_STEP, step), LOOSEST_STEP) * card.height(),
        tightest_step=step * card.height(),
        suit_step=QPointF(plan.suit_step[0] * pitch, plan.suit_step[1] * card.height()),
        caption_height=round(caption * card.height()),
        gap=pitch - width,
    )


def _steps(position: Position, pile: Pile, face_down_share: float) -> float:
    """From a column's first card to its last."""
    covered = max(len(position.cards(pile)) - 1, 0)
    hidden = min(position.face_down(pile), covered)
    return hidden * face_down_share + covered - hidden


def _steps_to_allow(rules: Rules, deck: DeckStyle, plan: _Plan, longest: float) -> int:
    """Room for an ordinary long column, growing in jumps so that cards seldom change size."""
    is_short = rules.spread is Spread.TRIANGLE and not _has_long_columns(rules)
    usual = 9 if rules.wraps else 10 if is_short else 12
    jump = 3
    if deck.has_large_print:  # large cards matter more than cards that keep their size
        usual, jump = usual * 3 // 5, 2
    usual = max(usual, plan.least_steps)
    return usual + jump * max(math.ceil((longest - usual) / jump), 0)


def _has_long_columns(rules: Rules) -> bool:
    """Whether, as in Yukon, the columns hold all the cards and move in heaps."""
    return rules.together is Together.FACE_UP and not (rules.has_stock or rules.cells)


def _mirrored(plan: _Plan, rules: Rules) -> _Plan:
    """Each kind of pile changes sides. Within a kind the order stays, as their keys do."""
    reach = {
        PileKind.WASTE: FAN_ACROSS * max(rules.draw - 1, 0),
        PileKind.STOCK: plan.suit_step[0] / 2 * (_PACKETS - 1),
        PileKind.FOUNDATION: plan.suit_step[0] * (len(rules.foundation_piles) - 1),
    }
    places = {}
    for pile, (slot, row) in plan.places.items():
        kin = [at for other, (at, _) in plan.places.items() if other.kind is pile.kind]
        far_side = max(kin) + reach.get(pile.kind, 0)
        places[pile] = (plan.slots - 1 - far_side + slot - min(kin), row)
    ring = plan.ring and (plan.slots - 1 - plan.ring[0], plan.ring[1])
    return plan._replace(places=places, ring=ring)


def _plan(rules: Rules, step: float, fan_height: float, caption: float, *, is_wide: bool) -> _Plan:
    """`caption` is the height of a caption, which stands below the stock and the reserve."""
    if rules.whole_suits and is_wide:
        return _plan_suits_beside(rules, step, caption)
    if rules.whole_suits:
        return _plan_suits_above(rules, caption)
    if rules.reserve:
        return (_plan_beside if is_wide else _plan_below)(rules, fan_height, caption)
    if is_wide and _has_long_columns(rules):
        return _plan_foundations_beside(rules)
    if not is_wide and rules.cells + len(rules.foundation_piles) > max(rules.columns, 8):
        return _plan_two_rows_above(rules)
    return _plan_one_row_above(rules, caption)


def _row(piles: tuple[Pile, ...], first: float, row: float) -> dict[Pile, tuple[float, float]]:
    return {pile: (first + index, row) for index, pile in enumerate(piles)}


def _centre_slots(rules: Rules) -> int:
    return max(rules.columns, len(rules.foundation_piles))


def _centre(rules: Rules, first: float) -> dict[Pile, tuple[float, float]]:
    """The foundations, with the columns centred below them."""
    slots, piles = _centre_slots(rules), rules.foundation_piles
    foundations = _row(piles, first + (slots - len(piles)) / 2, 0)
    return foundations | _row(rules.column_piles, first + (slots - rules.columns) / 2, 1 + ROW_GAP)


def _plan_one_row_above(rules: Rules, caption: float) -> _Plan:
    left, right = rules.cell_piles + rules.stock_piles, rules.foundation_piles
    slots = max(rules.columns, len(left + right) + (rules.draw > 1))
    gap = caption + 0.02 if rules.has_stock else ROW_GAP
    columns = _row(rules.column_piles, (slots - rules.columns) / 2, 1 + gap)
    first = slots - len(right) if left else (slots - len(right)) / 2
    return _Plan(slots, _row(left, 0, 0) | _row(right, first, 0) | columns, None)


def _plan_two_rows_above(rules: Rules) -> _Plan:
    slots, row = max(rules.columns, rules.cells), 1 + ROW_GAP
    rows = {0: rules.foundation_piles, row: rules.cell_piles, 2 * row + ROW_GAP: rules.column_piles}
    places: dict[Pile, tuple[float, float]] = {}
    for top, piles in rows.items():
        places |= _row(piles, (slots - len(piles)) / 2, top)
    return _Plan(slots, places, None)


def _plan_foundations_beside(rules: Rules) -> _Plan:
    """They stand two abreast, so that the columns have the table's whole height."""
    first, row = rules.columns + 0.25, 1 + NARROWEST_GAP
    places = _row(rules.column_piles, 0, 0)
    for index, pile in enumerate(rules.foundation_piles):
        places[pile] = (first + index % 2, index // 2 * row)
    return _Plan(first + 2, places, None, len(rules.foundation_piles) / 2 * row)


def _plan_top_row_beside(rules: Rules, caption: float) -> _Plan:
    """The stock or the cells stand left of the columns, two abreast, above the foundations."""
    first = 2.2 + 0.9 * (rules.draw > 1)
    places, top, row = _row(rules.column_piles, first, 0), 0.0, 1 + NARROWEST_GAP
    for piles in filter(None, (rules.stock_piles, rules.cell_piles, rules.foundation_piles)):
        for index, pile in enumerate(piles):
            places[pile] = (index % 2, top + index // 2 * row)
        top += math.ceil(len(piles) / 2) * row + (caption if STOCK in piles else NARROWEST_GAP)
    height = top - 2 * NARROWEST_GAP
    return _Plan(first + rules.columns, places, None, height, least_steps=_RUN_STEPS)


def _plan_suits_beside(rules: Rules, step: float, caption: float) -> _Plan:
    """Nothing is played to these foundations, so the columns have the table's whole height."""
    row = 1 + DEAL_STEP * (_PACKETS - 1) + caption + ROW_GAP if rules.has_stock else 0
    places = _row(rules.stock_piles, 0, 0) | _row(rules.foundation_piles[:1], 0, row)
    places |= _row(rules.column_piles, 1.2, 0)
    height = row + 1 + step * (len(rules.foundation_piles) - 1)
    return _Plan(rules.columns + 1.2, places, None, height, suit_step=(0, step))


def _plan_suits_above(rules: Rules, caption: float) -> _Plan:
    slots = max(rules.columns, 7)
    first = slots - 1 - FAN_ACROSS * (len(rules.foundation_piles) - 1)
    places = _row(rules.stock_piles, 0, 0) | _row(rules.foundation_piles[:1], first, 0)
    places |= _row(rules.column_piles, (slots - rules.columns) / 2, 1 + caption + ROW_GAP)
    return _Plan(slots, places, None, suit_step=(FAN_ACROSS, 0))


def _plan_beside(rules: Rules, fan_height: float, caption: float) -> _Plan:
    side = max(rules.fans, 2 + 0.7 * (rules.draw > 1)) + 0.3
    second_row = 1 + caption + ROW_GAP
    places = _row(rules.stock_piles, 0, 0) | _row(rules.reserve_piles, 0, second_row)
    ring = (rules.fans - 1, 0) if rules.fans else (1, second_row)
    height = second_row + fan_height + caption + ROW_GAP
    return _Plan(side + _centre_slots(rules), places | _centre(rules, side), ring, height)


def _plan_below(rules: Rules, fan_height: float, caption: float) -> _Plan:
    slots = max(_centre_slots(rules), rules.fans, 4 + (rules.draw > 1 and not rules.fans))
    last_row = -1 - caption
    places = _row(rules.stock_piles, 0, last_row) | _centre(
        rules, (slots - _centre_slots(rules)) / 2
    )
    if rules.fans:
        fan_row = last_row - caption - ROW_GAP / 2 - fan_height
        places |= _row(rules.reserve_piles, 0, fan_row)
        return _Plan(slots, places, (slots - 1, last_row), footer=ROW_GAP - fan_row)
    places |= _row(rules.reserve_piles, slots - 1, last_row)
    return _Plan(slots, places, (slots - 2, last_row), footer=ROW_GAP - last_row)
