"""The bullscows command."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta

import click

from bullscows.text import counted
from bullscows.web import create_app
from bullscows.web.database import DatabaseError, configured_url
from bullscows.web.server import AddressError, listen
from bullscows.web.store import Store


@contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except (AddressError, DatabaseError) as error:
        raise click.ClickException(str(error)) from None


@click.group(invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    """Bulls & Cows. With no command, serves the game."""
    if context.invoked_subcommand is None:
        context.invoke(serve)


@main.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens it to your network."
)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Serve the game to browsers."""
    with _one_line_errors():
        server = listen(create_app(), host, port)
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    click.echo(f"Play at http://{shown}:{server.getsockname()[1]}/ and press Ctrl+C to stop.")
    server.run()


@main.command()
@click.option(
    "--days",
    required=True,
    type=click.IntRange(1, 36500),
    help="Keep the games played this recently.",
)
@click.option("--yes", is_flag=True, help="Do not ask first.")
def prune(days: int, yes: bool) -> None:
    """Delete old games, finished or not."""
    before = time.time() - timedelta(days=days).total_seconds()
    with _one_line_errors(), closing(Store(configured_url())) as store:
        if not yes and (old := store.count(before)):
            question = f"Delete {counted(old, 'game')} not played for {counted(days, 'day')}?"
            click.confirm(question, abort=True)
        click.echo(f"Deleted {counted(store.prune(before), 'game')}.")
