"""The file behind both the preferences and the statistics."""

import os
import random
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QLockFile

from solitaire_qt.storage import guarded
from solitaire_qt.storage.profile import Trouble, spare_of
from solitaire_qt.storage.settings_file import SettingsFile
from support.files import disk_full, kept_copies

ENTRIES = {"one": "first", "group/two": "a=b, c"}
MORE = {"three": "third"}


@pytest.fixture
def path(profile):
    return profile.config / "test.ini"


@pytest.fixture
def reopen(profile, path):
    return lambda: SettingsFile(
        profile, path, 1, lambda _key, text: text.isascii() and text != "bad"
    )


@pytest.fixture
def good(reopen, path):
    reopen().write(ENTRIES)
    return path.read_bytes()


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.text("a3 \\\"'=,;@#%\n\r\t\0я♠")
    | st.sampled_from(["true", "3", "a,b", "@Invalid()", " x ", "[x]\n"])
)
def test_any_text_reads_back_as_the_same_text(profile, troubles, tmp_path_factory, text):
    path = tmp_path_factory.mktemp("settings") / "test.ini"
    SettingsFile(profile, path, 1, lambda *_: True).write({"key": text})
    assert SettingsFile(profile, path, 1, lambda *_: True).read() == {"key": text}
    assert troubles == []


def test_looking_at_a_missing_file_writes_nothing(reopen, path, troubles):
    reopen().repair()
    assert reopen().read() == {}
    assert (path.parent.exists(), troubles) == (False, [])


def test_two_writers_keep_each_others_entries(reopen):
    first, second = reopen(), reopen()
    first.write(ENTRIES)
    second.write(MORE)
    first.write({"one": "changed"})
    assert second.read() == ENTRIES | MORE | {"one": "changed"}


def test_a_file_cut_at_any_length_is_noticed_and_rescued(reopen, path, good, troubles):
    for length in range(len(good)):
        path.write_bytes(good[:length])
        assert reopen().read() == ENTRIES
    assert troubles == [Trouble.DAMAGED] * len(good)


@pytest.mark.parametrize(
    ("spoil", "trouble"),
    [
        (lambda data: b"", Trouble.DAMAGED),
        (lambda data: data[:-4], Trouble.DAMAGED),
        (lambda data: bytes(len(data)), Trouble.DAMAGED),
        (lambda data: random.Random(1).randbytes(3000), Trouble.DAMAGED),
        (lambda data: data + b"a stray line\n", Trouble.DAMAGED),
        (lambda data: data + b"=no key\n", Trouble.DAMAGED),
        (lambda data: data.replace(b"first", b"bad"), Trouble.DAMAGED),
        (lambda data: data.replace(b"first", b"a, list"), Trouble.DAMAGED),
        (lambda data: data.replace(b"one=first", b""), Trouble.DAMAGED),
        (lambda data: data.decode().encode("utf-16"), Trouble.DAMAGED),
    ],
)
def test_a_doubtful_file_is_told_once_and_kept_before_it_is_written(
    reopen, path, good, troubles, spoil, trouble
):
    path.write_bytes(spoil(good))
    file = reopen()
    assert file.read() == file.read() == ENTRIES
    assert path.read_bytes() == spoil(good)
    file.write(MORE)
    assert kept_copies(path) == [spoil(good)]
    assert (reopen().read(), troubles) == (ENTRIES | MORE, [trouble])


def test_with_no_spare_what_can_be_read_is_rescued(reopen, path, good, troubles):
    spare_of(path).unlink()
    path.write_bytes(good.replace(b"first", b"bad"))
    reopen().repair()
    assert (reopen().read(), troubles) == ({"group/two": "a=b, c"}, [Trouble.DAMAGED])


def test_a_file_that_cannot_be_read_is_moved_aside(reopen, path, good, troubles):
    path.unlink()
    path.mkdir()
    reopen().repair()
    assert (path.read_bytes(), troubles) == (good, [Trouble.DAMAGED])
    assert [kept.is_dir() for kept in path.parent.glob("*.kept-*")] == [True]


def test_a_damaged_spare_is_quietly_kept_and_made_again(reopen, path, good, troubles):
    spare_of(path).write_bytes(b"junk=junk\n\xff")
    reopen().repair()
    assert (path.read_bytes(), spare_of(path).read_bytes(), troubles) == (good, good, [])
    assert kept_copies(spare_of(path)) == [b"junk=junk\n\xff"]


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: b"; a note\n\n" + data.replace(b"]\n", b"]  \n  ; another\n"),
        lambda data: data.rstrip().replace(b"one=", b"one = "),
    ],
    ids=["crlf", "byte-order mark", "comments", "no last newline"],
)
def test_a_text_editors_habits_are_not_damage(reopen, path, good, troubles, edit):
    path.write_bytes(edit(good))
    assert (reopen().read(), troubles) == (ENTRIES, [])


@pytest.mark.skipif(sys.platform == "win32", reason="a symbolic link needs a privilege there")
def test_a_symbolic_link_stays_one(reopen, path, good, tmp_path):
    path.symlink_to(path.rename(tmp_path / "linked.ini"))
    reopen().write(MORE)
    assert b"third" in (tmp_path / "linked.ini").read_bytes()


@pytest.mark.parametrize("room", [0, 200])
def test_a_full_disk_is_told_once_and_writing_resumes(reopen, path, good, troubles, room):
    file, long = reopen(), {"long": "x" * 300}
    with disk_full(room):
        file.write(long)
        file.write(MORE)
        meanwhile = file.read(), reopen().read()
    assert meanwhile == (ENTRIES | long | MORE, ENTRIES)
    assert (path.read_bytes(), troubles) == (good, [Trouble.CANNOT_WRITE])
    file.flush()
    assert (reopen().read(), kept_copies(path)) == (ENTRIES | long | MORE, [])
    assert troubles == [Trouble.CANNOT_WRITE, Trouble.WRITING_AGAIN]


def test_a_damaged_file_is_not_written_until_it_can_be_kept(reopen, path, good):
    damaged = good + b"x" * 1000
    path.write_bytes(damaged)
    with disk_full(500):
        reopen().write(MORE)
    assert path.read_bytes() == damaged


def test_retries_keep_a_damaged_file_only_once(reopen, path, good):
    path.write_bytes(b"junk")
    file = reopen()
    with disk_full(200):
        file.write({"long": "x" * 300})
        file.flush()
    assert kept_copies(path) == [b"junk"]


@pytest.mark.parametrize("suffix", [".lock", ".new.lock"])
@pytest.mark.parametrize("text", ["", "1\nsolitaire-qt\nanother-machine\n"])
def test_a_lock_left_by_a_kill_is_removed(reopen, path, good, suffix, text):
    lock = path.with_name(path.name + suffix)
    lock.write_text(text)
    os.utime(lock, (lock.stat().st_mtime - 1,) * 2)
    reopen().write(MORE)
    assert (reopen().read(), lock.exists()) == (ENTRIES | MORE, False)


def test_a_lock_that_is_held_is_respected(reopen, path, good, troubles, monkeypatch):
    monkeypatch.setattr(guarded, "_PATIENCE_SECONDS", 0)
    other, file = QLockFile(f"{path}.lock"), reopen()
    assert other.tryLock(0)
    file.write(MORE)
    assert (path.read_bytes(), troubles) == (good, [Trouble.CANNOT_WRITE])
    other.unlock()
    file.flush()
    assert reopen().read() == ENTRIES | MORE


@pytest.mark.parametrize("is_live_there", [True, False])
def test_a_newer_file_is_left_untouched_and_changes_go_beside_it(
    reopen, path, good, troubles, is_live_there
):
    newer = good.replace(b"format=1", b"format=20").replace(b"first", b"bad")
    spare_of(path).write_bytes(newer)
    path.write_bytes(newer) if is_live_there else path.unlink()
    file = reopen()
    file.repair()
    file.write(MORE)
    assert troubles == [Trouble.NEWER_FORMAT]
    assert reopen().read() == {"group/two": ENTRIES["group/two"]} | MORE
    assert spare_of(path).read_bytes() == newer
    assert path.read_bytes() == newer if is_live_there else not path.exists()
