"""Turns a search's line into moves that the engine has played, and takes the detours out."""

from collections.abc import Callable, Iterable, Iterator

from solitaire_qt.engine import Move, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.solver.lines.plays import (
    ANY_HOLDER,
    HOME,
    Play,
    Played,
    make_play,
    make_plays,
    moves_in,
    place_of,
)

_MOST_WORK = 300_000  # tries, times the length of the line that each replays


def spelled_out(position: Position, plays: Iterable[Play]) -> list[Played] | None:
    """Make the plays on a real table. None if one of them cannot be made.

    A model that merges peers leaves out the moves that pass a run from one peer to another. They
    are put in here, which can fail where ranks wrap and both peers lie in one column.
    """
    line: list[Played] = []
    for card, place in plays:
        played = None if place == ANY_HOLDER else make_play(position, card, place)
        way = [played] if played else next(_ways(position, card, place, spare_moves=2), None)
        if way is None:
            return None
        line += way
        position = way[-1].after
    return line


def moves_along(position: Position, plays: Iterable[Play]) -> Iterator[Move]:
    """The moves of the plays, worked out as they are wanted and as far as they can be played."""
    for play in plays:
        if not (way := spelled_out(position, [play])):
            return
        yield from moves_in(way)
        position = way[-1].after


def _ways(position: Position, card: Card, place: int, spare_moves: int) -> Iterator[list[Played]]:
    """Ways to make the play, perhaps after parts of the card's run have moved to peers."""
    for exact in _holders(position, card) if place == ANY_HOLDER else [place]:
        if (played := make_play(position, card, exact)) is not None:
            yield [played]
    pile, index = position.locate(card)
    if spare_moves and pile in position.rules.column_piles:
        for above in position.cards(pile)[index + 1 :]:
            for holder in _holders(position, above):
                if (aside := make_play(position, above, holder)) is not None:
                    for way in _ways(aside.after, card, place, spare_moves - 1):
                        yield [aside, *way]


def _holders(position: Position, card: Card) -> list[Card]:
    """The top cards that `card` fits on. First is the one that will go up last."""
    tops = (position.top(pile) for pile in position.rules.column_piles)
    holders = [top for top in tops if top is not None and position.rules.fits(card, top)]
    return sorted(holders, key=lambda top: len(position.cards(position.foundation_for(top))))


def shortened(
    start: Position, line: list[Played], is_cancelled: Callable[[], bool]
) -> list[Played]:
    """The line, with each card that moves twice moving once or not at all, where that wins."""
    line = line.copy()
    index = tried_in_vain = 0
    for _ in range(_MOST_WORK // (len(line) + 1)):
        if tried_in_vain >= len(line):
            break
        index %= len(line)
        better = None
        if line[index].place != HOME or start.rules.comes_down:
            if is_cancelled():
                break
            better = _shortcut(line[index - 1].after if index else start, line[index:])
        if better is None:
            index += 1
            tried_in_vain += 1
        else:
            line[index:] = better
            tried_in_vain = 0
    return line


def _shortcut(position: Position, line: list[Played]) -> list[Played] | None:
    """A shorter win than `line`, in which the card that it moves first moves less often."""
    for plays in _alternatives(position, [(played.card, played.place) for played in line]):
        better = make_plays(position, plays)
        if better and better[-1].after.is_won and len(moves_in(better)) < len(moves_in(line)):
            return better
    return None


def _alternatives(position: Position, plays: list[Play]) -> Iterator[list[Play]]:
    card = plays[0][0]
    again = next((index for index in range(1, len(plays)) if plays[index][0] == card), None)
    if again is None:
        return
    between, second, rest = plays[1:again], plays[again], plays[again + 1 :]
    if second == (card, place_of(position, card)):
        yield [*between, *rest]  # never leave
    yield [second, *between, *rest]  # go straight there
    if between:
        yield [*between, second, *rest]  # wait until then
