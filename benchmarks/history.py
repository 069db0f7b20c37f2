"""Upgrading a format 1 database, and the history page as a player's games grow in number."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from functools import partial

from benchmarks.timing import compare, seconds
from bullscows.storage import Database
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


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        app, pages = create_app(format_1(f"{folder}/players", 100, 10_000)), []
        for player in "100", "10000":
            client = app.test_client()
            with client.session_transaction() as session:
                session["player"] = player
            pages.append(seconds(partial(client.get, "/history"), runs=50))
        compare("The history of 100 games", *pages, "of 10,000")

        small, large = (
            seconds(partial(Database, format_1(f"{folder}/{n}", n)), 1) for n in (10**4, 10**5)
        )
        compare("Upgrading 10,000 games", small, large, "100,000")


if __name__ == "__main__":
    main()
