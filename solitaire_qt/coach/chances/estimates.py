"""The fair player's instant opinion of a position: its chance, and the best ways to go on."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from solitaire_qt.coach.chances.view import View
from solitaire_qt.engine import Move, Rules
from solitaire_qt.engine.cards import face_of
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.solver.fair import trained
from solitaire_qt.solver.fair.coding import decoded, encoded
from solitaire_qt.solver.fair.player import Player
from solitaire_qt.solver.fair.table import Deal, Table

IS_ROUGH = not IS_COMPILED  # then the searches are smaller, and playouts are too slow to be of use
_LAST_FEW = 3  # unseen cards

# Hints think longer than the quick player that the networks learnt from, which multiplies the odds
# of a win by this. By game, and then by the cards drawn and the redeals, or None for any others.
# `tests/benchmarks/fair_hints.py` shows how well these fit. A game with no row has odds of 1.
HINT_ODDS: dict[str, dict[tuple[int, int | None] | None, float]] = {
    "chameleon": {None: 1.5, (1, 0): 1.0},
    "kansas": {None: 1.2},
    "canfield": {None: 1.8},
    "storehouse": {None: 1.5},
    "duchess": {None: 1.5},
    "klondike": {None: 1.5, (1, None): 1.0, (3, None): 1.8},
    "yukon": {None: 1.0},
    "forty-thieves": {None: 1.8},
    "spider": {None: 1.4},
    "scorpion": {None: 1.2},
}


class Line(NamedTuple):
    """Moves that end where an unseen card shows, at the win, or else after some progress."""

    moves: tuple[Move, ...]
    chance: float  # at the end, before the new card is looked at


def estimate(view: View, moves: Sequence[Move] = ()) -> float:
    """The chance of a win after `moves`, before any card that the last of them shows is seen."""
    player = player_for(view.position.rules)
    player.choose(table_after(view, moves))
    return with_hints(view.position.rules, _chance_at_end(view, player))


def line_after(
    view: View, moves: Sequence[Move] = (), *, effort: int = 1, is_wide: bool = False
) -> Line:
    """`moves`, and then the fair player's line.

    `effort` multiplies the size of its search. A wide one also tries the moves that seldom help.
    """
    rules = view.position.rules
    player, table = player_for(rules, effort), table_after(view, moves)
    line = [encoded(move, rules) for move in moves]
    if player.choose(table, is_wide=is_wide):
        line += player.line(table)
    chance = _chance_at_end(view, player)
    return Line(tuple(decoded(view.position, line)), with_hints(rules, chance))


def best_lines(
    view: View, count: int = 1, *, effort: int = 1, cancel: Cancel = never
) -> list[Line]:
    """Up to `count` lines that begin differently, the best first. Empty if all play is useless."""
    player, table = player_for(view.position.rules, effort), table_after(view, ())
    if table.is_won() or not player.choose(table):
        return []
    best = player.line(table)
    lines = [(best, _chance_at_end(view, player))]
    if count > 1:
        others = sorted(_other_lines(player, table, best[0], cancel), reverse=True)
        lines += [(line, chance) for _, line, chance in others[: count - 1]]
    position = view.position
    return [
        Line(tuple(decoded(position, line)), with_hints(position.rules, chance))
        for line, chance in lines
    ]


def _chance_at_end(view: View, player: Player) -> float:
    """The chance where the player's chosen line ends.

    The network is poor at the last few unseen cards. With no playouts to correct it, they are
    tried in every order, or a card would be called unlucky when all were as bad.
    """
    is_nearly_known = len(view.unseen) <= _LAST_FEW
    if not (IS_ROUGH and is_nearly_known and player.chance and player.end.shows_blank):
        return player.chance
    end, table, chances = Table(), Table(), []
    end.copy(player.end)
    for faces in permutations(sorted(map(face_of, view.unseen))):
        table.copy(end)
        chances.append(player.play_out(table, Deal(faces), 1))
    return fmean(chances)


def with_hints(rules: Rules, chance: float) -> float:
    """The chance of a player who follows the hints, given that of the quick fair player."""
    known = HINT_ODDS.get(rules.game, {None: 1.0})
    odds = known.get((rules.draw, rules.redeals), known[None])
    return odds * chance / (odds * chance + (1 - chance))


def player_for(rules: Rules, effort: int = 1) -> Player:
    """The player of that game. It is shared, so its choice lasts only until its next use."""
    positions = trained.positions_for(rules) * effort // (4 if IS_ROUGH else 1)
    return _player(trained.trained_game(rules), positions)


def table_after(view: View, moves: Iterable[Move]) -> Table:
    table = Table()
    table.set_up(view.position, view.unseen)
    for move in moves:
        table.make(encoded(move, view.position.rules))
    return table


@lru_cache(maxsize=4)
def _player(game: str, positions: int) -> Player:
    return Player(trained.inputs_for(game), trained.network_for(game), positions)


def _other_lines(
    player: Player, table: Table, best: int, cancel: Cancel
) -> list[tuple[float, list[int], float]]:
    """The rating, the moves and the chance of the best line for each other first move."""
    player.moves.fill(table)
    lines = []
    for first in list(player.moves.moves)[: player.moves.count]:
        if first != best and not cancel() and player.choose(table, first):
            lines.append((player.rating, player.line(table), player.chance))
    return lines
