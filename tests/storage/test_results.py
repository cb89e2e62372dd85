import re
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solitaire_qt.engine import rules_for
from solitaire_qt.engine.dealing import LAST_DEAL
from solitaire_qt.engine.games import GAMES, options_of
from solitaire_qt.engine.notation.writing import write_options
from solitaire_qt.stats.results import Outcome, Result, options_text
from solitaire_qt.stats.totals import totals_of
from solitaire_qt.storage.profile import Trouble, spare_of
from solitaire_qt.storage.results import ResultStore
from support.files import ROOT, disk_full
from support.results import result

WRITER = """
import sys
from solitaire_qt.stats.results import Outcome, Result
from solitaire_qt.storage.profile import Profile
from solitaire_qt.storage.results import ResultStore

profile = Profile()
profile.troubled.connect(print)
store = ResultStore(profile)
print("ready", flush=True)
for number in map(int, sys.stdin.readline().split()):
    store.record(Result(f"{number:016x}", number, "freecell", "", 1, Outcome.WON, 1, 1, 52, False))
"""


@pytest.fixture
def store(profile):
    return ResultStore(profile)


@pytest.fixture
def path(profile):
    """The file of the ids that start with 0."""
    return profile.data / "statistics" / "0.ini"


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.builds(
        Result,
        id=st.uuids().map(lambda uuid: uuid.hex[:16]),
        ended_ms=st.integers(0, 10**13 - 1),
        game=st.sampled_from(list(GAMES)),
        options=st.sampled_from([write_options(options_of(rules)) for rules in GAMES.values()]),
        deal=st.integers(1, LAST_DEAL),
        seconds=st.integers(0, 10**9),
        moves=st.integers(0, 10**6),
        cards_up=st.integers(0, 52),
        score=st.none() | st.integers(-(10**6), 10**6),
        undos=st.none() | st.integers(0, 10**6),
        restarts=st.none() | st.integers(0, 10**6),
        no_undo=st.booleans(),
        day=st.none() | st.dates().map(str),
    )
)
def test_any_result_reads_back_the_same(profile, troubles, tmp_path_factory, written):
    profile.data = tmp_path_factory.mktemp("data")
    ResultStore(profile).record(written)
    assert (ResultStore(profile).find(written.id), troubles) == (written, [])


def test_results_come_oldest_first_whatever_their_files(store):
    results = [result(number, id=digit * 16) for number, digit in enumerate("f0a", start=1)]
    for each in reversed(results):
        store.record(each)
    assert store.all() == results


@pytest.mark.parametrize(
    ("game", "house_rule"), [("freecell", {"columns": 6}), ("yukon", {"spaces": "any"})]
)
def test_the_results_under_some_rules_are_of_exactly_those_rules(store, game, house_rule):
    sets = rules_for(game), rules_for(game, **house_rule)
    results = [result(n, game=game, options=options_text(each)) for n, each in enumerate(sets)]
    for each in results:
        store.record(each)
    assert [store.under(rules) for rules in sets] == [results[:1], results[1:]]


def test_a_game_has_one_result_and_a_win_is_final(store):
    for each in (result(1, Outcome.LOST), result(1), result(1, moves=1), result(1, Outcome.LOST)):
        store.record(each)
    store.amend(result(1).id, Outcome.WITHDRAWN)
    assert store.all() == [result(1)]


def test_a_withdrawn_loss_does_not_count_until_the_game_is_left_again(store):
    loss = result(1, Outcome.LOST)
    store.record(loss)
    store.amend(loss.id, Outcome.WITHDRAWN)
    store.amend(loss.id, Outcome.UNWINNABLE)
    assert store.all() == []
    store.record(loss)
    store.amend(loss.id, Outcome.UNWINNABLE)
    assert store.all() == [loss._replace(outcome=Outcome.UNWINNABLE)]


def test_two_programs_writing_one_file_at_once_lose_nothing(store):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    command = [sys.executable, "-c", WRITER]
    with subprocess.Popen(command, **pipes) as even, subprocess.Popen(command, **pipes) as odd:
        assert even.stdout.readline() == odd.stdout.readline() == "ready\n"
        for first, writer in enumerate((even, odd)):
            print(*range(first, 80, 2), file=writer.stdin, flush=True)
        assert even.stdout.read() == odd.stdout.read() == ""
    assert [each.ended_ms for each in store.all()] == list(range(80))


def test_a_changed_figure_is_caught_by_the_checksum(profile, store, path, troubles):
    store.record(result(1))
    path.write_text(path.read_text().replace(" 100 90 ", " 100 10 "))
    assert (ResultStore(profile).all(), troubles) == ([result(1)], [Trouble.DAMAGED])


def test_with_no_spare_a_cut_file_gives_its_whole_entries_and_no_others(profile, store, path):
    results = [result(1), result(2)]
    for each in results:
        store.record(each)
    spare_of(path).unlink()
    good = path.read_bytes()
    ends = [match.start() for match in re.finditer(rb'"\r?\n', good)]
    for length in range(len(good)):
        path.write_bytes(good[:length])
        assert store.all() == results[: sum(end <= length for end in ends)]


def test_a_deleted_file_comes_back_from_its_spare(store, path, troubles):
    store.record(result(1))
    path.unlink()
    assert (store.all(), troubles) == ([result(1)], [Trouble.DAMAGED])


def test_reset_keeps_a_backup_that_can_be_put_back(store, path, troubles):
    store.record(result(1))
    backup = store.reset()
    assert store.all() == []
    store.record(result(2))
    assert store.all() == [result(2)]
    assert store.reset() != backup
    backup.rename(path.parent)
    assert (store.all(), troubles) == ([result(1)], [])


def test_reset_backs_up_a_result_that_was_waiting_for_room(store, troubles):
    with disk_full():
        store.record(result(1))
    assert (store.reset() / "0.ini").exists()
    assert (store.all(), troubles) == ([], [Trouble.CANNOT_WRITE, Trouble.WRITING_AGAIN])


def test_there_need_be_no_results_to_reset(store):
    assert store.reset().is_dir()


def test_a_result_with_two_decks_up_is_not_damage(profile, troubles):
    ResultStore(profile).record(result(cards_up=104))
    assert (ResultStore(profile).all(), troubles) == ([result(cards_up=104)], [])


def test_a_result_dated_in_the_future_does_not_hold_the_streak(profile):
    store = ResultStore(profile)
    store.record(result(1, Outcome.LOST, ended_ms=9_000_000_000_000))
    for number in (2, 3):
        store.record(result(number))
    assert [each.deal for each in store.all()] == [1, 2, 3]
    assert totals_of(store.under(rules_for("freecell"))).current_streak == 2
    assert totals_of(store.under(rules_for("freecell", cells=2))).current_streak == 0
