"""The command that deletes old games."""

import time
from contextlib import closing
from datetime import timedelta

import click

from bullscows.cli.errors import one_line_errors
from bullscows.text import counted


@click.command()
@click.option(
    "--days",
    required=True,
    type=click.IntRange(1, 36500),
    help="Keep the games played this recently.",
)
@click.option("--yes", is_flag=True, help="Do not ask first.")
def prune(days: int, yes: bool) -> None:
    """Delete old games, finished or not, and old challenge links."""
    from bullscows.storage import Database, DatabaseError, configured_url, count_old, delete_old

    before = time.time() - timedelta(days=days).total_seconds()
    with one_line_errors(DatabaseError), closing(Database(configured_url())) as database:
        if not yes and any(old := count_old(database, before)):
            question = f"Delete {counted(old.games, 'game')} not played for {counted(days, 'day')}"
            click.confirm(f"{question}{_and_links(old.challenges)}?", abort=True)
        deleted = delete_old(database, before)
        click.echo(f"Deleted {counted(deleted.games, 'game')}{_and_links(deleted.challenges)}.")


def _and_links(count: int) -> str:
    return f", and {counted(count, 'old challenge link')}" if count else ""
