"""The coach's commands: `solitaire-qt hint`, `review`, `autoplay` and `grade`."""

import json
import sys
import textwrap
import time
from argparse import Namespace
from functools import partial

from solitaire_qt.cli.arguments import rules_from
from solitaire_qt.cli.inputs import record_from
from solitaire_qt.cli.ranges import DealReport, counted, print_deals
from solitaire_qt.coach.deals.grades import Grade
from solitaire_qt.coach.deals.grading import grade_deal
from solitaire_qt.coach.hints.hint import reply_text
from solitaire_qt.coach.hints.policy import HintPolicy, play_by_hints
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.driver import ReviewDriver
from solitaire_qt.coach.review.findings import Findings, Moment, Review
from solitaire_qt.coach.review.history import move_number
from solitaire_qt.coach.review.report import report
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, Rules, deal, write_moves
from solitaire_qt.solver.budget import Cancel
from solitaire_qt.solver.solving import Solver

_WON, _LOST = "won", "lost"


def run_hint(arguments: Namespace) -> int:
    moves, text = _hint(record_from(arguments).to_game(), peeks=arguments.peek)
    if arguments.json:
        print(json.dumps({"moves": moves, "text": text}))
    else:
        print(f"{text}\n{' '.join(moves)}".rstrip())
    return 0


def _hint(game: Game, *, peeks: bool) -> tuple[list[str], str]:
    if game.position.is_won:
        return [], "The game is won."
    # A record has every move written out, so none is left to be made for the player.
    policy = HintPolicy(Solver(game.start), automatic=False)
    policy.recall(game, peeks=peeks)
    reply = policy.hint(game, peeks=peeks)
    moves = write_moves(game.position, reply.hint.moves) if reply.hint else []
    return moves, reply_text(game.position, reply, Voice())


def run_review(arguments: Namespace) -> int:
    game = record_from(arguments).to_game()
    deadline = time.monotonic() + arguments.seconds
    driver = ReviewDriver(
        game,
        Review(Findings(game.cursor)),
        Solver(game.start),
        sys.maxsize,
        automatic=False,
        cancel=lambda: time.monotonic() >= deadline,
    )
    review = driver.finish_main_line()
    findings = review.findings
    step = findings.last_winnable
    better = [] if step is None else write_moves(game.position_at(step), findings.win)
    text = report(game, review, Voice())
    if arguments.json:
        bounds = {"last_winnable": step, "first_lost": findings.first_lost}
        chances = review.chances.curve if review.chances else None
        mistakes = [_mistake_fields(game, each) for each in review.mistakes]
        found = {"better": better, "text": text, "chances": chances, "mistakes": mistakes}
        print(json.dumps(bounds | found))
        return 0
    print(textwrap.fill(text, 79))
    if better and step is not None and not review.chances:
        print(textwrap.fill(f"A win after move {game.moves_at(step)}: {' '.join(better)}", 79))
    if not review.can_sum_up(game, sys.maxsize):
        print("To think longer, give more --seconds.")
    return 0


def _mistake_fields(game: Game, moment: Moment) -> dict[str, object]:
    action = game.history[moment.index]
    return {
        "move": move_number(action),
        "better": write_moves(action.before, moves_of(moment.line(action.before))),
        "before": round(moment.before, 3),
        "after": round(moment.after, 3),
    }


def run_autoplay(arguments: Namespace) -> int:
    report = partial(_played, arguments, rules_from(arguments))
    print_deals(arguments, "play", report, (_WON, _LOST))
    return 0


def _played(arguments: Namespace, rules: Rules, number: int, cancel: Cancel) -> DealReport:
    started = time.monotonic()
    game = play_by_hints(deal(rules, number), cancel)
    seconds = round(time.monotonic() - started, 4)
    moves, is_won = write_moves(game.start, game.moves), game.position.is_won
    outcome = _WON if is_won else _LOST
    if arguments.json:
        fields = {"game": rules.game, "deal": number, "won": is_won}
        return DealReport(outcome, json.dumps(fields | {"moves": moves, "seconds": seconds}))
    line = f"{rules.game} {number}: {outcome} in {counted(len(moves), 'move')} ({seconds:.2f} s)"
    if moves and arguments.deals is None:
        line += "\n" + textwrap.fill(" ".join(moves), 79)
    return DealReport(outcome, line)


def run_grade(arguments: Namespace) -> int:
    print_deals(arguments, "grade", partial(_graded, arguments, rules_from(arguments)), Grade)
    return 0


def _graded(arguments: Namespace, rules: Rules, number: int, cancel: Cancel) -> DealReport:
    grade, difficulty, _ = grade_deal(rules, number, cancel)
    if arguments.json:
        fields = {"game": rules.game, "deal": number, "grade": grade, "difficulty": difficulty}
        return DealReport(grade, json.dumps(fields))
    figure = "" if difficulty is None else f" ({difficulty:.2f})"
    return DealReport(grade, f"{rules.game} {number}: {grade}{figure}")
