"""`solitaire-qt solve`."""

import json
import os
import signal
import subprocess
import sys

import pytest

from solitaire_qt.cli import ranges
from solitaire_qt.cli.arguments import CommandError
from solitaire_qt.cli.pool import map_in_order
from solitaire_qt.engine import deal, read_game, rules_for, write_board
from support.files import ROOT
from support.games import after


@pytest.fixture
def solve(run):
    return lambda flags, text="": run(f"solve {flags}", text)


@pytest.fixture
def endless_range():
    """A process group, as a terminal would make, that has printed its first answer."""
    flags = ["solve", "--deals", "1-8589934591", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-m", "solitaire_qt", *flags]
    if sys.platform != "win32":
        # A shell's background job ignores Ctrl+C, and hands that down.
        pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as process:
        assert json.loads(process.stdout.readline())["deal"] == 1
        yield process
        process.kill()


def test_a_deal_as_json(solve):
    status, out, _ = solve("--game chameleon --rule redeals=1 --deal 1 --json")
    answer = json.loads(out)
    assert status == 0
    assert (answer["game"], answer["deal"], answer["verdict"]) == ("chameleon", 1, "winnable")
    assert answer["seconds"] > 0
    assert after(deal(rules_for("chameleon", redeals=1), 1), " ".join(answer["moves"])).is_won


def test_a_deal_as_text(solve):
    verdict, moves = solve("--deal 617")[1].split("\n", 1)
    assert verdict.startswith(f"freecell 617: winnable in {len(moves.split())} moves")
    assert after(deal(rules_for("freecell"), 617), moves).is_won


@pytest.mark.parametrize(
    ("flags", "verdict"),
    [("--deal 1 --rule cells=0", "unwinnable"), ("--deal 11982 --seconds 1e-9", "unknown")],
)
def test_any_verdict_is_a_job_done(solve, flags, verdict):
    status, out, _ = solve(f"{flags} --json")
    assert (status, json.loads(out)["verdict"], json.loads(out)["moves"]) == (0, verdict, [])


@pytest.mark.slow
def test_the_shortest_win_is_no_longer_than_the_first(solve):
    first, best = (
        json.loads(solve(f"--deal 1 --json {flags}")[1])["moves"]
        for flags in ("", "--shortest --seconds 1")
    )
    assert len(best) <= len(first)
    assert after(deal(rules_for("freecell"), 1), " ".join(best)).is_won


def test_a_board_from_standard_input(solve):
    board = write_board(deal(rules_for("klondike"), 3))
    answer = json.loads(solve("- --json", board)[1])
    assert (answer["game"], answer["deal"], answer["verdict"]) == ("klondike", None, "winnable")


def test_a_record_is_solved_after_its_moves(solve, tmp_path, monkeypatch):
    record = "Deal: 1\nMoves: 6a 7b 6c"
    monkeypatch.chdir(tmp_path)
    (tmp_path / "record").write_text(record)
    answer = json.loads(solve("record --json")[1])
    assert answer["deal"] == 1
    assert read_game(" ".join([record, *answer["moves"]])).position.is_won


@pytest.mark.parametrize("flags", ["", "--deal 1 --deals 1-2", "- --deals 1-2", "no-such-file"])
def test_refusals(solve, flags):
    status, out, err = solve(flags)
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_a_range_ends_with_a_summary(solve):
    _, out, err = solve("--deals 1-3 --jobs 1")
    assert len(out.splitlines()) == 4
    assert out.endswith("3 winnable (100.0%), 0 unwinnable (0.0%), 0 unknown (0.0%).\n")
    assert not err


def test_several_processes_give_the_same_answers_in_order(solve):
    def answers(jobs):
        lines = solve(f"--deals 1-8 --json --jobs {jobs}")[1].splitlines()
        return [json.loads(line) | {"seconds": 0} for line in lines]

    assert answers(2) == answers(1)


def test_a_terminal_sees_progress_and_then_a_summary(solve, monkeypatch):
    monkeypatch.setattr(ranges, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = solve("--deals 1-2 --jobs 1 --json")
    assert len(out.splitlines()) == 2
    assert "0/2" in err
    assert err.split("\r")[-1].startswith("2 deals in")


def test_a_process_that_dies_is_reported():
    class EndsItsProcess:
        def __reduce__(self):
            return os._exit, (1,)

    with pytest.raises(CommandError, match="a solver process failed"):
        list(map_in_order(EndsItsProcess(), range(1, 3), 2))


def test_no_process_imports_from_the_current_folder(tmp_path):
    for name in ("signal", "pickle", "json", "queue"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('this was run')")
    command = [sys.executable, "-m", "solitaire_qt", "solve", "--deals", "1-2", "--jobs", "2"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    process = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert (process.returncode, process.stderr) == (0, b"")


# Standard error is at its end only when the last process that holds it is gone.


def test_a_closed_pipe_ends_every_process(endless_range):
    endless_range.stdout.close()
    assert (endless_range.stderr.read(), endless_range.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="no process groups")
def test_ctrl_c_ends_every_process(endless_range):
    os.killpg(endless_range.pid, signal.SIGINT)
    assert (endless_range.communicate(timeout=60)[1], endless_range.returncode) == (b"", 130)


def test_no_process_outlives_a_killed_command(endless_range):
    endless_range.kill()
    assert endless_range.communicate()[1] == b""
