"""What pages, adding games and an upgrade cost, in moves, at ten times the sizes we expect."""

import tempfile
from functools import partial
from statistics import median

import psycopg
from flask import Flask
from flask.testing import FlaskClient

from benchmarks.databases import add_games, add_links, add_puzzles, format_1
from benchmarks.timing import seconds
from bullscows import Game, Hard
from bullscows.game import Match, challenge, daily
from bullscows.players import Human
from bullscows.storage import Database, Games, Keys
from bullscows.storage.tables import challenges, games
from bullscows.web import create_app
from tests.support.postgres import Postgres, find_initdb

GAMES, PUZZLES, LINKS, FRIENDS = 100_000, 3_650, 10_000, 3_000


def client_of(app: Flask, browser: str) -> FlaskClient:
    client = app.test_client()
    with client.session_transaction() as session:
        session["player"] = browser
    return client


def fetch(client: FlaskClient, address: str, **form: object) -> None:
    send = partial(client.post, data=form) if form else client.get
    response = send(address, headers={"Prefer": "return=representation"})
    assert response.status_code in (200, 303), (address, response.status)


def move(app: Flask, database: Database) -> float:
    """The time for a first guess against Hard, and its reply."""
    client, times = client_of(app, "mover"), []
    for _ in range(40):
        game = Games(database, "mover").add(Match(Game.duel(Human(), Hard()).dealt("9876", "4281")))
        times.append(seconds(partial(fetch, client, f"/games/{game}", version=1, guess="1234"), 1))
    return median(times)


def signed_in(app: Flask, database: Database, browser: str, to: str) -> FlaskClient:
    client, keys = client_of(app, browser), Keys(database, to)
    keys.make_key()
    fetch(client, "/sign-in", key=keys.key())
    return client


def report(url: str) -> None:
    app, database = create_app(url), Database(url)
    app.config["WTF_CSRF_ENABLED"] = False
    add_games(database, "ann", GAMES)
    add_puzzles(database, "ann", PUZZLES)
    link = add_links(database, "ann", LINKS, FRIENDS)
    if url.startswith("postgresql"):  # As autovacuum would have done by now.
        with psycopg.connect(url, autocommit=True) as server:
            server.execute("VACUUM ANALYZE")
    ann, friend = client_of(app, "ann"), client_of(app, f"friend {FRIENDS - 1}")
    pages = {
        "home": (ann, "/"),
        "history": (ann, "/history"),
        "its last pages": (ann, "/history?page=99999&links=99999"),
        "unfinished games": (ann, "/history?unfinished=1"),
        "the daily's result": (ann, f"/games/{daily.id_of(daily.today())}"),
        "a sender's results": (ann, f"/c/{link}"),
        "a friend's result": (friend, f"/games/{challenge.id_of(link)}"),
        "the offer to add games": (signed_in(app, database, "ann", to="bob"), "/history"),
    }

    def costs() -> dict[str, float]:
        return {name: seconds(partial(fetch, *page)) / one_move for name, page in pages.items()}

    one_move = move(app, database)
    print(f"{url.partition(':')[0]}: a move takes {one_move * 1e3:.1f} ms")
    usual = costs()
    for name, cost in usual.items():
        print(f"  {name}: {cost:.1f} moves")
    for days in PUZZLES // 10, PUZZLES:
        add_puzzles(database, f"phone {days}", days)
        phone = signed_in(app, database, f"phone {days}", to="ann")
        cost = seconds(partial(fetch, phone, "/history", join="y"), 1) / one_move
        print(f"  adding games with {days:,} puzzles in common: {cost:.1f} moves")
    for index in sorted([*games.indexes, *challenges.indexes], key=lambda index: index.name):
        with database.transaction() as connection:
            index.drop(connection)
        ratio, name = max((cost / usual[name], name) for name, cost in costs().items())
        print(f"  without {index.name}, {name} takes {ratio:.1f} times as long")
        with database.transaction() as connection:
            index.create(connection)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        upgrade = seconds(Database(format_1(f"{folder}/old", GAMES)).set_up, 1)
        print(f"Upgrading {GAMES:,} games: {upgrade:.1f} s")
        report(f"sqlite:///{folder}/new")
    if find_initdb():
        with Postgres() as postgres:
            report(postgres.new_database())


if __name__ == "__main__":
    main()
