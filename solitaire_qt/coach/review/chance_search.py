"""Reviews a game that has hidden cards, by the chance of a win at each step.

It first estimates the chance all along the game, which gives the curve that the player sees. Then
it checks the suspect moves by playouts, to find the mistakes. Last it checks the cards that were
turned up, to find the luck. Each such check is a `Trial`.
"""

from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from functools import cache
from heapq import nlargest
from itertools import pairwise, takewhile
from typing import Any

from solitaire_qt.coach.chances.estimates import IS_ROUGH, estimate
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.review.chances import Chances, Luck, Trial
from solitaire_qt.coach.review.curve import smoothed
from solitaire_qt.coach.review.decisions import Decision, likely_fall, work_done
from solitaire_qt.coach.review.findings import Findings, Moment
from solitaire_qt.coach.review.history import main_line, path_to, side_line_ends
from solitaire_qt.coach.review.mistake import explain
from solitaire_qt.engine import Game, Move
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never

# Work is counted in positions that the fair player rates, so that a review is the same each time.
_SECOND = 340_000
_ROUND = _SECOND // 2
_MOVES_WORK = {1: 3 * _SECOND, 2: 12 * _SECOND}  # by the number of decks

_FIRST_DEALS, _MOST_SCREENING = 8, 128
_WORTH_FINDING = 1.2  # a trial ends when its move is unlikely to cost so many times the least
_ROUGH_SUSPECT = 0.2
_BEST_MOMENTS = 2
_CONFIRMING = 0.35  # the share of the work that is kept for the likeliest mistakes

_PROBES, _PROBE_DEALS = 16, 16  # cards spread over the game, whose playouts correct the curve
_END_DEALS = 48
_LONG_WAITS, _LONG_WAIT = 2, 12  # how many stretches with no new card are probed; their least steps
_LIKELY_LUCK, _MOST_LUCK, _LUCK_DEALS = 0.08, 6, 80
_GREAT_LUCK = 0.2


class ChanceSearch:
    """Does the review's work round by round, and records what it measures in `chances`.

    It can stop after any round, and another process can go on from `chances`.

    The actions in `shown` were the program's own, and are not judged.
    """

    def __init__(
        self, game: Game, chances: Chances, shown: Set[int], cancel: Cancel = never
    ) -> None:
        self.chances = chances
        self._game = game
        self._shown = shown
        self._cancel = cancel
        self._main = main_line(game)
        self._steps = {index: step for step, index in enumerate(self._main, start=1)}
        self._decision = cache(lambda index: Decision(game.history[index]))
        self._limit = _MOVES_WORK[game.rules.decks]

    def estimate(self) -> None:
        """Estimate every step, and open a trial of each move that is in doubt.

        If time runs out, the steps that were reached are spread evenly over the game.
        """
        last = len(self._main)
        end = View.of(self._game.position_at(last), self._game.seen)
        found = {2 * last: estimate(end)}
        for step in _spread(last):
            if step and self._cancel():
                self._note(is_rough=True)
                break
            decision = self._decision(self._main[step])
            found[2 * step] = decision.best.chance
            if decision.shown:
                found[2 * step + 1] = decision.taken.chance
            self._open_trial(self._main[step])
        chances = [found[0]]
        for point in range(1, 2 * last + 1):
            chances.append(found.get(point, found.get(point + point % 2, chances[-1])))
        self._note(
            estimates=tuple(round(chance, 3) for chance in chances),
            is_rough=self.chances.is_rough or IS_ROUGH,
        )

    def advance(self) -> list[Moment]:
        """Work on the main line for one round. Returns the mistakes that it has found."""
        mistakes = self._try_moves(self._steps.keys(), self._limit)
        if mistakes is None:
            self._try_cards()
        return mistakes or []

    def open_side_line(self, end: int) -> None:
        """Open the trials of a line that was undone. A move made twice is tried once."""
        history = self._game.history
        tried = {history[trial.index] for trial in self.chances.move_trials}
        for index in path_to(self._game, end):
            if index not in self._steps and history[index] not in tried and not self._cancel():
                self._open_trial(index)

    def advance_side_lines(self) -> list[Moment] | None:
        """Work on the undone moves for one round. None if there is nothing left to do."""
        undone = set(range(len(self._game.history))) - self._steps.keys()
        return self._try_moves(undone, 2 * self._limit)

    def draw(self, findings: Findings, mistakes: Iterable[Moment]) -> None:
        """Work out the curve of the chance from all that is known by now."""
        estimates, known = self.chances.estimates, self._certainties(findings)
        moves, cards = self.chances.move_trials, self.chances.card_trials
        for moment in mistakes:
            if step := self._steps.get(moment.index):
                known |= {2 * step - 2: moment.before, 2 * step - 1: moment.after}
        luck = []
        for each in self.chances.luck:  # next to a mistake, it must quote the same chance
            point = 2 * each.step
            before, after = known.get(point - 1, each.before), known.get(point, each.after)
            if abs(after - before) >= _GREAT_LUCK and (after > before) == (each.gain > 0):
                luck.append(replace(each, before=before, after=after))
                known |= {point - 1: before, point: after}
        points = smoothed(estimates, self._by_step(moves), self._by_step(cards), known)
        self._note(points=self._never_rising(points, known.keys()), luck=tuple(luck))

    def _never_rising(self, points: Sequence[float], fixed: Set[int]) -> tuple[float, ...]:
        """Only a new card can raise the chance: whatever else came later was within reach."""
        chances = list(points)
        for point in reversed(range(len(chances) - 1)):
            is_card = point % 2 == 1 and self._decision(self._main[point // 2]).shown
            if not is_card and point not in fixed:
                chances[point] = max(chances[point : point + 2])
        return tuple(chances)

    def _certainties(self, findings: Findings) -> dict[int, float]:
        """The points of the curve whose chance is exactly 0 or 1.

        Those are a win, a dead end, and whatever the solver proved lost once every card had been
        seen.
        """
        game, last = self._game, len(self._main)
        known = {2 * last: 1.0} if game.position_at(last).is_won else {}
        ending = reversed(list(enumerate(self.chances.estimates)))
        known |= dict(takewhile(lambda each: each[1] == 0, ending))
        seen = [*(game.history[index].seen_before for index in self._main), game.seen]
        for step, cards in enumerate(seen):
            is_certain = len(game.rules.deck) - len(cards) <= 1
            if is_certain and (findings.is_won or findings.verdict(step) is Verdict.UNWINNABLE):
                known[2 * step] = float(findings.is_won)
        return known

    def _by_step(self, trials: Iterable[Trial]) -> dict[int, Trial]:
        return {self._steps[trial.index]: trial for trial in trials if trial.index in self._steps}

    # Moves

    def _open_trial(self, index: int) -> None:
        trials, decision = self.chances.move_trials, self._decision(index)
        is_new = index not in self._shown and all(trial.index != index for trial in trials)
        if is_new and decision.is_open_to_doubt:
            fall = round(decision.estimated_fall, 3)
            self._note(move_trials=(*trials, Trial(index, fall)))

    def _try_moves(self, indices: Set[int], limit: int) -> list[Moment] | None:
        """Run one round of playouts. Returns the mistakes found, or None if no trial needs work.

        At first the work goes to the move that may have cost the most. A game with very many
        doubtful moves could use it all up so, and the rest therefore goes to the likeliest.
        """
        mistakes: list[Moment] | None = None
        end = min(self.chances.work + _ROUND, limit)
        while self.chances.work < end and not (mistakes and IS_ROUGH):
            trials = [each for each in self.chances.move_trials if each.index in indices]
            is_early = limit - self.chances.work > _CONFIRMING * self._limit
            suspicion = _worst_fall if is_early else _likely_fall
            if not (trial := max(filter(self._needs_work, trials), key=suspicion, default=None)):
                break
            mistakes = mistakes or []
            if self._cancel():
                break
            started = self._work_done()
            trial, mistake = self._try_move(trial, limit - self.chances.work)
            mistakes += [mistake] if mistake else []
            self._note(
                move_trials=_with_trial(self.chances.move_trials, trial),
                work=self.chances.work + max(self._work_done() - started, 1),
            )
        return mistakes

    def _try_move(self, trial: Trial, work: int) -> tuple[Trial, Moment | None]:
        decision = self._decision(trial.index)
        if not (IS_ROUGH or self._is_suspect(trial)):
            deals = max(_FIRST_DEALS, trial.deals // 2)
            return decision.try_move(trial, deals, self._cancel), None
        trial, is_mistake = decision.confirm_mistake(
            trial, self._ways_on(trial.index), work, self._cancel
        )
        if not is_mistake:
            return trial, None
        better = decision.best.moves
        mistake = explain(decision.view, decision.played, better)
        return trial, Moment(trial.index, mistake, better, trial.before, trial.after)

    def _needs_work(self, trial: Trial) -> bool:
        if trial.is_closed or IS_ROUGH:
            return not trial.is_closed and trial.estimated_fall >= _ROUGH_SUSPECT
        least = _WORTH_FINDING * self._decision(trial.index).least_cost(trial.before)
        is_in_doubt = trial.deals < _MOST_SCREENING and _worst_fall(trial) >= least
        return is_in_doubt or self._is_suspect(trial)

    def _is_suspect(self, trial: Trial) -> bool:
        is_clear = trial.deals > _FIRST_DEALS and _is_clear(trial)
        least = self._decision(trial.index).least_cost(trial.before)
        return (is_clear or trial.deals >= _MOST_SCREENING) and _likely_fall(trial) >= least

    def _ways_on(self, index: int) -> list[list[Move]]:
        """What the player did after that action: all of it, and as far as its best moments.

        Those are the doubtful moves, before any new card, where playouts found the most chance.
        """
        history, later = self._game.history, list(self._after(index))
        moments = [
            each
            for each in self.chances.move_trials
            if each.index in later and history[each.index].seen_before == history[index].seen_before
        ]
        best = nlargest(_BEST_MOMENTS, moments, key=lambda each: each.before)
        ends = [len(later), *(later.index(each.index) for each in best if each.deals)]
        return [[move for each in later[:end] for move in history[each].moves] for end in ends]

    def _after(self, index: int) -> Sequence[int]:
        """The actions that followed that one: on the main line, or else until the next undo."""
        if step := self._steps.get(index):
            return self._main[step:]
        end = next(each for each in side_line_ends(self._game) if each >= index)
        return range(index + 1, end + 1)

    # Cards

    def _try_cards(self) -> None:
        """Check cards all along the game in one round, and in the next those that stand out."""
        points, main = self.chances.points, self._main
        steps = [step for step, index in enumerate(main, 1) if self._decision(index).shown]
        if not (self.chances.is_probed or IS_ROUGH):
            every = len(steps) * self._game.rules.decks // _PROBES + 1
            waits = {step: step - last for last, step in pairwise([0, *steps])}
            longest = nlargest(_LONG_WAITS, waits, key=waits.__getitem__)
            # The closing sentence may quote the ends, and a long wait for a card is plain to see.
            first = [len(main), *(step for step in longest if waits[step] >= _LONG_WAIT), 1]
            self._play_out_cards(dict.fromkeys(first) if main else (), _END_DEALS, share=0.3)
            probes = steps[::every]
            self._play_out_cards(
                (probes[at] for at in _spread(len(probes))), _PROBE_DEALS, share=0.3
            )
            self._note(is_probed=True)
            return
        sizes = {step: abs(points[2 * step] - points[2 * step - 1]) for step in steps}
        steps = sorted(sizes, key=sizes.__getitem__, reverse=True)[:_MOST_LUCK]
        steps = [step for step in steps if sizes[step] >= _LIKELY_LUCK]
        if IS_ROUGH:
            changes = {step: points[2 * step - 1 : 2 * step + 1] for step in steps}
        else:
            self._play_out_cards(steps, _LUCK_DEALS, share=0.4)
            trials = self._by_step(self.chances.card_trials)
            changes = {
                step: (trial.before, trial.after)
                for step, trial in trials.items()
                if step in steps and _is_clear(trial)
            }
        luck = (
            Luck(step, tuple(sorted(self._decision(main[step - 1]).shown)), before, after)
            for step, (before, after) in sorted(changes.items())
            if abs(after - before) >= _GREAT_LUCK
        )
        self._note(luck=tuple(luck), is_done=not self._cancel())

    def _play_out_cards(self, steps: Iterable[int], deals: int, *, share: float) -> None:
        """Try those steps' cards on so many deals each, or until a share of their work is spent.

        The cards get a third as much work as the moves may take, and a third of what those left.
        """
        estimates, trials = self.chances.estimates, self._by_step(self.chances.card_trials)
        unspent = max(self._limit - self.chances.work, 0)
        end = self._work_done() + share * (self._limit + unspent) / 3

        def is_over() -> bool:
            return self._cancel() or self._work_done() >= end

        for step in steps:
            index, fall = self._main[step - 1], estimates[2 * step - 1] - estimates[2 * step]
            trial = trials.get(step) or Trial(index, round(fall, 3))
            if trial.deals < deals and not is_over():
                trial = self._decision(index).try_card(trial, deals - trial.deals, is_over)
                self._note(card_trials=_with_trial(self.chances.card_trials, trial))

    def _work_done(self) -> int:
        return work_done(self._game.rules)

    def _note(self, **news: Any) -> None:
        self.chances = replace(self.chances, **news)


def _spread(count: int) -> list[int]:
    """The numbers below `count`, in an order that covers them evenly wherever it is cut short."""
    return sorted(range(count), key=lambda number: -(number & -number or count))


def _likely_fall(trial: Trial) -> float:
    return likely_fall(trial).value


def _worst_fall(trial: Trial) -> float:
    """The most that the move may well have cost. One with no playouts yet comes before all."""
    fall, error = likely_fall(trial)
    return fall + 2 * error + (not trial.deals)


def _is_clear(trial: Trial) -> bool:
    fall, error = likely_fall(trial)
    return abs(fall) >= 2 * error


def _with_trial(trials: Iterable[Trial], trial: Trial) -> tuple[Trial, ...]:
    return (*(each for each in trials if each.index != trial.index), trial)
