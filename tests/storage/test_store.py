"""The same store tests on SQLite and on PostgreSQL."""

import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest
from click.testing import CliRunner

from bullscows.cli import main
from bullscows.game import Game, daily
from bullscows.players import Hard, Human
from bullscows.storage import DatabaseError, Games, History, Store, Summary

SUMMARY = Summary.of(Game.duel(Human(), Hard()), date(2031, 3, 1))


@pytest.fixture
def store(database_url):
    with closing(Store(database_url)) as opened:
        yield opened


def test_a_game_is_found_by_its_owner_alone(store):
    store.add("ann", "g", "'; DROP TABLE games; --", SUMMARY)
    assert store.load("ann", "g")[:3] == ("g", 1, "'; DROP TABLE games; --")
    assert store.load("bob", "g") is None
    assert not store.swap("bob", "g", 1, "stolen", SUMMARY)


def test_games_are_listed_newest_first_and_deleted_by_their_owner_alone(store):
    for owner, game in ("ann", "a"), ("bob", "b"), ("ann", "c"), ("ann", "d"):
        store.add(owner, game, "{}", SUMMARY)
        time.sleep(0.02)  # Longer than a tick of Windows's clock.
    store.delete("bob", "a")
    store.delete("ann", "c")
    assert [row.id for row in History(store, "ann").newest(10)] == ["d", "a"]


def test_adding_a_game_again_keeps_the_first(store):
    store.add("ann", "g", "first", SUMMARY)
    store.add("ann", "g", "second", SUMMARY)
    assert store.load("ann", "g").record == "first"


def test_of_simultaneous_swaps_exactly_one_succeeds(store):
    store.add("ann", "g", "start", SUMMARY)
    with ThreadPoolExecutor(8) as pool:
        swapped = list(
            pool.map(lambda n: store.swap("ann", "g", 1, f"move {n}", SUMMARY), range(8))
        )
    assert swapped.count(True) == 1
    assert store.load("ann", "g")[1:3] == (2, f"move {swapped.index(True)}")


def start_worker(url, barrier, keys):
    barrier.wait()
    keys.put(Store(url).secret_key)


def test_four_workers_starting_at_once_come_up_with_one_key(database_url):
    spawn = multiprocessing.get_context("spawn")
    barrier, keys = spawn.Barrier(4), spawn.Queue()
    for _ in range(4):
        spawn.Process(target=start_worker, args=(database_url, barrier, keys)).start()
    assert {keys.get(timeout=40) for _ in range(4)} == {Store(database_url).secret_key}


def test_a_newer_database_is_refused_untouched(store, sql, database_url):
    sql("UPDATE settings SET value = '99' WHERE name = 'format'")
    sql("DELETE FROM settings WHERE name = 'secret_key'")
    sql("ALTER TABLE games RENAME TO matches")
    with pytest.raises(DatabaseError, match="format 99"):
        Store(database_url)
    assert sql("SELECT * FROM settings").all() == [("format", "99")]
    sql("ALTER TABLE matches RENAME TO games")  # Would fail had a new table been made.


def test_prune_asks_first_and_deletes_only_old_games(store, sql, database_url):
    for game in ("old", "new"):
        store.add("ann", game, "{}", SUMMARY)
    Games(store, "ann", "key").add(daily.puzzle(daily.today(), "key"), "still-open")
    sql(f"UPDATE games SET created = 0, updated = {time.time() - 31 * 86400}")
    store.swap("ann", "new", 1, "{}", SUMMARY)
    run = CliRunner(env={"BULLSCOWS_DATABASE_URL": database_url}).invoke

    assert "Delete 1 game not played for 30 days?" in run(main, "prune --days 30", input="n").output
    assert store.load("ann", "old")
    assert run(main, "prune --days 30 --yes").output == "Deleted 1 game.\n"
    assert (store.load("ann", "old"), store.load("ann", "new").id) == (None, "new")
