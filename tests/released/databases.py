"""Loads a released database's rows into SQLite or PostgreSQL, as that release laid them out."""

import sqlite3
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).parent


def restore(name, sql, is_sqlite):
    """Run the fixture's own statements. Only the name of one type differs between the two."""
    address = f"{(FOLDER / name / 'games.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as released:
        for statement in released.iterdump():
            sql(statement if is_sqlite else statement.replace("DOUBLE", "DOUBLE PRECISION"))
