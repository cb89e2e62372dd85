import json
import os
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_qt.engine import action as action_module
from solitaire_qt.engine import read_game, rules_for, write_board
from solitaire_qt.engine.games import GAMES
from solitaire_qt.play.autosave import Save
from solitaire_qt.play.round import Round
from solitaire_qt.storage.profile import Trouble, spare_of
from solitaire_qt.storage.save_format import decode, encode
from solitaire_qt.storage.saves import SaveStore
from support.files import disk_full, kept_copies, read_only
from support.games import played_games, random_game

SAVE = Save(Round(game=read_game("Deal: 617\nMoves: 83 53 6a"), seconds=12.5, has_moved=True))
OTHER = Save(Round(game=read_game("Deal: 1")))
GOOD = encode(SAVE)


def facts(round_):
    game = round_.game
    history = game.start, game.deal, game.history, game.actions, game.cursor, game.seen
    return history, asdict(replace(round_, game=None))


def changed(**fields):
    """As the first releases wrote it, with no checksum to give the change away."""
    whole = json.loads(GOOD)
    del whole["checksum"]
    return json.dumps(whole | {"current": whole["current"] | fields}).encode()


@pytest.fixture
def path(profile):
    store = SaveStore(profile)
    store.store(SAVE)
    store.close()
    return profile.data / "saves" / "freecell.json"


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=5)
@given(data=st.data(), flags=st.lists(st.booleans(), min_size=5, max_size=5))
def test_a_game_comes_back_with_its_history_clock_and_flags(name, data, flags):
    game = data.draw(played_games(name))
    from_board = read_game(write_board(game.position))
    for action in game.actions[game.cursor // 3 :][:1]:
        game.go_to(action.number - 1)
        game.act(action.moves)  # what came after it is now a side line
    game.go_to(game.cursor // 2)
    names = ("was_opened", "has_moved", "has_won", "had_help", "was_shown")
    save = Save(
        Round(game=game, seconds=1.25, **dict(zip(names, flags, strict=True))),
        Round(game=from_board),
        helped_deals=(617, 1),
    )
    reading = decode(encode(save))
    assert reading.is_whole
    assert list(map(facts, reading.contents[:2])) == list(map(facts, save[:2]))
    assert reading.contents.helped_deals == (617, 1)


def test_each_variant_has_its_own_save(profile, path):
    store = SaveStore(profile)
    assert store.load("kansas") is None
    store.store(Save(Round(game=read_game("Game: kansas\nDeal: 5"))))
    assert [store.load(game).current.game.deal for game in ("freecell", "kansas")] == [617, 5]


def test_a_save_cut_at_any_length_is_noticed():
    assert not any(decode(GOOD[:length]).is_whole for length in range(len(GOOD.rstrip())))


@pytest.mark.parametrize("field", json.loads(GOOD)["current"])
def test_a_field_of_the_wrong_kind_is_noticed(field):
    assert not any(decode(changed(**{field: junk})).is_whole for junk in (None, -1, "?", ["?"], {}))


@pytest.mark.parametrize(
    ("data", "trouble"),
    [
        (b"", Trouble.DAMAGED),
        (GOOD[:100], Trouble.DAMAGED),
        (b"\xff\x00junk", Trouble.DAMAGED),
        (b"[" * 100_000, Trouble.DAMAGED),
        (changed(actions=[[1, "83", []], [2, "11", []]]), Trouble.DAMAGED),
        (changed(start="Game: bakers\nDeal: 1", actions=[], cursor=0), Trouble.DAMAGED),
    ],
    ids=["empty", "cut", "junk", "deep", "bad move", "other game"],
)
def test_a_doubtful_save_is_told_once_kept_and_rescued(profile, path, troubles, data, trouble):
    path.write_bytes(data)
    store = SaveStore(profile)
    assert encode(store.load("freecell")) == encode(store.load("freecell")) == GOOD
    store.store(OTHER)
    assert store.load("freecell").current.id == OTHER.current.id
    assert (kept_copies(path), troubles) == ([data], [trouble])


def test_a_doubtful_save_is_kept_even_if_it_was_never_loaded(profile, path):
    path.write_bytes(b"junk")
    SaveStore(profile).store(OTHER)
    assert kept_copies(path) == [b"junk"]


def test_with_no_spare_the_game_is_rescued_up_to_a_bad_move(profile, path):
    spare_of(path).unlink()
    path.write_bytes(changed(actions=[[1, "83", []], [2, "11", []], [3, "6a", []]]))
    assert SaveStore(profile).load("freecell").current.game.move_count == 1


def test_damage_to_the_replaced_game_spares_the_current_one():
    reading = decode(GOOD.replace(b'"previous": null', b'"previous": {"id": 5}'))
    assert (encode(reading.contents), reading.is_whole) == (GOOD, False)


def test_a_save_that_cannot_be_read_is_moved_aside(profile, path):
    path.unlink()
    path.mkdir()
    store = SaveStore(profile)
    store.store(store.load("freecell"))
    assert path.read_bytes() == GOOD


@pytest.mark.parametrize("room", [0, 100])
def test_a_full_disk_spoils_nothing_and_saving_resumes(profile, path, troubles, room):
    store = SaveStore(profile)
    with disk_full(room):
        store.store(OTHER)
        store.store(OTHER)
    assert (path.read_bytes(), store.load("freecell")) == (GOOD, OTHER)
    store.files["freecell"].flush()
    assert path.read_bytes() == spare_of(path).read_bytes() == encode(OTHER)
    assert troubles == [Trouble.CANNOT_WRITE, Trouble.WRITING_AGAIN]


def test_a_second_copy_has_its_own_games(profile, path):
    first, second = SaveStore(profile), SaveStore(profile)
    assert second.load("freecell") is None
    second.store(OTHER)
    assert encode(first.load("freecell")) == GOOD


@pytest.mark.parametrize("age", [0, 1000])
def test_a_lock_left_by_a_kill_does_not_hide_the_games(profile, path, age):
    lock = path.with_name("in-use.lock")
    lock.touch()
    os.utime(lock, (lock.stat().st_mtime - age,) * 2)
    assert encode(SaveStore(profile).load("freecell")) == GOOD


@pytest.mark.parametrize("action", [[3, "53", []], [0, "53", []], [2, "", []], [2, "53", [52]]])
def test_a_damaged_action_ends_the_history(action):
    reading = decode(changed(actions=[[1, "83", []], action], cursor=1))
    assert (len(reading.contents.current.game.history), reading.is_whole) == (1, False)


@pytest.mark.parametrize(
    ("data", "can_be_read"),
    [(b'{"format": 3, "rounds": []}', False), (GOOD.replace(b'"format": 2', b'"format": 3'), True)],
    ids=["unlike", "alike"],
)
def test_a_newer_save_is_left_untouched_and_play_is_saved_beside_it(
    profile, path, troubles, data, can_be_read
):
    for each in (path, spare_of(path)):
        each.write_bytes(data)
    store = SaveStore(profile)
    assert bool(store.load("freecell")) == can_be_read
    store.store(OTHER)
    store.close()
    assert (path.read_bytes(), spare_of(path).read_bytes()) == (data, data)
    assert troubles == [Trouble.NEWER_FORMAT]
    assert SaveStore(profile).load("freecell").current.id == OTHER.current.id


def test_a_missing_save_comes_back_from_its_spare(profile, path):
    path.unlink()
    assert encode(SaveStore(profile).load("freecell")) == GOOD


@pytest.fixture
def open_folder(monkeypatch):
    """Data that another user can reach, as pytest's own folders are not."""
    with TemporaryDirectory() as folder:
        monkeypatch.setenv("SOLITAIRE_QT_PROFILE", folder)
        yield Path(folder)


def test_a_stale_lock_in_a_read_only_folder_is_not_another_copy(
    open_folder, profile, path, troubles
):
    lock = path.with_name("in-use.lock")
    lock.write_text("999999999\npython\n\n")
    os.utime(lock, (0, 0))
    with read_only(open_folder):
        store = SaveStore(profile)
        assert (store.is_second_copy, encode(store.load("freecell"))) == (False, GOOD)
        store.store(OTHER)
    store.files["freecell"].flush()
    assert troubles == [Trouble.CANNOT_WRITE, Trouble.WRITING_AGAIN]
    assert SaveStore(profile).is_second_copy


@pytest.fixture(scope="module")
def long_save():
    game = random_game(rules_for("klondike"), 1, 1100)
    game.go_to(700)
    game.act(game.actions[700].moves)
    return Save(Round(game=game))


def test_a_long_game_comes_back_whole_without_being_replayed(long_save, monkeypatch):
    data, replayed, play_all = encode(long_save), [], action_module.play_all
    monkeypatch.setattr(
        action_module, "play_all", lambda *step: replayed.append(step) or play_all(*step)
    )
    save = decode(data).contents
    assert (encode(save), len(replayed)) == (data, 0)
    assert save.current.game.position == long_save.current.game.position
    assert 0 < len(replayed) < 500
    assert facts(save.current) == facts(long_save.current)


def test_a_long_game_that_has_been_changed_is_replayed_and_checked(long_save):
    reading = decode(encode(long_save).replace(b'[900, "', b'[900, "11 '))
    assert (len(reading.contents.current.game.history), reading.is_whole) == (899, False)
