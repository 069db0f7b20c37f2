"""The command that serves the game."""

import click

from bullscows.cli.errors import one_line_errors


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens it to your network."
)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Serve the game to browsers."""
    from bullscows.storage import DatabaseError
    from bullscows.web import AddressError, create_app, listen, serve_forever

    with one_line_errors(AddressError, DatabaseError):
        listener = listen(host, port)  # First, since an older server may still have the port.
        app = create_app()
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    click.echo(f"Play at http://{shown}:{listener.getsockname()[1]}/ and press Ctrl+C to stop.")
    serve_forever(app, listener)
