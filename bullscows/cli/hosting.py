"""The commands for whoever runs the site."""

import time
from contextlib import closing
from datetime import timedelta

import click

from bullscows.cli.errors import one_line_errors
from bullscows.storage import Store, configured_url
from bullscows.text import counted
from bullscows.web import create_app, listen, serve_forever


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens it to your network."
)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Serve the game to browsers."""
    with one_line_errors():
        app, listener = create_app(), listen(host, port)
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    click.echo(f"Play at http://{shown}:{listener.getsockname()[1]}/ and press Ctrl+C to stop.")
    serve_forever(app, listener)


@click.command()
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
    with one_line_errors(), closing(Store(configured_url())) as store:
        if not yes and (old := store.count(before)):
            question = f"Delete {counted(old, 'game')} not played for {counted(days, 'day')}?"
            click.confirm(question, abort=True)
        click.echo(f"Deleted {counted(store.prune(before), 'game')}.")
