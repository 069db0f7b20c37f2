"""From older formats, on SQLite and on PostgreSQL. tests/released checks that the games open."""

import multiprocessing
import os
import subprocess
import sys

import pytest

from bullscows.storage import Database, History
from tests.released.databases import restore

OLD_COLUMNS = "SELECT owner, id, version, record, created, updated FROM games ORDER BY id"
ONE_ROW = "SELECT * FROM games WHERE id = 'g1'"
FORMAT = "SELECT value FROM settings WHERE name = 'format'"
# In each format's released database.
GAMES = {"1": 12, "2": 15}
COLUMNS = {"1": 6, "2": 20}


@pytest.fixture(autouse=True, params=["1", "2"])
def old_format(request, database_url, sql):
    restore(f"format-{request.param}", sql, database_url.startswith("sqlite"))
    return request.param


def multiply(sql, copies):
    sql(
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {copies}) "
        "INSERT INTO games (owner, id, version, record, created, updated) "
        "SELECT 'many', 'g' || i, version, record, created, updated "
        "FROM games, n WHERE id = 'won-duel'"
    )


def test_no_row_changes_and_a_damaged_one_is_still_listed(database_url, sql, old_format):
    sql("UPDATE games SET record = 'not JSON' WHERE id = 'equal-turns'")
    sql(r"UPDATE games SET record = replace(record, 'Easy AI', 'Easy\u0000')")
    before = sql(OLD_COLUMNS).all()
    entries = History(Database(database_url), "player").newest(20)
    assert (sql(OLD_COLUMNS).all(), sql(FORMAT).scalar()) == (before, "3")
    assert len(entries) == GAMES[old_format]
    assert {entry.id for entry in entries} == {row.id for row in before}
    assert [entry.id for entry in entries if not entry.summary] == ["equal-turns"]


def test_an_upgrade_that_is_killed_changes_nothing_and_is_done_again(database_url, sql, old_format):
    multiply(sql, 12_000)
    total, row = 12_000 + GAMES[old_format], sql(ONE_ROW).one()
    program = [sys.executable, "-c", "import bullscows.web; bullscows.web.create_app()"]
    environment = os.environ | {"BULLSCOWS_DATABASE_URL": database_url}
    with subprocess.Popen(program, env=environment, stderr=subprocess.PIPE, text=True) as worker:
        assert f"{total:,} games" in worker.stderr.readline()
        assert worker.stderr.readline() == f"Upgraded 10,000 of {total:,}.\n"
        worker.kill()
    assert (sql(FORMAT).scalar(), sql(ONE_ROW).one()) == (old_format, row)
    assert len(row) == COLUMNS[old_format]
    (figures,) = History(Database(database_url), "many").figures().values()
    assert figures.games == 12_000


def start_worker(url, barrier):
    barrier.wait()
    Database(url)


def test_workers_that_start_together_upgrade_once(database_url, sql, capfd):
    multiply(sql, 3000)
    spawn = multiprocessing.get_context("spawn")
    barrier = spawn.Barrier(4)
    workers = [spawn.Process(target=start_worker, args=(database_url, barrier)) for _ in range(4)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0] * 4
    assert capfd.readouterr().err.count("Upgrading") == 1
