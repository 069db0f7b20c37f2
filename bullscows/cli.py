"""The bullscows command."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path

import click

from bullscows.arena import LADDER_PATH, confidence_interval, duels, measure_ladder, write_ladder
from bullscows.game import Result
from bullscows.players import AIS, WITH_BOOKS, Computer, book_path, write_book
from bullscows.rules import PRESETS
from bullscows.storage import DatabaseError, Store, configured_url
from bullscows.text import counted
from bullscows.web import AddressError, create_app, listen, serve_forever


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
        app, listener = create_app(), listen(host, port)
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    click.echo(f"Play at http://{shown}:{listener.getsockname()[1]}/ and press Ctrl+C to stop.")
    serve_forever(app, listener)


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


def _ai(context: click.Context, argument: click.Parameter, kind: str) -> type[Computer]:
    return AIS[click.Choice(list(AIS)).convert(kind, argument, context)]


@main.command(
    help=f"Play many duels between two AIs, swapping seats. A PLAYER is {', '.join(AIS)}."
)
@click.argument("one", metavar="PLAYER", callback=_ai)
@click.argument("other", metavar="PLAYER", callback=_ai)
@click.option("--games", default=10_000, show_default=True, type=click.IntRange(2))
@click.option("--seed", default=0, show_default=True)
def arena(one: type[Computer], other: type[Computer], games: int, seed: int) -> None:
    played = duels(one, other, games, seed)
    with click.progressbar(played, games, "Playing", file=sys.stderr) as progress:
        results = list(progress)
    click.echo(f"{one.name} against {other.name}, with 95% confidence intervals")
    for heading, seats in ("Both seats", (1, 2)), ("Moving first", (1,)), ("Moving second", (2,)):
        counts = Counter(result for seat, result in results if seat in seats)
        click.echo(f"{heading}, {counted(counts.total(), 'duel')}")
        for result, plural in zip(Result, ("wins", "draws", "losses"), strict=True):
            low, high = confidence_interval(counts[result], counts.total())
            share = counts[result] / counts.total()
            click.echo(f"  {plural:7}{counts[result]:8,}{share:8.1%}  ({low:.1%} to {high:.1%})")


_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@main.command()
@click.option(
    "--output", type=_OUTPUT, default=LADDER_PATH, help="By default, the package's own file."
)
def ladder(output: Path) -> None:
    """Measure every AI again for the ladder page."""
    _write(output, lambda: write_ladder(measure_ladder()))


@main.command()
@click.argument("name", type=click.Choice(list(WITH_BOOKS)))
@click.option("--output", type=_OUTPUT, help="By default, the package's own book.")
def search(name: str, output: Path | None) -> None:
    """Find one of the Expert's books again."""
    if not find_spec("numpy"):
        raise click.ClickException(
            'The search needs NumPy. In the project folder, run: pip install -e ".[search]"'
        )
    from bullscows.search import preset_search  # Not above: serving must work without NumPy.

    def find_book() -> str:
        job = preset_search(PRESETS[name])
        with click.progressbar(length=job.work, label="Searching", file=sys.stderr) as progress:
            total, book = job.run(progress.update)
        click.echo(f"{total:,} guesses in total over {len(PRESETS[name].codes):,} secrets.")
        return write_book(PRESETS[name], book)

    _write(output or book_path(PRESETS[name]), find_book)


def _write(path: Path, make_text: Callable[[], str]) -> None:
    """Check that the file can be written before spending minutes on its text."""
    try:
        path.open("a").close()
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from None
    path.write_text(make_text(), "utf-8", newline="\n")
    click.echo(f"Wrote {path}")
