"""Judges every legal move of a position. The analysis board and `analyse` both drive this."""

from collections.abc import Iterator, Sequence

from solitaire_qt.coach.analysis.judgements import Analysis, Judgement, best_first
from solitaire_qt.coach.analysis.wins import SharedWins
from solitaire_qt.coach.chances.estimates import IS_ROUGH, best_lines, estimate
from solitaire_qt.coach.chances.playouts import Playouts
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import is_idle
from solitaire_qt.coach.effort import USUAL_WORK
from solitaire_qt.engine import Move, Position, legal_moves
from solitaire_qt.engine.assist.intent import distinct_steps, gist, is_pointless
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.piles import STOCK_MOVE
from solitaire_qt.engine.steps import Step
from solitaire_qt.solver import Verdict
from solitaire_qt.solver.budget import Cancel, never, positions_in
from solitaire_qt.solver.solving import Solver, shortest_win

ROUND_WORK = positions_in(0.04)  # positions searched before the answers so far are handed over
FIRST_LOOKS = positions_in(0.06)  # shared among the moves, and spent on finding short wins

PLAYOUTS = 900  # in all, with the usual work
DEALS = range(20, 400)  # the fewest and the most that those are spread over
ROUNDS_OF_PLAYOUTS = 5
ESTIMATE_WEIGHT = 20  # the estimate counts for as much as so many playouts


class AnalysisDriver:
    """Judges the moves of one position, in short rounds so that answers show as they come."""

    def __init__(
        self,
        position: Position,
        seen: frozenset[Card],
        *,
        peeks: bool,
        win: Sequence[Move] = (),
        with_chances: bool = False,
    ) -> None:
        """Prepare to judge. Unless it `peeks`, no answer depends on a card outside `seen`.

        `win` is one that is known already, so that following a win never makes it longer.
        When it peeks it gives verdicts alone, unless it is asked to go `with_chances` too.
        """
        view, is_open = View.of(position, seen), position.rules.is_open
        steps = distinct_steps(position if peeks else view.position)
        knows_all = is_open or view.is_certain
        if win and (peeks or knows_all):
            # Of several free cells, the one that the win takes stands for all.
            first, table = gist(position, win[0]), steps[0].before
            steps = [
                Step.of(table, win[0]) if gist(table, each.move) == first else each
                for each in steps
            ]
        self._moves = [step.move for step in steps]
        pointless = (move for move in legal_moves(position) if is_pointless(position, move))
        self._pointless = {gist(position, move): move for move in reversed([*pointless])}.values()
        self._verdicts = _Verdicts(steps, win) if steps and (peeks or knows_all) else None
        has_chances = not is_open and (with_chances or not peeks)
        self._chances = _Chances(view, steps) if steps and has_chances else None
        self._is_certain = knows_all
        lost = Verdict.UNWINNABLE if peeks or knows_all else None
        self._dead_end = Judgement(STOCK_MOVE, lost, chance=None if is_open else 0.0)

    def advance(self, work: int = USUAL_WORK, cancel: Cancel = never) -> Analysis:
        """Do one more round. `work` is the limit for all the rounds together, in positions."""
        verdicts, chances = self._verdicts, None if self._is_certain else self._chances
        parts = [part for part in (verdicts, chances) if part]
        for part in parts:
            part.advance(work, cancel)
        judged = [*map(self._judgement, self._chances.order if self._chances else self._moves)]
        return Analysis(
            best_first([*judged, *self._judge_pointless(best_first(judged))]),
            is_finished=all(part.is_finished(work) for part in parts),
            can_improve=bool(verdicts and verdicts.undecided) or bool(chances and not IS_ROUGH),
        )

    def finish(self, work: int = USUAL_WORK, cancel: Cancel = never) -> Analysis:
        while not ((analysis := self.advance(work, cancel)).is_finished or cancel()):
            pass
        return analysis

    def _judge_pointless(self, others: Sequence[Judgement]) -> Iterator[Judgement]:
        """A move from one cell to another changes nothing, so it is the best move made late."""
        for move in self._pointless:
            best = others[0] if others else self._dead_end
            yield best._replace(move=move, length=best.length and best.length + 1, rest=())

    def _judgement(self, move: Move) -> Judgement:
        verdict, rest = self._verdicts.of(move) if self._verdicts else (None, ())
        length = 1 + len(rest) if verdict is Verdict.WINNABLE else None
        chance = self._chances.by_move[move] if self._chances else None
        if self._chances and self._is_certain and verdict is not Verdict.UNKNOWN:
            chance = float(verdict is Verdict.WINNABLE)
        return Judgement(move, verdict, length, chance, rest)


class _Verdicts:
    """Solves the position after each move. The move that has had least work goes next."""

    def __init__(self, steps: list[Step], win: Sequence[Move]) -> None:
        self.undecided = dict.fromkeys(steps, 0)  # with the work that each has had
        self._steps = {step.move: step for step in steps}
        self._lost: set[Move] = set()
        self._wins = SharedWins(steps)
        self._solver = Solver(steps[0].before, memory_mb=300)  # a loss helps to prove the others
        self._first_look = max(FIRST_LOOKS // max(len(steps), 8), 100)
        self._spent = 0
        if win:
            self._wins.add(win)

    def of(self, move: Move) -> tuple[Verdict, tuple[Move, ...]]:
        """The move's verdict, and the shortest win that is known to follow it."""
        if (rest := self._wins.after(self._steps[move])) is not None:
            return Verdict.WINNABLE, rest
        return Verdict.UNWINNABLE if move in self._lost else Verdict.UNKNOWN, ()

    def is_finished(self, work: int) -> bool:
        return not self.undecided or (self._spent >= work and all(self.undecided.values()))

    def advance(self, work: int, cancel: Cancel) -> None:
        round_end = self._spent + ROUND_WORK
        while self._spent < round_end and not (self.is_finished(work) or cancel()):
            step = min(self.undecided, key=self.undecided.__getitem__)
            if had := self.undecided[step]:
                nodes = min(4 * had, ROUND_WORK)
                solution = self._solver.solve(step.after, nodes=nodes, cancel=cancel)
            else:
                nodes = self._first_look
                solution = shortest_win(step.after, seconds=None, nodes=nodes, cancel=cancel)
            if solution.verdict is Verdict.WINNABLE:
                self._wins.add((step.move, *solution.moves))
            elif solution.verdict is Verdict.UNWINNABLE:
                self._lost.add(step.move)
            if self.of(step.move)[0] is Verdict.UNKNOWN:
                self._spent += nodes
                self.undecided[step] += nodes
            else:
                self._spent += solution.nodes
                del self.undecided[step]


class _Chances:
    """Estimates each move's chance at once, and then refines it by playouts on shared deals."""

    def __init__(self, view: View, steps: list[Step]) -> None:
        favourite = [move for line in best_lines(view) for move in line.moves[:1]]
        self._idle = {step.move for step in steps if _is_shuffle(step)} - set(favourite)
        # Among equal chances, the fair player's choice comes first and idle moves last.
        self.order = sorted(
            (step.move for step in steps),
            key=lambda move: (move not in favourite, move in self._idle),
        )
        self._estimates = [estimate(view, [move]) for move in self.order]
        self._playouts = Playouts(view, [[move] for move in self.order])
        self._has_answered = False
        self.by_move = self._combined()

    def is_finished(self, work: int) -> bool:
        return self._playouts.deals >= self._deals_for(work)

    def advance(self, work: int, cancel: Cancel) -> None:
        if self._has_answered:  # the first round gives the estimates alone
            batch = -(-self._deals_for(USUAL_WORK) // ROUNDS_OF_PLAYOUTS)
            self._playouts.run(min(batch, self._deals_for(work) - self._playouts.deals), cancel)
            self.by_move = self._combined()
        self._has_answered = True

    def _deals_for(self, work: int) -> int:
        usual = min(max(PLAYOUTS // len(self.order), DEALS.start), DEALS.stop)
        return 0 if IS_ROUGH else usual * work // USUAL_WORK

    def _combined(self) -> dict[Move, float]:
        samples = zip(self.order, self._estimates, self._playouts.results, strict=True)
        chances = {
            move: (ESTIMATE_WEIGHT * guess + sum(results)) / (ESTIMATE_WEIGHT + len(results))
            for move, guess, results in samples
        }
        # An idle move only leads on to the others. Were noise to put it first, a player who
        # follows the list would go to and fro for ever.
        best = max((chances[move] for move in chances if move not in self._idle), default=1.0)
        return {move: min(chance, best) for move, chance in chances.items()}


def _is_shuffle(step: Step) -> bool:
    """Whether cards only move to where they can come back from."""
    return not step.is_turn and is_idle(step)
