"""The same tests of saved games on SQLite and on PostgreSQL."""

import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from bullscows.cli import main
from bullscows.game import Match, daily
from bullscows.storage import (
    Database,
    DatabaseError,
    Games,
    History,
    SavedGame,
    StaleGameError,
)
from tests.support.games import MISSES, solo

GAME = Match(solo("4281"))


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        opened.set_up()
        yield opened


@pytest.fixture
def ann(database):
    return Games(database, "ann")


@pytest.fixture
def bob(database):
    return Games(database, "'; DROP TABLE games; --")


def test_a_game_is_found_by_its_owner_alone(ann, bob):
    saved = ann.load(ann.add(GAME))
    assert (saved.version, saved.match) == (1, GAME)
    assert bob.load(saved.id) is None
    with pytest.raises(StaleGameError):
        bob.save(saved, Match(solo("4281", "1234")))


def test_games_are_listed_newest_first_and_deleted_by_their_owner_alone(database, ann, bob):
    ids = []
    for owner in ann, bob, ann, ann:
        ids.append(owner.add(GAME))
        time.sleep(0.02)  # Longer than a tick of Windows's clock.
    first, _, third, last = ids
    bob.delete(first)
    ann.delete(third)
    assert list(History(database, "ann").newest(10)) == [last, first]


def todays_puzzle():
    """As it is before its first move."""
    puzzle = daily.puzzle(daily.today(), "key")
    return SavedGame(daily.id_of(puzzle.day), 1, daily.now(), puzzle, stored=False)


def test_of_two_first_moves_in_a_puzzle_the_first_is_kept(ann):
    puzzle = todays_puzzle()
    first, second = (puzzle.match.at(puzzle.game.play(guess)) for guess in MISSES[:2])
    ann.save(puzzle, first)
    with pytest.raises(StaleGameError):
        ann.save(puzzle, second)
    assert ann.load(puzzle.id).match == first


def test_of_simultaneous_saves_exactly_one_succeeds(ann):
    saved = ann.load(ann.add(GAME))
    with ThreadPoolExecutor(7) as pool:
        tries = [pool.submit(ann.save, saved, GAME.at(GAME.game.play(guess))) for guess in MISSES]
    (landed,) = (tried.result() for tried in tries if not tried.exception())
    assert (landed.version, ann.load(saved.id)) == (2, landed)


def start_worker(url, barrier, keys):
    barrier.wait()
    keys.put(Database(url).set_up())


def test_four_workers_starting_at_once_come_up_with_one_key(database_url):
    spawn = multiprocessing.get_context("spawn")
    barrier, keys = spawn.Barrier(4), spawn.Queue()
    for _ in range(4):
        spawn.Process(target=start_worker, args=(database_url, barrier, keys)).start()
    assert {keys.get(timeout=40) for _ in range(4)} == {Database(database_url).set_up()}


def test_a_newer_database_is_refused_untouched(database, sql, database_url):
    sql("UPDATE settings SET value = '99' WHERE name = 'format'")
    sql("DELETE FROM settings WHERE name = 'secret_key'")
    sql("ALTER TABLE games RENAME TO matches")
    with pytest.raises(DatabaseError, match="format 99"):
        Database(database_url).set_up()
    assert sql("SELECT * FROM settings").all() == [("format", "99")]
    sql("ALTER TABLE matches RENAME TO games")  # Would fail had a new table been made.


def test_prune_asks_first_and_deletes_only_old_games(ann, sql, database_url):
    old, new, puzzle = ann.add(GAME), ann.add(GAME), todays_puzzle()
    ann.save(puzzle, puzzle.match)
    sql(f"UPDATE games SET created = 0, updated = {time.time() - 31 * 86400}")
    ann.save(ann.load(new), Match(solo("4281", "1234")))
    run = CliRunner(env={"BULLSCOWS_DATABASE_URL": database_url}).invoke

    assert "Delete 1 game not played for 30 days?" in run(main, "prune --days 30", input="n").output
    assert ann.load(old)
    assert run(main, "prune --days 30 --yes").output == "Deleted 1 game.\n"
    assert set(sql("SELECT id FROM games").scalars()) == {puzzle.id, new}
