"""Connects to SQLite or PostgreSQL. All that differs between the two is here."""

import logging
import os
import re
import sqlite3
import time
from itertools import count
from pathlib import Path
from typing import Any

import click
from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, OperationalError

URL_SETTING = "BULLSCOWS_DATABASE_URL"
_PATIENCE_SECONDS = 5
# Thirty requests that each wait this long, on the server's four threads, take eight seconds.
_LOCK_SECONDS = 1
_LOCK = 0x42554C4C  # Any number would do, so long as every server uses the same.
_BAD_URL = f"{URL_SETTING} must look like sqlite:///games.sqlite3 or postgresql://user@host/name."

_warn = logging.getLogger(__name__).warning


class DatabaseError(Exception):
    """The database cannot be used. The message is one line, and holds no password."""


def configured_url() -> str:
    """The URL in the environment, or else that of a SQLite file in the user's data folder."""
    default = Path(click.get_app_dir("bullscows", roaming=False), "games.sqlite3")
    return (
        os.environ.get(URL_SETTING)
        or URL.create("sqlite", database=str(default)).render_as_string()
    )


def connect(address: str) -> Engine:
    """An engine for the database at this address."""
    # The rest of such a password would be taken for the host, and shown in every error.
    without_options = re.split(r"/[\w-]*\?\w+=", address)[0]
    if re.match(r"postgres[^/]*//[^:/]*:[^@]*@[^@]*@", without_options):
        raise DatabaseError(f"The password in {URL_SETTING} holds an @. Write it as %40.")
    try:
        url = make_url(address)
        if url.get_backend_name() == "sqlite":
            return _sqlite_engine(url)
        if url.get_backend_name() in ("postgresql", "postgres"):
            return _postgresql_engine(url)
    except (ArgumentError, ValueError):
        raise DatabaseError(_BAD_URL) from None
    raise DatabaseError(_BAD_URL)


def _engine(url: URL, defaults: dict[str, str], **options: Any) -> Engine:
    url = url.update_query_dict(defaults).update_query_dict(dict(url.query))
    return create_engine(
        url,
        pool_timeout=_PATIENCE_SECONDS,
        hide_parameters=True,  # They hold secrets, and would reach the log.
        **options,
    )


def _postgresql_engine(url: URL) -> Engine:
    defaults = {
        "connect_timeout": f"{_PATIENCE_SECONDS}",
        "tcp_user_timeout": f"{_PATIENCE_SECONDS * 1000}",
        # Only these notice a host that vanishes after it has taken a query.
        "keepalives_idle": "2",
        "keepalives_interval": "1",
        "keepalives_count": "3",
        "client_encoding": "utf8",  # Else a SQL_ASCII database gives bytes for text.
    }
    try:
        # A pooler such as PgBouncer keeps no prepared statement or setting past a transaction.
        engine = _engine(
            url.set(drivername="postgresql+psycopg"),
            defaults,
            pool_pre_ping=True,
            # A write that has waited for the lock must see what was committed meanwhile.
            isolation_level="READ COMMITTED",
            connect_args={"prepare_threshold": None},
        )
    except ImportError:
        raise DatabaseError(
            'PostgreSQL needs a driver. In the project folder, run: pip install -e ".[postgres]"'
        ) from None
    event.listen(engine, "begin", _limit_lock_waits)
    return engine


def _limit_lock_waits(connection: Connection) -> None:
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_LOCK_SECONDS}s'")


def _sqlite_engine(url: URL) -> Engine:
    if not url.database or url.database == ":memory:" or url.host:
        raise DatabaseError(_BAD_URL)
    try:
        path = Path(url.database).expanduser().absolute()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite would make the file world-readable, and it holds the secrets and the key.
        if not path.exists():
            path.touch(mode=0o600)
        elif os.name == "posix" and path.stat().st_mode & 0o077 and _is_sqlite(path):
            path.chmod(path.stat().st_mode & 0o700)
    except (OSError, RuntimeError) as error:
        raise DatabaseError(f"Cannot use the database file {url.database}: {error}") from None
    if not all(os.access(place, os.W_OK) for place in (path, path.parent)):
        _warn("The database %s is read-only. No game can be saved until that is mended.", path)
    engine = _engine(
        url.set(database=str(path)), {"timeout": f"{_LOCK_SECONDS}"}, isolation_level="AUTOCOMMIT"
    )
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(6) in (b"SQLite", b"")


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for setting in (
        "synchronous = FULL",  # A move is on the disk before it is shown.
        "fullfsync = ON",  # On macOS, that takes these two as well.
        "checkpoint_fullfsync = ON",
        "wal_autocheckpoint = 1",  # And it is in the file itself, however the server stops.
    ):
        connection.execute(f"PRAGMA {setting}")
    # By default one row of damaged text fails the whole query that meets it.
    connection.text_factory = lambda data: data.decode(errors="replace")


def use_write_ahead_log(connection: Connection) -> None:
    """Let SQLite be read while it is written. PostgreSQL needs no telling."""
    if connection.engine.name == "sqlite":
        _when_free(connection, "PRAGMA journal_mode = WAL")


def lock(connection: Connection, alone: bool) -> None:
    """Take the one lock that every write takes first, until this commits.

    Moves share it. Adding games has it alone, so no move is saved to a history as it is emptied.
    """
    if connection.engine.name == "postgresql":
        kind = "" if alone else "_shared"
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock{kind}({_LOCK})")
    elif alone:  # Each lone statement takes SQLite's lock by itself.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def take_over(connection: Connection) -> None:
    """Have the lock alone, however long another process takes over setting up."""
    if connection.engine.name == "sqlite":
        _when_free(connection, "BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        lock(connection, alone=True)


def _when_free(connection: Connection, statement: str) -> None:
    """Run a statement on SQLite, however long another process's upgrade holds the lock."""
    for tries in count(1):
        try:
            connection.exec_driver_sql(statement)
        except OperationalError as error:
            if "locked" not in str(error.orig):
                raise
            if tries == 5:
                _warn("Waiting for another process's lock on the database.")
            time.sleep(0.1)
        else:
            return


def insert_if_absent(dialect: str, table: Table) -> Insert:
    """An INSERT that leaves an existing row with the same key as it is."""
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    return insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
