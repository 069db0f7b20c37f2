"""The bullscows command."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from bullscows.web import create_app
from bullscows.web.database import DatabaseError
from bullscows.web.server import AddressError, listen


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
