"""Decides which hint to give. The window, `hint` and `autoplay` all get their hints here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from solitaire_qt.coach.chances.estimates import IS_ROUGH, best_lines
from solitaire_qt.coach.chances.plans import plan_for
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import is_idle
from solitaire_qt.coach.effort import QUICK_WORK, USUAL_WORK
from solitaire_qt.coach.hints.following import (
    hints_by_position,
    hints_to_win,
    opening_hints,
    steps_of,
)
from solitaire_qt.coach.hints.hint import Hint, HintReply, Remark
from solitaire_qt.coach.hints.outlook import outlook
from solitaire_qt.coach.hints.passing_over import passed_over
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.hints.rule_of_thumb import rule_of_thumb
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.engine import Game, Move, Position
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.assist.intent import distinct_steps, gist
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.steps import Steps, trace
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.solving import Solver

OTHER_MOVES = 3  # that Hint offers after the best, before it comes round to that again
CHECK_WORK = QUICK_WORK // 2  # to see that the fair player's line keeps the win
LONG_WIN = 150  # moves of cards for each deck; a person's win has about 100


class HintPolicy:
    """The hints for one game.

    It keeps to a line once it has chosen one, because hints that each came from a new search
    could send a card to and fro for ever.
    """

    def __init__(self, solver: Solver, *, automatic: bool) -> None:
        self._solver = solver
        self._automatic = automatic  # whether safe cards go up by themselves
        self._fair: dict[View, Steps] = {}  # what is left of the fair player's latest plan
        self._outlook: Remark | None = None  # of that plan
        self._planned: dict[Position, HintReply] = {}  # along a win
        self._wins: dict[Position, tuple[Move, ...]] = {}  # from where those hints run out

    def hint(
        self,
        game: Game,
        *,
        peeks: bool,
        rank: int = 0,
        verdict: Verdict | None = None,
        win: Sequence[Move] = (),
        cancel: Cancel = never,
    ) -> HintReply:
        """The hint for the game's position: with `rank` 1 the next best move, and so on.

        Pass a `verdict` or a `win` that is already known.
        """
        view = View.of(game.position, game.seen)
        if peeks or game.rules.is_open:
            best = self._solved(game, view, verdict, win, cancel)
        else:
            best = self._fair_hint(view, cancel)
        if not rank or best.hint is None:
            return best
        if best.verdict is Verdict.WINNABLE:
            others = self._other_wins(game.position, best.hint, cancel)
        else:
            others = [] if game.rules.is_open else _other_fair_hints(view, best.hint, cancel)
        if not others:
            return replace(best, remarks=(Remark.NO_OTHER, *best.remarks))
        if not (index := rank % (len(others) + 1)):
            return best
        remarks = (each for each in best.remarks if each not in (Remark.FAIR, Remark.NEEDS_HIDDEN))
        return HintReply(others[index - 1], (Remark.NEXT_BEST, *remarks), best.verdict)

    def recall(self, game: Game, *, peeks: bool) -> None:
        """Find again the line that the game has been following, in a process that is new to it."""
        if peeks or game.rules.is_open:
            for step in _milestones(game.cursor):
                if game.position in self._planned:
                    return
                view = View.of(game.position_at(step), game.seen)
                found = self._plan(game.position_at(step), view, QUICK_WORK, (), never)
                if found[0] is Verdict.UNWINNABLE:
                    return
            return
        start = _last_new_card(game)
        for step in _milestones(game.cursor - start):
            if self._retrace(game, start + step):
                return

    def _retrace(self, game: Game, first: int) -> bool:
        """Make the fair plans again from that step on. Returns whether the game kept to them."""
        steps = range(first, game.cursor + 1)
        return all(
            any(each.after == after.position for each in self._fair_plan(before, never))
            for before, after in pairwise(View.of(game.position_at(at), game.seen) for at in steps)
        )

    def _fair_hint(self, view: View, cancel: Cancel) -> HintReply:
        if not (plan := self._fair_plan(view, cancel)):
            return HintReply(None, (Remark.NO_MOVE,))
        hint, remark = first_hint(plan), self._outlook
        if remark in (Remark.LOST, Remark.LOOKS_LOST):
            verdict = Verdict.UNWINNABLE if remark is Remark.LOST else None
            return HintReply(hint, (remark,), verdict)
        return HintReply(hint, (remark,) if remark else (), passed_over=passed_over(plan))

    def _fair_plan(self, view: View, cancel: Cancel) -> Steps:
        if view not in self._fair:
            plan = plan_for(view, cancel)
            remark = outlook(view, plan, cancel) if plan else None
            if cancel():
                return ()
            self._outlook = remark
            # Where the plan crosses itself, the later visit counts.
            self._fair = {
                View(step.before, view.unseen): plan[index:] for index, step in enumerate(plan)
            }
        return self._fair.get(view, ())

    def _solved(
        self, game: Game, view: View, verdict: Verdict | None, win: Sequence[Move], cancel: Cancel
    ) -> HintReply:
        """The hint along a win, or one by rule of thumb if no win is found."""
        position = game.position
        new_win: tuple[Move, ...] = ()
        if position not in self._planned and verdict in (None, Verdict.WINNABLE):
            # A known win may have the player's detours in it, so look briefly for a better one.
            work = QUICK_WORK if win else USUAL_WORK
            verdict, new_win = self._plan(position, view, work, win, cancel)
        peek = () if game.rules.is_open else (Remark.PEEKS,)
        if reply := self._planned.get(position):
            length = len(new_win) if _is_long(position, new_win) else 0
            return replace(reply, remarks=reply.remarks + peek, win=new_win, long_win=length)

        is_lost = verdict is Verdict.UNWINNABLE
        if game.rules.is_open:
            hint = rule_of_thumb(game, automatic=self._automatic)
        else:
            hint = self._fair_hint(view, cancel).hint
        remarks = (*peek, Remark.LOST) if is_lost else (Remark.UNDECIDED,)
        verdict = Verdict.UNWINNABLE if is_lost else Verdict.UNKNOWN
        return HintReply(hint, remarks if hint else (Remark.NO_MOVE,), verdict)

    def _plan(
        self, position: Position, view: View, work: int, known_win: Sequence[Move], cancel: Cancel
    ) -> tuple[Verdict, tuple[Move, ...]]:
        """Search for a win and remember its first hints. Returns the verdict, and the whole win.

        Where cards are hidden, the hints are the fair player's if its plan keeps the win. If not,
        they are the solver's as far as the next new card, where the fair player is asked again.
        """
        if not (win := self._wins.get(position)):
            solution = self._solver.solve(position, nodes=work, cancel=cancel)
            if not (win := solution.moves or tuple(known_win)):
                return solution.verdict, ()
        fair = () if position.rules.is_open else self._fair_plan(view, cancel)
        if fair and (whole := self._follow_fairly(position, fair, win, cancel)):
            return Verdict.WINNABLE, whole
        hints = hints_to_win(position, win, automatic=self._automatic, cancel=cancel)
        if cancel():
            return Verdict.UNKNOWN, ()
        actions = list(steps_of(position, hints, automatic=self._automatic))
        steps = [step for action in actions for step in action]
        if steps and steps[-1].after.is_won:
            win = moves_of(steps)
            shown = (index for index, each in enumerate(actions) if any(map(view.is_news, each)))
            count = next(shown, len(actions) - 1) + 1
            del hints[count:]
            self._wins[actions[count - 1][-1].after] = win[sum(map(len, actions[:count])) :]
        # Where the new line crosses an old one it replaces it, so hints never go in circles.
        for place, hint in hints_by_position(position, hints, automatic=self._automatic).items():
            own = self._fair.get(View.of(place, set(place.rules.deck) - view.unseen), ())
            is_natural = view.is_certain or moves_of(own[: len(hint.moves)]) == hint.moves
            remarks = () if is_natural else (Remark.NEEDS_HIDDEN,)
            self._planned[place] = HintReply(hint, remarks, Verdict.WINNABLE)
        return Verdict.WINNABLE, win

    def _follow_fairly(
        self, position: Position, fair: Steps, win: Sequence[Move], cancel: Cancel
    ) -> tuple[Move, ...]:
        """Plan the fair player's steps, unless they lose or make the win long. Returns that win."""
        steps = tuple(trace(position, moves_of(fair)))
        if self._automatic:
            steps += tuple(trace(steps[-1].after, automatic_moves(steps[-1].after)))
        end, rest = steps[-1].after, tuple(win[len(steps) :])
        if not end.is_won and moves_of(steps) != tuple(win[: len(steps)]):
            rest = self._solver.solve(end, nodes=CHECK_WORK, cancel=cancel).moves
            if not rest or (_is_long(end, rest) and len(rest) > len(win)):
                return ()
        self._planned.pop(end, None)  # an old line from there might lead back here
        self._wins[end] = rest = () if end.is_won else rest
        for index, step in enumerate(steps[: len(fair)]):
            self._planned[step.before] = HintReply(first_hint(fair[index:]), (), Verdict.WINNABLE)
        return moves_of(steps) + rest

    def _other_wins(self, position: Position, best: Hint, cancel: Cancel) -> list[Hint]:
        """The hints for the other moves that are soon found to win, the shortest win first.

        A shift that can be shifted back keeps any win, and is no choice.
        """
        steps = [step for step in distinct_steps(position) if step.is_turn or not is_idle(step)]
        wins = []
        for step in steps:
            if gist(position, step.move) != gist(position, best.moves[0]):
                work = QUICK_WORK // len(steps)
                solution = self._solver.solve(step.after, nodes=work, cancel=cancel)
                if solution.moves and all(later.after != position for later in solution.steps):
                    wins.append((step.move, *solution.moves))
        hints = (
            hint
            for win in sorted(wins, key=len)[: 2 * OTHER_MOVES]
            for hint in opening_hints(position, win, 1, automatic=self._automatic)
        )
        return _others(position, hints, best)


def play_by_hints(start: Position, cancel: Cancel = never) -> Game:
    """Play with no peeking and no undo, until the game is won or the hints run out."""
    game, policy = Game(start), HintPolicy(Solver(start), automatic=True)
    while not game.position.is_won:
        if (hint := policy.hint(game, peeks=False, cancel=cancel).hint) is None or cancel():
            break
        game.act(hint.moves, automatic=True)
    return game


def _other_fair_hints(view: View, best: Hint, cancel: Cancel) -> list[Hint]:
    lines = best_lines(view, 2 * OTHER_MOVES, effort=1 if IS_ROUGH else 4, cancel=cancel)
    hints = (first_hint(view.known_steps(line.moves)) for line in lines)
    return _others(view.position, hints, best)


def _others(position: Position, hints: Iterator[Hint], best: Hint) -> list[Hint]:
    """The first few hints that differ from the best, and from each other."""
    distinct: dict[object, Hint] = {}
    for hint in (best, *hints):
        distinct.setdefault((gist(position, hint.moves[0]), len(hint.moves)), hint)
    return list(distinct.values())[1 : 1 + OTHER_MOVES]


def _is_long(position: Position, win: Sequence[Move]) -> bool:
    return sum(move != STOCK_MOVE for move in win) > LONG_WIN * position.rules.decks


def _last_new_card(game: Game) -> int:
    """The step at which the last of the cards shown so far came into view."""
    hidden, last = game.start.hidden_cards(), 0
    for step in range(1, game.cursor + 1):
        if hidden and not hidden <= (still_hidden := game.position_at(step).hidden_cards()):
            hidden, last = hidden & still_hidden, step
    return last


def _milestones(step: int) -> Iterator[int]:
    """A few earlier steps that change ever more rarely: for 45 they are 0, 32, 40 and 44."""
    for bit in reversed(range(step.bit_length())):
        if step >> bit & 1:
            yield step >> (bit + 1) << (bit + 1)
