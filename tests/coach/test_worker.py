import subprocess

import pytest

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.coach.review.findings import Findings, Review
from solitaire_qt.coach.worker import jobs
from solitaire_qt.coach.worker.command import worker_command
from solitaire_qt.coach.worker.requests import (
    HEARTBEAT,
    AdvanceReview,
    CheckDeal,
    FindDeal,
    FindVerdict,
    GameText,
    RulesText,
    decode_reply,
    encode_request,
)
from solitaire_qt.engine import read_game
from solitaire_qt.solver import Verdict

# No such deal turns up within the life of a test.
ENDLESS = FindDeal(RulesText("bakers", "cells=0"), DealKind.WINNABLE, 10**12)


@pytest.fixture
def worker(tmp_path):
    """It starts in a folder with files that are named as modules which it needs."""
    for name in ("json.py", "argparse.py", "solitaire_qt.py"):
        (tmp_path / name).write_text("raise SystemExit(3)")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(worker_command(), cwd=tmp_path, **pipes) as process:
        yield process
        process.kill()


def test_a_new_request_cancels_the_one_before(worker):
    request = FindVerdict(GameText("Deal: 1"), 10**6)
    worker.stdin.write(encode_request(1, ENDLESS) + encode_request(2, request))
    number, data = decode_reply(next(line for line in worker.stdout if line != HEARTBEAT))
    assert (number, request.read_reply(data).verdict) == (2, Verdict.WINNABLE)


def test_background_jobs_leave_the_proofs_of_the_game_on_the_table():
    def answer(request):
        return jobs.answer(request, lambda: False)

    lost = GameText("Rules: cells=2\nDeal: 11982")
    assert answer(FindVerdict(lost, 10**6)).verdict is Verdict.UNWINNABLE
    answer(CheckDeal(RulesText("freecell", ""), 1))
    answer(AdvanceReview(GameText("Deal: 2"), Review(Findings(0)), True, 1000, is_on_table=False))
    assert answer(FindVerdict(lost, 5)).verdict is Verdict.UNWINNABLE
    answer(FindVerdict(GameText("Deal: 2"), 5))
    assert answer(FindVerdict(lost, 5)).verdict is Verdict.UNKNOWN


def test_the_worker_is_told_what_had_been_seen_before_each_action():
    game = read_game("Game: chameleon\nDeal: 5\nMoves: s s s s")
    game.go_to(1)
    game.act(game.actions[1].moves)
    assert GameText.of(game).read().actions == game.actions
    assert GameText.with_side_lines(game).read().history == game.history


@pytest.mark.slow
def test_a_long_search_gives_signs_of_life_and_ends_when_its_window_is_gone(worker):
    worker.stdin.write(encode_request(1, ENDLESS))
    assert worker.stdout.readline() == HEARTBEAT
    worker.stdin.close()
    assert worker.wait(30) == 0
