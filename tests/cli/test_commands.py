"""`deal`, `verify` and `stats`, and what all commands share."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from solitaire_qt import __version__
from solitaire_qt.cli import main
from solitaire_qt.engine import deal, rules_for, write_board
from solitaire_qt.engine.games import OPTION_VALUES
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.stats.results import Outcome
from solitaire_qt.storage.profile import Profile
from solitaire_qt.storage.results import ResultStore
from support.files import PUBLIC, ROOT, needs_public_files
from support.results import result

ONE_FROM_A_WIN = "Foundations: H-K C-K D-K S-Q\n: KS\n" + ":\n" * 7


def run_process(command, *python_flags, **streams):
    line = [sys.executable, *python_flags, "-m", "solitaire_qt", *command.split()]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(line, input="Deal: 1", text=True, cwd=ROOT, check=False, **streams)


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("--deal 617", rules_for("freecell")),
        (
            "--deal #617 --game Kansas --rule draw=3 --rule reserve=13",
            rules_for("kansas", draw=3, reserve=13),
        ),
    ],
)
def test_deal_prints_the_board(run, flags, rules):
    assert run(f"deal {flags}") == (0, write_board(deal(rules, 617)), "")


def test_a_bare_board_has_no_line_that_stops_freecell_solver(run):
    assert run("deal --deal 5 --game bakers --rule cells=2 --bare") == run("deal --deal 5")


def test_a_board_with_fewer_cells_than_usual_is_remarked_on(run):
    status, _, err = run("verify -", f"FC: - -\n{ONE_FROM_A_WIN}1h")
    assert (status, "the 2 free cells" in err) == (0, True)


@pytest.mark.parametrize(
    ("flags", "text", "status", "answer"),
    [
        ("", ONE_FROM_A_WIN + "Moves: 1h", 0, {"legal": True, "won": True, "played": 1}),
        ("", "Deal: 617\nMoves: 83 53", 1, {"legal": True, "won": False, "played": 2}),
        ("--deal 617", "83, 53", 1, {"legal": True, "won": False, "played": 2}),
        ("--deal 1 --game kansas", "s s", 1, {"legal": True, "won": False, "played": 2}),
        ("--deal 1", "", 1, {"legal": True, "won": False, "played": 0}),
        ("--deal 1 --rule cells=1", "1a 1b 1c", 1, {"legal": False, "won": False, "played": 1}),
        ("", ONE_FROM_A_WIN + "Moves: 1h 1h", 1, {"legal": False, "won": False, "played": 1}),
    ],
)
def test_verify_answers_in_json_and_by_its_status(run, flags, text, status, answer):
    got_status, out, err = run(f"verify - --json {flags}", text)
    printed = json.loads(out)
    assert ("is illegal" in printed.pop("error", "")) != answer["legal"]
    assert (got_status, printed, err) == (status, answer, "")
    assert run(f"verify - {flags}", text)[0] == status


def test_verify_names_the_illegal_move_its_line_and_the_reason(run):
    message = "solitaire-qt: line 2: move 2, '2a', is illegal. That cell is taken.\n"
    assert run("verify - --deal 1", "1a\n2a") == (1, "", message)


def test_verify_wins_with_a_solution_in_the_published_style(run):
    """It leaves out the moves that go up by themselves."""
    board = "Foundations: H-8 C-K D-K S-8\n: KH KS QH JS TH 9S\n: QS JH TS 9H\n" + ":\n" * 6
    assert run("verify -", f"{board}Moves: 1a")[0] == 0


@needs_public_files
def test_verify_wins_with_a_published_solution(run):
    command = ["verify", str(PUBLIC / "solutions" / "617.txt"), "--deal", "617"]
    assert run(command) == (0, "Legal and won. Moves played: 63.\n", "")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("deal", "required: --deal"),
        ("deal --deal 0", "'0' is not a deal number"),
        ("deal --deal 8589934592", "not a deal number"),
        ("deal --deal=--", "has no value"),
        ("deal --deal 1 --game poker", "'poker' is not a game"),
        ("deal --deal 1 --rule draw=3", "'draw' is not a rule of freecell"),
        ("deal --deal 1 --rule cells", "write name=value"),
        ("deal --deal 1 --rule cells=1 --rule cells=2", "two different values"),
        ("deal --deal 1 --colour", "unrecognized arguments"),
        ("verify", "required: FILE"),
        ("verify no-such-file", "no-such-file: No such file"),
        ("verify .", ".: "),
        ("verify -", "standard input: line 3: 'x9' is not a move"),
        ("solve --deals 9-1", "not a rising range"),
        ("solve --deal 1 --seconds nan", "not a positive number"),
        ("solve --deals 1-2 --jobs 0", "not a number of processes"),
        ("stats --json --csv", "not allowed with"),
        ("--game poker", "'poker' is not a game"),
        ("no-such-file", "No such file"),
    ],
)
def test_a_refusal_is_status_2_and_a_line_or_two(run, command, cause):
    status, out, err = run(command, "Game: kansas\nDeal: 5\nMoves: x9")
    assert (status, out) == (2, "")
    assert cause in err
    assert len(err.splitlines()) <= 2


@pytest.mark.parametrize("flag", ["--game canfield", "--game=", "--deal 6", "--rule draw=1"])
def test_a_flag_may_not_contradict_the_file(run, flag):
    status, _, err = run(f"verify - {flag}", "Game: kansas\nRules: draw=3\nDeal: 5")
    assert (status, "the file says" in err) == (2, True)


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="no endless file")
def test_endless_input_is_refused(run):
    assert run("verify /dev/zero") == (
        2,
        "",
        "solitaire-qt: /dev/zero: the input is larger than 1 MB\n",
    )


def test_the_version_is_printed(run, capsys):
    with pytest.raises(SystemExit, match="0"):
        run("--version")
    version, build = capsys.readouterr().out.splitlines()
    assert version == f"solitaire-qt {__version__}"
    assert ("compiled" in build, "interpreted" in build) == (IS_COMPILED, not IS_COMPILED)


@pytest.mark.parametrize(
    "command", ["deal --deal 1", "verify -", "solve -", "review -", "hint -", "autoplay --deal 1"]
)
def test_commands_on_games_import_no_qt(command):
    process = run_process(command, "-X", "importtime")
    assert process.stdout
    assert "solitaire_qt.engine" in process.stderr
    assert "PySide6" not in process.stderr


def test_a_reader_that_has_left_changes_no_verdict():
    reading, writing = os.pipe()
    os.close(reading)
    process = run_process("verify -", "-E", stdout=writing)
    os.close(writing)
    assert (process.returncode, process.stderr) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no full device")
def test_output_to_a_full_disk_is_refused_in_a_line():
    with Path("/dev/full").open("w") as full:
        process = run_process("deal --deal 1", stdout=full)
    assert (process.returncode, len(process.stderr.splitlines())) == (2, 1)


@pytest.fixture
def statistics_file():
    profile = Profile()
    for each in (result(1), result(2, Outcome.LOST), result(3, game="bakers", had_help=True)):
        ResultStore(profile).record(each)
    return profile.data / "statistics" / "0.ini"


def test_stats_of_a_new_player_are_empty_and_write_nothing(run, tmp_path):
    assert run("stats --json") == (0, "", "")
    assert run("stats") == (0, "No games have been played yet.\n", "")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.usefixtures("statistics_file")
def test_stats_have_a_line_for_each_game_and_rule_set(run):
    rows = map(json.loads, run("stats --json")[1].splitlines())
    assert [(row["game"], row["rules"], row["played"], row["won"]) for row in rows] == [
        ("freecell", {"cells": 4}, 2, 1),
        ("bakers", {"cells": 4}, 1, 1),
    ]
    assert run("stats --csv")[1].splitlines()[1].startswith("freecell,cells=4,2,1,")
    assert (
        " ".join(run("stats")[1].splitlines()[1].split())
        == "freecell 2 1 50% 0 1 1:40 90 - 0.1 cells=4"
    )


def test_the_columns_of_the_stats_line_up_under_a_long_name(run):
    for number, game in enumerate(("yukon", "forty-thieves")):
        ResultStore(Profile()).record(result(number, game=game, options=""))
    heading, *rows = run("stats")[1].splitlines()
    assert {row.index("100%") for row in rows} == {heading.index("rate")}


def test_the_help_names_every_rule(run, capsys):
    with pytest.raises(SystemExit):
        run("deal --help")
    assert set(OPTION_VALUES) <= set(re.findall(r"\w+", capsys.readouterr().out))


def test_stats_warn_of_damage_and_leave_the_file_alone(run, statistics_file):
    whole = run("stats --json")[1]
    statistics_file.write_bytes(b"junk")
    status, out, err = run("stats --json")
    assert (status, out, statistics_file.read_bytes()) == (0, whole, b"junk")
    assert "0.ini is damaged" in err


@pytest.mark.parametrize(
    "flags",
    [
        "--game klondike deal --deal 1 --rule draw=3",
        "--rule draw=3 --deal 1 --game klondike deal",
    ],
)
def test_flags_may_come_before_the_command(run, flags):
    board = write_board(deal(rules_for("klondike", draw=3), 1))
    assert run(flags)[:2] == (0, board)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows starts programs with no streams")
def test_with_no_console_an_error_is_shown_in_a_box(monkeypatch):
    shown = []
    monkeypatch.setattr("ctypes.windll.user32.MessageBoxW", lambda *words: shown.append(words[1]))
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["absent.solitaire"]) == 2
    assert "absent.solitaire" in shown[0]
