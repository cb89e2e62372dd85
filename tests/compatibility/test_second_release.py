"""The profile that commit 4fd482d wrote opens whole. Never edit `second_profile/`.

It has settings 1, statistics 1, saves 2 and archive 1. `contents.json` is what that release itself
read back from it.
"""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.coach.puzzles.schedule import after_answer
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.engine import rules_for, write_board, write_record
from solitaire_qt.engine.playing import play_all
from solitaire_qt.storage.archive.puzzles import PuzzleStore
from solitaire_qt.storage.archive.reviews import ReviewStore
from solitaire_qt.storage.preferences import Felt
from solitaire_qt.storage.profile import Profile
from solitaire_qt.storage.stores import Stores

SAMPLE = Path(__file__).with_name("second_profile")
THEN = json.loads((SAMPLE / "contents.json").read_text())
LOST, DAILY, _, _, KLONDIKE, _ = (each["id"] for each in THEN["archive"])
DAY_MS = 86_400_000
ANSWERED_MS = 1_767_355_200_000  # when two of the puzzles were last answered


@pytest.fixture
def _profile(tmp_path):
    for folder in ("config", "data"):
        shutil.copytree(SAMPLE / folder, tmp_path / folder)


@pytest.fixture
def stores(_profile, qapp):
    profile, troubles = Profile(), []
    profile.troubled.connect(lambda *trouble: troubles.append(trouble))
    stores = Stores(profile)
    yield stores
    stores.close()
    assert troubles == []


def described(round_):
    return round_ and {
        "id": round_.id,
        "record": write_record(round_.game),
        "board": write_board(round_.game.position),
        "history": len(round_.game.history),
        "seen": len(round_.game.seen),
        "day": round_.day,
        "had_help": round_.had_help,
    }


def test_settings(stores):
    preferences = stores.preferences
    assert (preferences.values.felt, preferences.values.left_handed) == (Felt.WINE, True)
    assert preferences.rules("chameleon") == rules_for("chameleon", redeals=1)
    kinds = [preferences.deal_kind(game) for game in ("kansas", "bakers", "duchess", "yukon")]
    assert kinds == [DealKind.HARD, DealKind.WINNABLE, DealKind.ANY, DealKind.ANY]


def test_statistics(stores):
    results = sorted(stores.results.all(), key=lambda result: result.ended_ms)
    for result, then in zip(results, THEN["results"], strict=True):
        assert {name: getattr(result, name) for name in then} == then


@pytest.mark.parametrize("game", THEN["saves"])
def test_saved_games(stores, game):
    save = stores.saves.load(game)
    assert [described(save.current), described(save.previous)] == THEN["saves"][game]


def test_what_a_saved_game_s_result_depends_on(stores):
    freecell, klondike = stores.saves.load("freecell"), stores.saves.load("klondike")
    assert (freecell.current.was_opened, freecell.helped_deals) == (True, (25,))
    assert (klondike.current.day, klondike.current.was_told_lost) == ("2026-01-03", True)
    assert stores.saves.load("canfield").current.seconds == 901.5


def test_archived_games_and_their_facts(stores):
    archive = stores.archive
    assert [described(archive.load(each.id)) for each in archive.summaries()] == THEN["archive"]
    assert archive.facts("day") == {DAILY: "2026-01-02"}
    assert archive.facts("score_standard") == {KLONDIKE: 385}


def test_reviews(stores):
    studies = ReviewStore(stores.archive.database)
    assert studies.mistake_counts() == {LOST: 2, DAILY: 0}
    assert studies.load(LOST).kinds == [Kind.BURIED, Kind.CELL]
    for moment in studies.load(LOST).mistakes:  # those reasons were never checked
        assert (moment.mistake.reason, bool(moment.win)) == ((), True)
    assert studies.load(DAILY).is_finished


def test_puzzles_and_their_schedules(stores):
    puzzles = PuzzleStore(stores.archive)
    due = [puzzles.due("freecell", None, ANSWERED_MS + days * DAY_MS) for days in (0, 2, 20)]
    assert list(map(len, due)) == [1, 2, 3]
    ready = [
        entry
        for game in ("freecell", "klondike")
        for entry in puzzles.untried(rules_for(game), None)
    ]
    assert puzzles.untried(rules_for("klondike", draw=3), None) == []
    assert (len(ready), puzzles.rating("freecell").value) == (2, 1400)
    for puzzle in map(puzzles.load, [*due[-1], *ready]):
        assert play_all(puzzle.game().position, puzzle.win).is_won
    (known,) = (entry for entry in due[-1] if entry.id == f"{LOST}:14")
    later = ANSWERED_MS + 20 * DAY_MS
    assert after_answer(known.memory, True, later).due_ms > later + 40 * DAY_MS


@pytest.mark.usefixtures("_profile")
def test_the_window_opens_every_game_and_again_once_rewritten(launch, tmp_path):
    for is_first in (True, False):
        player = launch(preferences=None)
        for game, (then, before) in THEN["saves"].items():
            player.choose(f"choose {game}")
            if game != "freecell":
                assert described(player.session.round) == then
                continue
            # That round was opened from a file, and moves to the analysis board.
            QTest.qWait(10)
            if not is_first:
                assert player.board is None
                player.choose("board")
            assert write_record(player.board.game) == then["record"]
            assert player.session.round.counts
            assert described(player.program.stores.saves.load(game).previous) == before
            player.board.window.reject()
        player.quit()
    assert not list(tmp_path.rglob("*.kept-*"))


@pytest.mark.usefixtures("_profile")
@pytest.mark.parametrize("is_at_start", [True, False])
def test_an_opened_round_that_a_deal_replaces_unseen_goes_to_the_board(launch, is_at_start):
    record = THEN["saves"]["freecell"][0]["record"]
    if is_at_start:
        player = launch("freecell", 617, preferences=None)
    else:
        player = launch("klondike", preferences=None)
        player.program.dealer.start(rules_for("freecell"), 617)
        QTest.qWait(10)
    assert write_record(player.board.game) == record
    player.board.window.reject()
    assert (player.game.deal, player.session.can_undo) == (617, False)
    player.quit()
    again = launch(preferences=None)
    assert again.board is None
    again.choose("board")
    assert write_record(again.board.game) == record
