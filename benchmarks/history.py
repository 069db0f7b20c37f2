"""The history as a player's games grow in number, what each index saves, and an upgrade."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from functools import partial, reduce
from time import process_time
from timeit import Timer

from flask import Flask
from flask.testing import FlaskClient

from benchmarks.timing import compare, seconds
from bullscows import CLASSIC, Game
from bullscows.game import challenge
from bullscows.storage import Challenges, Database, Games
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


def client_of(app: Flask, player: str) -> FlaskClient:
    client = app.test_client()
    with client.session_transaction() as session:
        session["player"] = player
    return client


def visit(url: str, player: str, runs: int = 40) -> float:
    """The processor time for the two pages that ask about a player's games."""
    client = client_of(create_app(url), player)
    visits = Timer(lambda: [client.get(page) for page in ("/", "/history")], timer=process_time)
    return min(visits.repeat(runs, number=1))


def table(url: str, friends: int) -> float:
    """The time for the table of a challenge that this many have finished."""
    app, database = create_app(url), Database(url)
    sent = challenge.with_code("4281", CLASSIC)
    link = Challenges(database, "sender").add(sent)
    for friend in range(friends):
        won = reduce(Game.play, ["1234", "5678", "1345", "4271", "4281"], sent.game)
        Games(database, f"friend {friend}").add(sent.at(won), challenge.id_of(link))
    return seconds(partial(client_of(app, "sender").get, f"/c/{link}"))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = format_1(path := f"{folder}/players", 100, 10_000, 90_000)
        upgrade = seconds(Database(url).set_up, 1)
        first, usual = visit(url, "10000", runs=1), visit(url, "10000")
        compare("Upgrading 100,000 games", upgrade, first, "then the first visit to 10,000")
        compare("Home and history, with 100 games", visit(url, "100"), usual, "with 10,000")
        small = table(url, 30)
        compare("A table of 30", small, table(url, 300), "of 300")
        for index in sorted(str(index.name) for index in games.indexes):
            copy = shutil.copy(path, f"{folder}/copy-{index}")
            with closing(sqlite3.connect(copy)) as database:
                database.execute(f"DROP INDEX {index}")
            cost = (
                partial(table, friends=30)
                if index == "games_by_id"
                else partial(visit, player="10000")
            )
            compare("With it", cost(url), cost(f"sqlite:///{copy}"), f"without {index}")


if __name__ == "__main__":
    main()
