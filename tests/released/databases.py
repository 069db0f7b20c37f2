"""Loads a released database into SQLite or PostgreSQL, as that release laid it out."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).parent


def restore(name, sql, is_sqlite):
    """Run the fixture's own statements, with one type and the booleans in PostgreSQL's words."""
    address = f"{(FOLDER / name / 'games.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as released:
        for statement in released.iterdump():
            if not is_sqlite:
                statement = statement.replace("DOUBLE", "DOUBLE PRECISION")
                statement = re.sub("(alone|counted) = 1", r"\1", statement)
                # In quotes, a 0 or a 1 will do for a boolean too. The summary follows the record.
                record, end, summary = statement.rpartition("}'")
                if end:
                    statement = record + end + re.sub(r"(?<=,)([01])(?=[,)])", r"'\1'", summary)
            sql(statement)
