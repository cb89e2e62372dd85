"""What commit a229606 wrote and offered keeps working. Its own window wrote `profile/`."""

import json
import runpy
import shutil
from pathlib import Path

import pytest

from solitaire_qt import engine, solver
from solitaire_qt.cli import main
from solitaire_qt.engine import rules_for, write_board, write_record
from solitaire_qt.storage.preferences import Felt

HERE = Path(__file__).parent
GAMES = json.loads((HERE / "profile" / "games.json").read_text())


@pytest.fixture
def _profile(tmp_path):
    for folder in ("config", "data"):
        shutil.copytree(HERE / "profile" / folder, tmp_path / folder)
    yield
    assert not list(tmp_path.rglob("*.kept-*"))


def test_a_program_written_against_its_api_prints_the_same(capsys):
    runpy.run_path(str(HERE / "api_program.py"))
    assert capsys.readouterr().out == (HERE / "api_program.txt").read_text()


@pytest.mark.parametrize("package", [engine, solver])
def test_every_public_name_is_listed(package):
    assert set(package.__all__) <= set(dir(package))


@pytest.mark.usefixtures("_profile")
def test_its_statistics_keep_their_totals(capsys):
    assert main(["stats", "--json"]) == 0
    then = json.loads((HERE / "profile" / "stats.jsonl").read_text())
    now = json.loads(capsys.readouterr().out)
    assert {name: now[name] for name in then} == then


@pytest.mark.usefixtures("_profile")
def test_its_games_and_settings_open_whole_and_again_once_rewritten(launch):
    for _ in range(2):
        player = launch(preferences=None)
        preferences = player.program.preferences
        assert (player.game.rules.game, player.message) == ("storehouse", "")
        assert (preferences.values.felt, preferences.values.large_index) == (Felt.SLATE, True)
        assert preferences.rules("klondike") == rules_for("klondike", draw=3)
        for name, then in GAMES.items():
            player.choose(f"choose {name}")
            game, round_ = player.game, player.session.round
            assert (write_record(game), write_board(game.position)) == (
                then["record"],
                then["board"],
            )
            assert (len(game.actions), len(game.seen)) == (then["steps"], then["seen"])
            assert round_.had_help == then["had_help"]
            assert then["seconds"] <= round_.seconds < then["seconds"] + 60
        player.quit()


@pytest.mark.usefixtures("_profile")
def test_its_last_new_deal_can_still_be_taken_back(launch):
    player = launch("freecell", preferences=None)
    player.keys("Ctrl+Z")
    assert (player.game.deal, player.game.cursor, player.game.can_redo) == (617, 2, True)
    assert [result.outcome for result in player.results] == ["won"]
