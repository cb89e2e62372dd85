"""Reviews a game in short rounds. The window, past games and `review` all use this driver."""

from dataclasses import replace
from functools import cache
from typing import Any

from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.deals.grading import par_of
from solitaire_qt.coach.review.chance_search import ChanceSearch
from solitaire_qt.coach.review.detours import find_detours
from solitaire_qt.coach.review.findings import Findings, Moment, Review
from solitaire_qt.coach.review.history import game_along, main_line, path_to, side_line_ends
from solitaire_qt.coach.review.loss_search import LossSearch
from solitaire_qt.coach.review.mistake import explain_loss
from solitaire_qt.coach.review.only_moves import is_only_move, traps_avoided
from solitaire_qt.engine import Game, Position
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.solving import Solver, glance

# The work of an interrupted round is thrown away, so no round may be long.
_LONGEST_ROUND = positions_in(1)
_GLANCE = positions_in(0.05)
_QUICK_PROOF = positions_in(0.02)
_SMALLEST_SEARCH = positions_in(0.02)  # spelling out a win is work too
_SIDE_LINE_SHARE = 5  # no side line gets more than one part in so many
_MOVES_A_ROUND = 12
_APART = 3  # actions; closer narrow places are one and the same


class ReviewDriver:
    """Adds to a `Review`: the main line and its detours, each side line, then the narrow places.

    The solver may take `work_limit` positions for the main line, and as many again for the rest.
    Where cards are hidden the moves are judged by chances, until every card has been seen.
    """

    def __init__(
        self,
        game: Game,
        review: Review,
        solver: Solver,
        work_limit: int,
        *,
        automatic: bool,
        cancel: Cancel = never,
    ) -> None:
        self.review = review.suited_to(game)
        self._game = game
        self._solver = solver
        self._limit = work_limit
        self._automatic = automatic
        self._cancel = cancel
        self._main = main = main_line(game)
        self._shown = {main[step - 1] for step in review.shown_steps if step <= len(main)}
        chances = self.review.chances
        self._by_chance = chances and ChanceSearch(game, chances, self._shown, cancel)

    def advance(self) -> Review:
        """Do one round of work."""
        review = self.review
        lines = sorted(set(side_line_ends(self._game)) - set(review.lines_done))
        if not review.is_main_line_done(self._game, self._limit):
            self._examine_main_line()
        elif review.findings.is_won and not review.chances and review.detours is None:
            detours = find_detours(self._game, set(review.shown_steps), self._cancel)
            self._note(detours=None if self._cancel() else detours)
        elif self._by_chance and (found := self._by_chance.advance_side_lines()) is not None:
            self._note_chances(found)
        elif review.work >= self._limit:
            self._note(lines_undecided=review.lines_undecided + len(lines), is_finished=True)
        elif lines:
            self._examine_side_line(lines[0])
        elif moves := self._moves_to_examine():
            for index in moves[:_MOVES_A_ROUND]:
                self._examine_move(index)
        else:
            self._note(is_finished=True)
        return self.review

    def finish_main_line(self) -> Review:
        """Go on until the main line is done, or until cancelled.

        A losing move that is found at the last moment is still explained.
        """
        while not self.review.is_main_line_done(self._game, self._limit):
            self._examine_main_line()
            is_summed_up = not self.review.chances or self.review.chances.is_done
            if self._cancel() and not (is_summed_up and self.review.findings.losing_step):
                break
        return self.review

    def _examine_main_line(self) -> None:
        findings, search, mistakes = self.review.findings, self._by_chance, []
        # One short round of hindsight comes before the playouts: most losses are soon proved.
        has_glanced = findings.work or not findings.undecided
        if search and not search.chances.estimates and not search.chances.is_done:
            search.estimate()
        elif search and not search.chances.is_done and has_glanced:
            mistakes = search.advance()
        elif findings.undecided:
            proofs = LossSearch(self._game, findings, self._solver, self._cancel)
            self._note(findings=proofs.advance(min(self._limit, findings.work + _LONGEST_ROUND)))
        elif (step := findings.losing_step) is not None:
            if self._is_to_blame(self._main[step - 1]):
                moment = self._explain(self._game, self._main, findings)
                self._note(findings=replace(findings, win=moment.win))
            if search:
                self._note(moves_done=(*self.review.moves_done, self._main[step - 1]))
        elif (par := par_of(self._game.start, self._cancel)) or not self._cancel():
            self._note(par=par or 0)
        self._note_chances(mistakes)

    def _note_chances(self, mistakes: list[Moment]) -> None:
        for moment in mistakes:
            self._add(moment)
        if search := self._by_chance:
            if search.chances.estimates:
                search.draw(self.review.findings, self.review.mistakes)
            self._note(chances=search.chances)

    def _is_to_blame(self, index: int) -> bool:
        """Whether an action that is proved to have lost the game is a mistake.

        Where cards were hidden, all must have been seen, and the win not too hard to find.
        """
        action = self._game.history[index]
        return self._game.rules.is_open or (
            View.of(action.before, action.seen_before).is_certain
            and glance(action.before, _QUICK_PROOF) is Verdict.WINNABLE
        )

    def _examine_side_line(self, end: int) -> None:
        self._note(lines_done=(*self.review.lines_done, end))
        path, last = path_to(self._game, end), self._game.history[end]
        is_explained = any(each.index in path and each.cost == 1 for each in self.review.mistakes)
        if self._by_chance:
            self._by_chance.open_side_line(end)
            self._note_chances([])
        is_certain = View.of(last.before, last.seen_before).is_certain
        if is_explained or self.review.was_winnable is False or not is_certain:
            return
        if self._quick_verdict(last.after) is Verdict.WINNABLE:
            return
        line = game_along(self._game, path)
        search = LossSearch(line, Findings(len(path)), self._solver, self._cancel)
        findings = search.finish(self._limit // _SIDE_LINE_SHARE)
        undecided = self.review.lines_undecided + bool(findings.undecided)
        self._note(work=self.review.work + findings.work, lines_undecided=undecided)
        if findings.losing_step is not None and self._is_to_blame(path[findings.losing_step - 1]):
            self._explain(line, path, findings)

    def _explain(self, line: Game, path: list[int], findings: Findings) -> Moment:
        """Add the mistake that lost `line`, whose actions are those at `path` in the history."""
        step = findings.undecided.start
        mistake, win = explain_loss(
            line.actions[step - 1], findings.win, automatic=self._automatic, cancel=self._cancel
        )
        self._add(moment := Moment(path[step - 1], mistake, win))
        return moment

    def _moves_to_examine(self) -> list[int]:
        review = self.review
        kept_the_win = self._main[: review.findings.last_winnable or 0]
        waiting = set(kept_the_win) - self._shown - set(review.moves_done)
        return [] if review.chances else sorted(waiting)  # only a peek could tell an only move

    def _examine_move(self, index: int) -> None:
        self._note(moves_done=(*self.review.moves_done, index))
        action, is_lost = self._game.history[index], cache(self._is_lost)
        is_apart = all(abs(index - each.index) > _APART for each in self.review.moments)
        if is_only_move(action, is_lost):
            self._add(Moment(index))
        elif is_apart and (traps := traps_avoided(action, is_lost)):
            self._add(Moment(index, traps=traps))

    def _is_lost(self, position: Position) -> bool:
        self._note(work=self.review.work + _QUICK_PROOF // 4)  # most end far sooner
        return not self._cancel() and glance(position, _QUICK_PROOF) is Verdict.UNWINNABLE

    def _quick_verdict(self, position: Position) -> Verdict:
        solution = self._solver.solve(position, nodes=_GLANCE, cancel=self._cancel)
        self._note(work=self.review.work + max(solution.nodes, _SMALLEST_SEARCH))
        return solution.verdict

    def _add(self, moment: Moment) -> None:
        """Add a moment. A move that was made twice is listed once, on the main line if there."""
        history = self._game.history

        def is_same(other: Moment) -> bool:
            one, two = history[moment.index], history[other.index]
            return (one.before, one.after) == (two.before, two.after)

        others = [each for each in self.review.moments if not is_same(each)]
        if len(others) == len(self.review.moments) or moment.index in self._main:
            self._note(moments=tuple(sorted([*others, moment], key=lambda each: each.index)))

    def _note(self, **news: Any) -> None:
        self.review = replace(self.review, **news)
