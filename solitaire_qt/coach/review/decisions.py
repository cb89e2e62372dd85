"""Judges one action by the cards that had been seen: by the estimate, and then by playouts."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from statistics import fmean

from solitaire_qt.coach.chances.estimates import (
    IS_ROUGH,
    Line,
    estimate,
    line_after,
    player_for,
    table_after,
)
from solitaire_qt.coach.chances.playouts import WHOLE_GAME, Mean, Playouts
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.chances import Trial
from solitaire_qt.engine import Move, Rules
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver.budget import Cancel
from solitaire_qt.solver.fair.table import Table

# A mistake costs at least the larger figure, or a quarter of the chance but not under the smaller.
_SMALL_COST, _CLEAR_COST = 0.08, 0.1
_ROUGH_COST = 0.25  # by estimates alone
_LAST_CARDS = 4

# Before any playout, a trial counts as so many deals, with so much variance, at the estimate.
_PRIOR_DEALS, _PRIOR_VARIANCE = 4, 0.25
_BATCH, _FEWEST_DEALS, _MOST_DEALS = 24, 48, 192  # to confirm a mistake
_DEEPER = 4  # times the usual search, to look for the point of the player's move

# With no more unseen cards than these, a much deeper search is cheap, and must agree.
_FEW_UNSEEN, _DEEPEST, _DEEP_DEALS, _DEEP_WORK = 12, 8, 64, 250_000


def least_cost(chance: float) -> float:
    """How much of that chance a move must lose to be a mistake."""
    return min(max(chance / 4, _SMALL_COST), _CLEAR_COST)


def work_done(rules: Rules) -> int:
    """A running count of the positions rated by the searches that judge a decision."""
    return sum(player_for(rules, effort).work for effort in (1, _DEEPER, _DEEPEST))


def likely_fall(trial: Trial) -> Mean:
    """The fall in the chance, by the estimate and the playouts so far together."""
    deals, fall = trial.deals + _PRIOR_DEALS, trial.before - trial.after
    squares = trial.squares - trial.deals * fall**2 + _PRIOR_DEALS * _PRIOR_VARIANCE
    mean = (trial.deals * fall + _PRIOR_DEALS * trial.estimated_fall) / deals
    return Mean(mean, math.sqrt(squares) / deals)


class Decision:
    """An action as the player faced it. Nothing here depends on a card that had not been seen."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self.view = View.of(action.before, action.seen_before)
        self.played = moves_of(self.view.known_steps(action.moves))

    @cached_property
    def best(self) -> Line:
        return line_after(self.view)

    @cached_property
    def taken(self) -> Line:
        """The player's move, and the best way on from it."""
        is_best = self.best.moves[: len(self.played)] == self.played
        return self.best if is_best else line_after(self.view, self.played)

    @cached_property
    def shown(self) -> frozenset[Card]:
        """The cards that the action showed for the first time."""
        steps = self.action.steps
        return self.view.unseen - set.intersection(*(step.after.hidden_cards() for step in steps))

    @property
    def is_open_to_doubt(self) -> bool:
        """Whether the fair player would have ended up elsewhere. Certainties are the solver's."""
        if self.view.is_certain or not self.best.moves or self.taken is self.best:
            return False
        position = self.view.position
        return play_all(position, self.best.moves) != play_all(position, self.taken.moves)

    @property
    def estimated_fall(self) -> float:
        if IS_ROUGH and len(self.view.unseen) <= _LAST_CARDS:
            return self._rough_chance(self.best.moves) - self._rough_chance(self.played)
        return self.best.chance - self.taken.chance

    def _rough_chance(self, line: Sequence[Move]) -> float:
        """The estimate after `line`. Of the last few unseen cards it tries some, to see further."""
        if len(self.view.unseen) > _LAST_CARDS:
            return estimate(self.view, line)
        ends = (play_all(deal, line) for deal in islice(self.view.possible_deals(), _LAST_CARDS))
        deck, unseen = frozenset(self.view.position.rules.deck), self.view.unseen
        return fmean(estimate(View.of(end, deck - (unseen & end.hidden_cards()))) for end in ends)

    def try_move(self, trial: Trial, deals: int, cancel: Cancel) -> Trial:
        """Play out the fair player's line and the player's move on more deals."""
        playouts = Playouts(self.view, [self.best.moves, self.played], first_deal=trial.deals)
        playouts.run(deals, cancel)
        return _with_results(trial, *playouts.results)

    def try_card(self, trial: Trial, deals: int, cancel: Cancel) -> Trial:
        """Play on from the move, with any card that it might have shown and with the real one."""
        real = View.of(self.action.after, self.action.seen_before | self.shown)
        results = []
        for view, line in ((self.view, self.played), (real, ())):
            playouts = Playouts(view, [line], first_deal=trial.deals)
            playouts.run(deals, cancel)
            results += playouts.results
        return _with_results(trial, *results)

    def confirm_mistake(
        self, trial: Trial, later: Sequence[Move], cancel: Cancel
    ) -> tuple[Trial, bool]:
        """Close the trial, and say whether the move is a mistake. `later` was played after it.

        The deals are fresh ones, since those that raised the suspicion overstate it. The move
        gets the best of three ways on: the fair player's, a deeper search's and the player's own.
        """
        deeper = line_after(self.view, self.played, effort=_DEEPER).moves
        own = moves_of(self.view.known_steps((*self.action.moves, *later)))
        defences = list(dict.fromkeys([self.played, deeper, own]))
        if IS_ROUGH:
            before = self._rough_chance(self.best.moves)
            after = max(map(self._rough_chance, defences))
            trial = replace(trial, before=before, after=after, is_closed=True)
            return trial, before - after >= _ROUGH_COST
        if deeper == self.taken.moves != self.played:
            defences.remove(deeper)  # the playouts of the bare move go that way
        playouts = Playouts(self.view, [self.best.moves, *defences], seed=1)
        defence, is_mistake = _contest(playouts, len(defences), cancel)
        fresh = Trial(trial.index, trial.estimated_fall, is_closed=True)
        fresh = _with_results(fresh, playouts.results[0], playouts.results[defence])
        if is_mistake and self._deeper_play_objects(least_cost(fresh.before), cancel):
            return replace(fresh, after=fresh.before, squares=0.0), False
        return fresh, is_mistake

    def _deeper_play_objects(self, least: float, cancel: Cancel) -> bool:
        """Whether the move only takes the win beyond the fair player's usual search.

        With few cards unseen, the playouts would repeat that oversight deal after deal.
        """
        view = self.view
        if len(view.unseen) > _FEW_UNSEEN:
            return False
        player, deals = player_for(view.position.rules, _DEEPEST), Table().set_up(*view)

        def result(line: Sequence[Move], number: int) -> float:
            return player.play_out(table_after(view, line), deals.shuffled(number), WHOLE_GAME)

        gaps: list[float] = []
        end = player.work + _DEEP_WORK
        while len(gaps) < _DEEP_DEALS and player.work < end and not cancel():
            gaps.append(result(self.best.moves, len(gaps)) - result(self.played, len(gaps)))
        return Mean.of(gaps).value < least


def _contest(playouts: Playouts, defences: int, cancel: Cancel) -> tuple[int, bool]:
    """Play until line 0 is clearly better than the best other line, or clearly not.

    Returns that other line, and whether it is worse by enough to be a mistake.
    """
    lines = list(range(1, defences + 1))
    while True:
        playouts.run(_BATCH, cancel)
        defence = max(lines, key=lambda line: playouts.chance(line).value)
        gap, error = playouts.gap(0, defence)
        least = least_cost(playouts.chance(0).value)
        if cancel() or gap + 1.5 * error < least:
            return defence, False
        if playouts.deals >= _FEWEST_DEALS and gap >= least and gap - 2.5 * error >= least / 2:
            return defence, True
        if playouts.deals >= _MOST_DEALS:
            return defence, gap >= max(least, 3 * error)
        for line in [each for each in lines if each != defence]:
            lead, error = playouts.gap(defence, line)
            if lead >= 2 * error:
                lines.remove(line)
                playouts.drop(line)


def _with_results(trial: Trial, before: Sequence[float], after: Sequence[float]) -> Trial:
    pairs = list(zip(before, after, strict=False))
    if not (deals := trial.deals + len(pairs)):
        return trial
    return replace(
        trial,
        deals=deals,
        before=round((trial.before * trial.deals + sum(one for one, _ in pairs)) / deals, 4),
        after=round((trial.after * trial.deals + sum(two for _, two in pairs)) / deals, 4),
        squares=round(trial.squares + sum((one - two) ** 2 for one, two in pairs), 3),
    )
