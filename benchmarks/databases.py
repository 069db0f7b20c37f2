"""Large databases, made by copying a few real rows."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from functools import reduce
from itertools import cycle, islice, product
from string import ascii_lowercase

import sqlalchemy as sql

from bullscows import CLASSIC, Game, Hard
from bullscows.game import Match, challenge, daily
from bullscows.players import Codemaker, Human
from bullscows.storage import Database
from bullscows.storage.record import write_record
from bullscows.storage.summary import summary_of
from bullscows.storage.tables import challenges, games
from tests.released.databases import FOLDER

_GUESSES = ["1234", "5678", "1345", "4271", "4281"]
_COPIES = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :count)
INSERT INTO games SELECT i % 1000, 'g' || i, version, record, created - i, updated - i
FROM games, n WHERE owner = 'player' AND id = 'won-duel'
"""


def format_1(path: str, count: int) -> str:
    """The URL of a format 1 database with this many more games."""
    shutil.copy(FOLDER / "format-1" / "games.sqlite3", path)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(_COPIES, {"count": count})
    return f"sqlite:///{path}"


def _row(match: Match) -> dict[str, object]:
    return summary_of(match, match.day or daily.today()) | {"record": write_record(match)}


def _store(database: Database, rows: list[dict[str, object]]) -> None:
    dated = [{"version": 2, "created": n, "updated": n} | row for n, row in enumerate(rows)]
    with database.writing() as connection:
        connection.execute(sql.insert(games), dated)


def add_games(database: Database, owner: str, count: int) -> None:
    """Finished solo games and duels, by turns."""
    solo = reduce(Game.play, _GUESSES, Game.solo(Human(), Codemaker()).dealt("4281"))
    duel = Game.duel(Human(), Hard()).dealt("9876", "4281").play("4281")
    rows = islice(cycle([_row(Match(solo)), _row(Match(duel))]), count)
    _store(database, [row | {"owner": owner, "id": f"{owner}-{n}"} for n, row in enumerate(rows)])


def add_puzzles(database: Database, owner: str, count: int) -> None:
    """A streak of this many days, up to today."""
    rows = []
    for day in (daily.today() - timedelta(days) for days in range(count)):
        puzzle = daily.puzzle(day, "key")
        solved = puzzle.at(puzzle.game.play(puzzle.game.maker.secret))
        rows.append(_row(solved) | {"owner": owner, "id": daily.id_of(day)})
    _store(database, rows)


def add_links(database: Database, owner: str, count: int, friends: int) -> str:
    """The newest link is returned. So many friends have finished it, "friend 0" first."""
    sent = challenge.with_code("4281", CLASSIC)
    links = [*map("".join, islice(product(ascii_lowercase, repeat=12), count - 1)), sent.link]
    row = {"owner": owner, "record": write_record(sent)}
    with database.writing() as connection:
        rows = [row | {"id": link, "created": n} for n, link in enumerate(links)]
        connection.execute(sql.insert(challenges), rows)
    won = _row(sent.at(reduce(Game.play, _GUESSES, sent.game))) | {"id": challenge.id_of(sent.link)}
    _store(database, [won | {"owner": f"friend {n}"} for n in range(friends)])
    return sent.link
