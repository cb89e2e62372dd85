"""The file in which the analysis board is kept."""

import shutil
from pathlib import Path

import pytest

from solitaire_qt.engine import Game, read_game, rules_for
from solitaire_qt.storage import analyses
from solitaire_qt.storage.analyses import AnalysisStore
from solitaire_qt.storage.profile import Profile, Trouble

RECORD = "Game: freecell\nDeal: 617\nMoves: 83\n# «Why» <b>so</b>?\n53\n#branch 1: 1a\n"
SAMPLE = Path(__file__).with_name("samples") / "analyses-1.json"


@pytest.fixture
def path(qapp):
    return Profile().data / "analyses.json"


def reopened():
    profile, troubles = Profile(), []
    profile.troubled.connect(lambda trouble, _: troubles.append(trouble))
    return AnalysisStore(profile).all(), troubles


def test_the_sample_of_format_1_opens(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLE, path)
    (kept,), troubles = reopened()
    assert (kept.record, kept.deal, kept.is_open, troubles) == (RECORD, 617, True, [])


def test_games_that_were_only_looked_at_do_not_push_out_notes(path):
    store = AnalysisStore(Profile())
    store.keep("noted", read_game(RECORD), is_open=False)
    for number in range(1, 15):
        store.keep(str(number), Game.dealt(rules_for("freecell"), number), is_open=False)
    kept, _ = reopened()
    assert [each.id for each in kept] == [
        *map(str, range(14, 14 - analyses.MOST_PLAIN, -1)),
        "noted",
    ]


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:40], lambda data: data.replace(b"53", b"54"), lambda data: b"[]"],
)
def test_damage_is_told_and_mended_from_the_spare(path, damage):
    AnalysisStore(Profile()).keep("one", read_game(RECORD), is_open=True)
    path.write_bytes(damage(path.read_bytes()))
    (kept,), troubles = reopened()
    assert (kept.record, troubles) == (RECORD, [Trouble.DAMAGED])


def test_a_newer_file_is_left_alone(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('{"format": 2, "boards": []}')
    AnalysisStore(Profile()).keep("one", read_game(RECORD), is_open=True)
    assert path.read_text() == '{"format": 2, "boards": []}'
    assert reopened()[0][0].record == RECORD
