import contextlib
import json
import os
import random
import shutil
import sqlite3
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from checkers.app import database, schema
from checkers.app.match import Game
from tests.app.matches import caro_match, checkers_where, won_caro


def connect(folder):
    return contextlib.closing(sqlite3.connect(folder / "store.sqlite3", isolation_level=None))


def kinds(store):
    return [notice for notice, _ in store.notices]


@pytest.fixture
def stocked(open_store, monkeypatch):
    """A closed store with 300 won matches and an unfinished one of each game, which it returns."""
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.01)
    store, matches = open_store(), [checkers_where(lambda match: match.mid_turn), caro_match("h8")]
    for match in (*matches, *(won_caro() for _ in range(300))):
        store.save(match, 1)
    store.close()
    return matches


@contextlib.contextmanager
def locked(folder):
    with connect(folder) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextlib.contextmanager
def full_disk(folder):
    """No file may be written past its first byte."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextlib.contextmanager
def read_only(folder):
    """Root may write anywhere, so it becomes a user who may not."""
    is_root, paths = os.geteuid() == 0, [folder, *folder.rglob("*")]
    for parent in folder.parents if is_root else ():
        if "pytest" in str(parent):
            parent.chmod(0o755)
    for path in paths:
        path.chmod(0o555)
    if is_root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        for path in filter(Path.exists, paths):
            path.chmod(0o755)


FAILURES = [locked] if sys.platform == "win32" else [locked, full_disk, read_only]


@pytest.mark.parametrize("failure", FAILURES)
def test_the_game_goes_on_says_so_once_and_saves_again_when_it_can(
    failure, stocked, folder, open_store
):
    going = caro_match("a1 b2")
    with failure(folder):
        store = open_store()
        assert store.unfinished(Game.CHECKERS).match == stocked[0]
        store.save(replace(won_caro(), id=stocked[1].id), 5)
        store.save(going, 1)
        store.choose(sound=False)
        assert store.unfinished(Game.CARO).match == going
        assert store.statistics(Game.CARO).results.total() == 301
        assert kinds(store) == ["not_saving"]
    store.save(going, 2)
    assert kinds(store) == ["not_saving", "saving_again"]
    store.close()
    store = open_store()
    assert store.statistics(Game.CARO).results.total() == 301
    assert (store.unfinished(Game.CARO), store.settings.sound) == ((going, 2), False)


@pytest.mark.parametrize("failure", FAILURES[:2])
def test_a_failure_in_mid_match_is_made_good_on_closing(failure, stocked, folder, open_store):
    store, later = open_store(), replace(caro_match("h8 i9"), id=stocked[1].id)
    with failure(folder):
        store.save(later, 5)
    assert kinds(store) == ["not_saving"]
    store.close()
    assert open_store().unfinished(Game.CARO).match == later


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size to set")
def test_a_first_launch_on_a_full_disk_is_not_taken_for_damage(folder, open_store):
    with full_disk(folder):
        store = open_store()
        store.save(caro_match("h8"), 1)
    store.close()
    assert kinds(store) == ["not_saving", "saving_again"]


def test_a_file_where_the_folder_should_be(folder, open_store):
    folder.write_text("in the way")
    store, match = open_store(), caro_match("h8")
    store.save(match, 1)
    assert (store.unfinished(Game.CARO).match, kinds(store)) == (match, ["not_saving"])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be removed")
def test_a_folder_removed_in_mid_match_is_made_again(folder, open_store):
    store, match = open_store(), caro_match("h8")
    shutil.rmtree(folder)
    store.save(match, 1)
    store.close()
    assert open_store().unfinished(Game.CARO).match == match


def foreign(_):
    with contextlib.closing(sqlite3.connect(":memory:")) as other:
        other.execute("CREATE TABLE matches (colour)")
        return other.serialize()


@pytest.mark.parametrize(
    ("damage", "least_kept"),
    [
        (lambda raw: random.Random(1).randbytes(5000), 0),
        (lambda raw: b"", 0),
        (lambda raw: raw[:50], 0),
        (lambda raw: raw[: len(raw) // 2], 50),
        (lambda raw: raw[:-100], 250),
        (lambda raw: raw[: 4096 * 10] + bytes(4096) + raw[4096 * 11 :], 250),
        (foreign, 0),
    ],
    ids=["garbage", "emptied", "header", "half", "tail", "page", "foreign"],
)
def test_a_damaged_store_is_set_aside_and_what_can_be_read_is_kept(
    damage, least_kept, stocked, folder, open_store
):
    path = folder / "store.sqlite3"
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    store = open_store()
    assert least_kept <= store.statistics(Game.CARO).results.total() <= 300
    [where] = [detail for notice, detail in store.notices if notice == "damaged_store"]
    assert Path(where).read_bytes()[100:] == damaged[100:]
    store.save(stocked[1], 9)
    store.close()
    store = open_store()
    assert (store.unfinished(Game.CARO), store.notices) == ((stocked[1], 9), [])


def test_no_flipped_bytes_can_raise(stocked, folder, open_store, length):
    raw, chance = (folder / "store.sqlite3").read_bytes(), random.Random(1)
    for _ in range(length(60, 3000)):
        shutil.rmtree(folder)
        folder.mkdir()
        damaged = bytearray(raw)
        for _ in range(chance.choice([1, 10, 100])):
            damaged[chance.randrange(chance.choice([4096, len(raw)]))] = chance.randrange(256)
        (folder / "store.sqlite3").write_bytes(damaged)
        store, match = open_store(), won_caro()
        for game in Game:
            store.unfinished(game)
            store.statistics(game)
        store.save(match, 1)
        assert match.id in [each.id for each in store.finished()]
        store.close()


def test_a_match_with_an_illegal_move_costs_nothing_else(stocked, folder, open_store):
    record = json.dumps({"level": "easy", "seed": 1, "player": "black", "moves": "1-5", "path": []})
    with connect(folder) as store:
        store.execute("UPDATE matches SET record = ? WHERE game = 'checkers'", (record,))
    store = open_store()
    assert [store.unfinished(Game.CHECKERS) for _ in range(2)] == [None, None]
    [(notice, where)] = store.notices
    assert (notice, Path(where).read_text()) == ("damaged_match", record)
    assert store.unfinished(Game.CARO).match == stocked[1]
    assert store.statistics(Game.CARO).results.total() == 300


def test_a_newer_store_is_left_untouched(stocked, folder, open_store):
    with connect(folder) as store:
        store.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {path: path.read_bytes() for path in folder.glob("store*")}
    store, match = open_store(), caro_match("a1")
    store.save(match, 1)
    store.reset_statistics(clear_list=True)
    assert store.unfinished(Game.CARO).match == match
    store.close()
    assert kinds(store) == ["newer_store"]
    assert {path: path.read_bytes() for path in folder.glob("store*")} == before
