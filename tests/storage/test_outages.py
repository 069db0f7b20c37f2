"""Crashes, and databases that are down, locked, full or damaged."""

import shutil
import signal
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from bullscows.storage import Database, DatabaseError
from bullscows.web import create_app
from tests.support.games import MISSES
from tests.support.servers import PROJECT, Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


def assert_unavailable(page):
    assert (page.status, page.response.headers["Retry-After"]) == (503, "5")
    assert "Try again" in page.alert


def test_a_game_and_its_open_form_survive_kill_9(database_url):
    with Server(database_url) as server:
        visitor = Visitor(server.address)
        page = visitor.guess(visitor.known_duel(), "1234")
        server.kill()
        server.start()
        assert visitor.guess(page, "4281").guesses(1) == ["1234", "4281"]


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_the_file_alone_holds_every_game_however_the_server_stops(sqlite_url, sqlite_path, stop):
    with Server(sqlite_url) as server:
        visitor = Visitor(server.address)
        for _ in range(40):
            visitor.solo("/solo", "break")
        server.process.send_signal(signal.Signals[stop])
        server.process.wait()
    with closing(sqlite3.connect(shutil.copy(sqlite_path, f"{sqlite_path}.copy"))) as copy:
        assert copy.execute("SELECT count(*) FROM games").fetchone() == (40,)


def test_sqlite_waits_for_the_disk_at_every_move(sqlite_url):
    with Database(sqlite_url).transaction() as connection:
        settings = ("synchronous", "fullfsync", "checkpoint_fullfsync")
        assert [connection.exec_driver_sql(f"PRAGMA {s}").scalar() for s in settings] == [2, 1, 1]


VANISHING = """
import subprocess, threading, time, psycopg
from bullscows.web import create_app
from tests.support.postgres import Postgres
from tests.support.visitor import Visitor

SLOW = (
    "CREATE FUNCTION slow() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(60); END' LANGUAGE plpgsql;"
    "CREATE TRIGGER slow BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION slow()"
)

def network(state):
    subprocess.run(["ip", "link", "set", "lo", state], check=True)

network("up")
with Postgres() as postgres:
    visitor = Visitor(create_app(url := postgres.new_database()))
    page = visitor.known_duel()
    with psycopg.connect(url) as connection:
        connection.execute(SLOW)
    threading.Timer(1, network, ["down"]).start()
    print(visitor.guess(page, "1234").status)
"""


@pytest.mark.usefixtures("postgres")
def test_a_host_that_vanishes_after_taking_a_query_gives_503():
    """In a network of its own, whose only link then goes down. Without keepalives it hangs."""
    if not shutil.which("ip") or subprocess.run(["unshare", "--net", "true"]).returncode:
        pytest.skip("It needs iproute2, and the right to make a network namespace")
    program = ["unshare", "--net", sys.executable, "-c", VANISHING]
    assert subprocess.check_output(program, cwd=PROJECT, text=True, timeout=55) == "503\n"


def test_one_game_is_played_across_two_servers(postgres):
    url = postgres.new_database()
    with Server(url) as one, Server(url) as other:
        visitor = Visitor(one.address)
        page = visitor.known_duel()
        for turn, guess in enumerate(MISSES):
            visitor.client.base_url = (other, one)[turn % 2].address
            page = visitor.guess(page, guess)
    assert (page.guesses(1), page.winner) == (MISSES, "none")


def test_a_database_that_goes_down_gives_503_until_it_is_back(postgres):
    visitor = Visitor(create_app(postgres.new_database()))
    page = visitor.known_duel()
    postgres.stop()
    try:
        assert_unavailable(visitor.guess(page, "1234"))
        assert visitor.get("/health").status == 503
    finally:
        postgres.start()
    assert visitor.guess(page, "1234").guesses(1) == ["1234"]
    assert visitor.get("/health").status == 200


def test_a_locked_database_gives_503_until_it_is_free(database_url, sql):
    on_sqlite = database_url.startswith("sqlite")
    visitor = Visitor(create_app(database_url))
    page = visitor.known_duel()
    sql("BEGIN EXCLUSIVE" if on_sqlite else "BEGIN; LOCK TABLE games")
    assert_unavailable(visitor.guess(page, "1234"))
    assert visitor.get("/health").status == 503
    sql("ROLLBACK")
    assert visitor.guess(page, "1234").guesses(1) == ["1234"]


def test_a_request_that_is_stuck_does_not_hold_up_the_others(sqlite_url, sqlite_path):
    with Server(f"{sqlite_url}?timeout=60") as server, ThreadPoolExecutor(1) as pool:
        visitor = Visitor(server.address)
        page = visitor.known_duel()
        with closing(sqlite3.connect(sqlite_path, isolation_level=None)) as database:
            database.execute("BEGIN EXCLUSIVE")
            stuck = pool.submit(visitor.guess, page, "1234")
            assert {visitor.get("/help").status for _ in range(50)} == {200}
            assert not stuck.done()
        assert stuck.result().guesses(1) == ["1234"]


def test_thirty_players_all_get_an_answer_while_the_database_is_locked(sqlite_url, sqlite_path):
    with Server(sqlite_url) as server, ThreadPoolExecutor(30) as pool:
        visitors = [Visitor(server.address) for _ in range(30)]
        pages = [visitor.known_duel() for visitor in visitors]
        with closing(sqlite3.connect(sqlite_path, isolation_level=None)) as database:
            database.execute("BEGIN EXCLUSIVE")
            for page in pool.map(Visitor.guess, visitors, pages, ["1234"] * 30):
                assert_unavailable(page)


def test_a_full_database_gives_503_until_there_is_room(sqlite_url, caplog):
    visitor = Visitor(create_app(sqlite_url))
    first = visitor.guess(visitor.known_duel(), "1234")
    pages = 1  # SQLite raises the limit to the size that the file has already.

    def limit_size(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    event.listen(Engine, "checkout", limit_size)
    try:
        attempts = (visitor.duel("hard", "easy") for _ in range(50))
        assert_unavailable(next(page for page in attempts if page.status != 200))
        assert "full" in caplog.text
        assert visitor.get(first.path).guesses(1) == ["1234"]
        assert visitor.get("/health").status == 503
        pages = 10_000
        assert visitor.get("/health").status == 200
        assert visitor.duel("hard", "easy").status == 200
    finally:
        event.remove(Engine, "checkout", limit_size)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("record = 'not JSON'", "damaged"),
        ("record = '[]'", "damaged"),
        ("record = CAST(x'ff00fe' AS TEXT)", "damaged"),
        ("record = replace(record, '4281', '4481')", "damaged"),
        ("record = replace(record, '\"human\"', '\"alien\"')", "damaged"),
        ("record = json_set(record, '$.sides[1].secret', json_array(4, 2, 8, 1))", "damaged"),
        ("record = json_set(record, '$.sides[1].secret', NULL)", "damaged"),
        ("created = 'yesterday'", "damaged"),
        ("record = json_set(record, '$.rules.turns', 'seven')", "damaged"),
        ("record = json_set(record, '$.sides[1].file.codes', json_array())", "damaged"),
        ("record = json_remove(record, '$.sides[1].file')", "damaged"),
        ("record = json_remove(record, '$.sides[1].seed')", "damaged"),
        ("record = json_set(record, '$.origin', 'daily')", "damaged"),
        ("record = json_set(record, '$.format', 'five')", "damaged"),
        ("record = json_set(record, '$.format', 99)", "damaged"),
    ],
)
def test_one_unreadable_row_is_left_as_it_is_and_breaks_nothing_else(
    visitor, sqlite_path, damage, words
):
    broken = visitor.guess(visitor.known_duel(), "5678")
    with closing(sqlite3.connect(sqlite_path, isolation_level=None)) as database:
        database.execute(f"UPDATE games SET {damage}")
        contents = "SELECT version, hex(record) FROM games"
        before = database.execute(contents).fetchall()
        for page in visitor.get(broken.path), visitor.guess(broken, "1234"):
            assert page.status == 409
            assert words in page.alert
        assert database.execute(contents).fetchall() == before
    assert visitor.guess(visitor.known_duel(), "4281").winner == "1"
    assert len(visitor.get("/history").html.select("a.opens")) == 2


@pytest.mark.parametrize(
    "url",
    [
        "sqlite://",
        "sqlite:///:memory:",
        "sqlite:///{}",
        "sqlite:///{}/notes.txt",
        "sqlite:///{}/notes.txt/db",
        "postgresql://127.0.0.1:port/db",
    ],
)
def test_a_url_that_names_no_usable_database_is_refused(url, tmp_path):
    (tmp_path / "notes.txt").write_text("These are somebody's notes.")
    mode = (tmp_path / "notes.txt").stat().st_mode
    with pytest.raises(DatabaseError):
        create_app(url.format(tmp_path))
    assert (tmp_path / "notes.txt").read_text() == "These are somebody's notes."
    assert (tmp_path / "notes.txt").stat().st_mode == mode


@pytest.mark.skipif(sys.platform != "linux", reason="checks Linux's data folder and file modes")
@pytest.mark.parametrize("exists", [False, True])
def test_the_default_database_is_in_the_data_folder_and_private(tmp_path, monkeypatch, exists):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    path = Path(tmp_path, "bullscows", "games.sqlite3")
    if exists:
        path.parent.mkdir()
        path.touch(0o644)
    visitor = Visitor(create_app())
    visitor.known_duel()
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()}
    assert modes == {f"games.sqlite3{ending}": 0o600 for ending in ("", "-wal", "-shm")}


READ_ONLY_AT_FIRST = """
import os, sys, tempfile
from pathlib import Path
from bullscows.web import create_app
from tests.support.visitor import Visitor

def play(app):
    return Visitor(app).duel("hard", "easy").status

with tempfile.TemporaryDirectory() as warm_up:  # Load all that is needed while that is allowed.
    app = create_app(f"sqlite:///{warm_up}/games.sqlite3")
    play(app), Visitor(app).get("/nowhere")
if os.getuid() == 0:  # Nothing is read-only to root.
    os.setuid(65534)
with tempfile.TemporaryDirectory(dir="/tmp") as folder:
    path = Path(folder, "games.sqlite3")
    create_app(f"sqlite:///{path}")
    path.chmod(0o400)
    started = create_app(f"sqlite:///{path}")
    started.jinja_env = app.jinja_env
    before = play(started)
    for file in path.parent.iterdir():
        file.chmod(0o600)
    print(before, play(started))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's file modes")
def test_a_read_only_database_is_named_at_start_and_works_once_it_is_writable():
    done = subprocess.run(
        [sys.executable, "-c", READ_ONLY_AT_FIRST], cwd=PROJECT, capture_output=True, text=True
    )
    assert "is read-only" in done.stderr.splitlines()[0]
    assert done.stdout == "503 200\n", done.stderr
