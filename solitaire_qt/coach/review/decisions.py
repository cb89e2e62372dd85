"""Judges one action by the cards that had been seen: by the estimate, and then by playouts."""

import math
from collections.abc import Iterable, Sequence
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
)
from solitaire_qt.coach.chances.playouts import Mean, Playouts
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.chances.votes import least_chance
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.chances import Trial
from solitaire_qt.engine import Move, Rules
from solitaire_qt.engine.action import Action
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver.budget import Cancel

_CLEAR_COST = 0.1  # a move that loses so much of the chance is a mistake
_SMALL_COST = 0.07  # enough if it is a quarter of the chance, or adds half to the risk of a loss
_ROW_COST = 0.06  # enough for dealing a row too soon, which is never a matter of taste
_ROUGH_COST = 0.25  # by estimates alone
_LAST_CARDS = 4
_BLEAK = 0.15  # before so low a chance is stated, the solver is asked for a floor

# Before any playout, a trial counts as so many deals, with so much variance, at the estimate.
_PRIOR_DEALS, _PRIOR_VARIANCE = 4, 0.25
_BATCH, _FEWEST_DEALS, _MOST_DEALS = 24, 48, 192  # to confirm a mistake
_MOST_DEFENCES = 3  # ways on from the move that are still played after the first batch
_DEEPER = 8  # times the usual search, to look for the point of the player's move


def work_done(rules: Rules) -> int:
    """A running count of the positions rated by the searches that judge a decision."""
    return sum(player_for(rules, effort).work for effort in (1, _DEEPER))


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

    def least_cost(self, chance: float) -> float:
        """How much of that chance the action must lose to be a mistake."""
        if self.view.position.rules.deals_to and self.action.steps[0].is_turn:
            return _ROW_COST
        return min(max(min(chance / 4, (1 - chance) / 2), _SMALL_COST), _CLEAR_COST)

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
        starts = ((self.view, self.played), (real, ()))
        both = [Playouts(view, [line], first_deal=trial.deals) for view, line in starts]
        while both[0].deals < deals and not cancel():
            for playouts in both:
                playouts.run(1)
        results = []
        for (view, line), playouts in zip(starts, both, strict=True):
            (outcomes,) = playouts.results
            if len(outcomes) >= _FEWEST_DEALS and (mean := fmean(outcomes)) < _BLEAK:
                lift = max(least_chance(view, line) - mean, 0)
                outcomes = [each + lift for each in outcomes]
            results.append(outcomes)
        return _with_results(trial, *results)

    def confirm_mistake(
        self, trial: Trial, ways_on: Iterable[Sequence[Move]], work: int, cancel: Cancel
    ) -> tuple[Trial, bool]:
        """Close the trial, and say whether the move is a mistake.

        The deals are fresh ones, since those that raised the suspicion overstate it. The move
        gets the best of several ways on: the fair player's, a deeper search's and the player's own
        `ways_on`. Once that much `work` is spent, the deals played by then must decide.
        """
        work_end = work_done(self.view.position.rules) + work
        deeper = line_after(self.view, self.played, effort=_DEEPER, is_wide=True).moves
        own = (moves_of(self.view.known_steps((*self.action.moves, *way))) for way in ways_on)
        defences = list(dict.fromkeys([self.played, deeper, *own]))
        if IS_ROUGH:
            before = self._rough_chance(self.best.moves)
            after = max(map(self._rough_chance, defences))
            trial = replace(trial, before=before, after=after, is_closed=True)
            return trial, before - after >= _ROUGH_COST
        if deeper == self.taken.moves != self.played:
            defences.remove(deeper)  # the playouts of the bare move go that way
        playouts = Playouts(self.view, [self.best.moves, *defences], seed=1)
        defence, is_mistake = self._contest(playouts, len(defences), work_end, cancel)
        fresh = Trial(trial.index, trial.estimated_fall, is_closed=True)
        fresh = _with_results(fresh, playouts.results[0], playouts.results[defence])
        if is_mistake and (floor := least_chance(self.view, self.played)) > fresh.after:
            before = max(fresh.before, least_chance(self.view, self.best.moves))
            fresh = replace(fresh, before=round(max(before, floor), 4), after=round(floor, 4))
            is_mistake = fresh.before - fresh.after >= self.least_cost(fresh.before)
        return fresh, is_mistake

    def _contest(
        self, playouts: Playouts, defences: int, work_end: int, cancel: Cancel
    ) -> tuple[int, bool]:
        """Play until line 0 is clearly better than the best other line, or clearly not.

        Returns that other line, and whether it is worse by enough to be a mistake.
        """
        lines = list(range(1, defences + 1))
        while True:
            playouts.run(_BATCH, cancel)
            defence = max(lines, key=lambda line: playouts.chance(line).value)
            gap, error = playouts.gap(0, defence)
            least = self.least_cost(playouts.chance(0).value)
            if cancel() or gap + 1.5 * error < least:
                return defence, False
            if playouts.deals >= _FEWEST_DEALS and gap >= least and gap - 2.5 * error >= least / 2:
                return defence, True
            if playouts.deals >= _MOST_DEALS or work_done(self.view.position.rules) >= work_end:
                return defence, gap >= max(least, 3 * error)
            lines.sort(key=lambda line: (line != defence, -playouts.chance(line).value))
            for rank, line in enumerate(lines[1:], start=1):
                lead, error = playouts.gap(defence, line)
                if lead >= 2 * error or rank >= _MOST_DEFENCES:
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
