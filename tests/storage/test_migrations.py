"""From older formats, on SQLite and on PostgreSQL. tests/released checks that the games open."""

import multiprocessing
import os
import subprocess
import sys
from datetime import date

import pytest
from click.testing import CliRunner

from bullscows.cli import main
from bullscows.game import daily
from bullscows.storage import Database, History
from bullscows.storage.record import write_record
from tests.released.databases import restore

EVERYTHING = "SELECT * FROM games ORDER BY id"
FORMAT = "SELECT value FROM settings WHERE name = 'format'"
# In each format's released database.
GAMES = {"1": 12, "2": 15, "3": 16, "4": 17}
KILLED_AT_THE_LAST_STEP = """
import os, sqlalchemy, bullscows.web

@sqlalchemy.event.listens_for(sqlalchemy.Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if statement.startswith("INSERT INTO settings"):
        os._exit(9)

bullscows.web.create_app()
"""


@pytest.fixture(autouse=True, params=GAMES)
def old_format(request, database_url, sql):
    restore(f"format-{request.param}", sql, database_url.startswith("sqlite"))
    return request.param


def upgraded(url):
    database = Database(url)
    database.set_up()
    return database


def test_a_damaged_record_is_left_as_it_is_and_hides_nothing(database_url, sql, old_format):
    sql("UPDATE games SET record = 'not JSON', created = 4e9 WHERE id = 'daily-2026-12-25'")
    history = History(upgraded(database_url), "player")
    listed = history.newest(20)
    assert sql("SELECT record FROM games WHERE created = 4e9").scalar() == "not JSON"
    assert (len(listed), sql(FORMAT).scalar()) == (GAMES[old_format], "5")
    assert [game for game in listed if not listed[game]] == ["daily-2026-12-25"]
    assert history.to_resume().id.startswith("open-")
    assert len(history.puzzles()) == (old_format != "1"), "only format 1 had no summary to keep"


def test_a_puzzle_that_was_only_looked_at_is_not_under_way(database_url, sql):
    unplayed = write_record(daily.puzzle(date(2026, 12, 25), "key"))
    unplayed = unplayed.replace('"format":5', '"format":2')
    sql(f"UPDATE games SET record = '{unplayed}', version = 1 WHERE id = 'daily-2026-12-25'")
    assert History(upgraded(database_url), "player").puzzles() == {}


def test_an_upgrade_that_is_killed_changes_nothing_and_is_done_again(database_url, sql, old_format):
    before = sql(EVERYTHING).all()
    environment = os.environ | {"BULLSCOWS_DATABASE_URL": database_url}
    killed = subprocess.run([sys.executable, "-c", KILLED_AT_THE_LAST_STEP], env=environment)
    assert (killed.returncode, sql(FORMAT).scalar()) == (9, old_format)
    assert sql(EVERYTHING).all() == before
    assert History(upgraded(database_url), "player").count() == GAMES[old_format]


def start_worker(url, barrier):
    barrier.wait()
    upgraded(url)


def test_workers_that_start_together_upgrade_once(database_url, capfd):
    spawn = multiprocessing.get_context("spawn")
    barrier = spawn.Barrier(4)
    workers = [spawn.Process(target=start_worker, args=(database_url, barrier)) for _ in range(4)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0] * 4
    assert capfd.readouterr().err.count("Upgrading") == 1


def test_pruning_upgrades_nothing_and_says_what_to_do(database_url, sql, old_format):
    run = CliRunner(env={"BULLSCOWS_DATABASE_URL": database_url}).invoke
    for command in "prune --days 1", "prune --days 1 --yes":
        assert "Start the server once" in run(main, command).output
    assert sql(FORMAT).scalar() == old_format


def test_games_that_an_older_server_saved_last_are_taken_in(database_url, sql):
    """It wrote no summary, and in format 4 it did not know that "player" had joined another."""
    won = "(SELECT record FROM games WHERE id = 'won-duel')"
    sql(f"UPDATE games SET record = {won}, version = version + 1 WHERE id = 'open-duel'")
    sql(
        "INSERT INTO games (owner, id, version, record, created, updated) "
        f"VALUES ('player', 'late', 1, {won}, 1, 1)"
    )
    history = History(upgraded(database_url), "player")
    assert [history.game(game).game.over for game in ("open-duel", "late")] == [True] * 2
    assert history.figures()["classic", True].games == 3
