"""The history as a player's games grow in number, what each index saves, and an upgrade."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from time import process_time
from timeit import Timer

from benchmarks.timing import compare, seconds
from bullscows.storage import Database
from bullscows.storage.tables import games
from bullscows.web import create_app
from tests.released.databases import FOLDER

_COPIES = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :count)
INSERT INTO games SELECT :count, 'g' || i, version, record, created - i, updated - i
FROM games, n WHERE owner = 'player' AND id = 'won-duel'
"""


def format_1(path: str, *counts: int) -> str:
    """The URL of a format 1 database, with a player for each of these numbers of games."""
    shutil.copy(FOLDER / "format-1" / "games.sqlite3", path)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for count in counts:
            database.execute(_COPIES, {"count": count})
    return f"sqlite:///{path}"


def visit(url: str, player: str, runs: int = 40) -> float:
    """The processor time for the two pages that ask about a player's games."""
    client = create_app(url).test_client()
    with client.session_transaction() as session:
        session["player"] = player
    visits = Timer(lambda: [client.get(page) for page in ("/", "/history")], timer=process_time)
    return min(visits.repeat(runs, number=1))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = format_1(path := f"{folder}/players", 100, 10_000, 90_000)
        upgrade = seconds(Database(url).set_up, 1)
        first, usual = visit(url, "10000", runs=1), visit(url, "10000")
        compare("Upgrading 100,000 games", upgrade, first, "then the first visit to 10,000")
        compare("Home and history, with 100 games", visit(url, "100"), usual, "with 10,000")
        for index in sorted(str(index.name) for index in games.indexes):
            copy = shutil.copy(path, f"{folder}/copy-{index}")
            with closing(sqlite3.connect(copy)) as database:
                database.execute(f"DROP INDEX {index}")
            usual, without = visit(url, "10000"), visit(f"sqlite:///{copy}", "10000")
            compare("With 10,000 games", usual, without, f"without {index}")


if __name__ == "__main__":
    main()
