"""The bullscows command."""

import glob
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path

import click

from bullscows.arena import (
    LADDER_PATH,
    duels,
    duels_report,
    guesses_for_each_secret,
    measure_ladder,
    measure_report,
    write_ladder,
)
from bullscows.arena.entries import EntryError, enter
from bullscows.log import LogError, closing_line, read_log
from bullscows.players import AIS, WITH_BOOKS, book_path, write_book
from bullscows.rules import PRESETS
from bullscows.storage import DatabaseError, Store, configured_url
from bullscows.text import UnusableFileError, counted
from bullscows.text.decoding import read_text
from bullscows.web import AddressError, create_app, listen, serve_forever


@contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except (AddressError, DatabaseError, EntryError) as error:
        raise click.ClickException(str(error)) from None


@click.group(invoke_without_command=True)
@click.version_option(package_name="bullscows", message="bullscows %(version)s")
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


@main.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def check(files: tuple[str, ...]) -> None:
    """Check logs from any program, scoring every guess again.

    A FILE may be a pattern such as *.txt, or a folder, which stands for its .txt files.
    """
    verdicts = Counter(_check(path) for file in files for path in _expand(file))
    checked = counted(verdicts.total(), "file")
    click.echo(f"{checked}: {verdicts[True]:,} ok, {verdicts[False]:,} with faults.")
    sys.exit(1 if verdicts[False] else 0)


def _expand(file: str) -> list[Path]:
    """Not every shell expands patterns. One that matches nothing is then reported as missing."""
    if os.path.isdir(file):  # noqa: PTH112 (Path's raises on a name that Windows forbids)
        file = f"{glob.escape(file)}/*.[tT][xX][tT]"
    matches = [file] if os.path.lexists(file) else sorted(glob.glob(file))  # noqa: PTH207
    return list(map(Path, matches or [file]))


def _check(path: Path) -> bool:
    name = click.format_filename(path)
    try:
        with path.open("rb") as file:
            game = read_log(read_text(file))
    except LogError as error:
        for line, reason in error.faults:
            click.echo(f"{name}:{line}: {reason}" if line else f"{name}: {reason}")
    except UnusableFileError as error:
        click.echo(f"{name}: {error}")
    except OSError as error:
        click.echo(f"{name}: It cannot be read: {error.strerror}.")
    else:
        turns = counted(len(game.sides[0].board.clues), "turn")
        click.echo(f"{name}: ok, {turns}. {closing_line(game)}")
        return True
    return False


_PLAYERS = f"A PLAYER is {', '.join(AIS)}, or your own AI as FILE.py:CLASS."
_rules_option = click.option(
    "--rules", default="classic", show_default=True, type=click.Choice(list(PRESETS))
)
_seed_option = click.option("--seed", default=0, show_default=True)


@main.command(epilog=_PLAYERS)
@click.argument("one", metavar="PLAYER")
@click.argument("other", metavar="PLAYER")
@click.option("--games", default=10_000, show_default=True, type=click.IntRange(2))
@_rules_option
@_seed_option
@_one_line_errors()
def arena(one: str, other: str, games: int, rules: str, seed: int) -> None:
    """Play many duels between two AIs, swapping seats."""
    first, second = enter(one), enter(other)
    played = duels(first, second, games, seed, PRESETS[rules])
    with click.progressbar(played, games, "Playing", file=sys.stderr) as progress:
        results = list(progress)
    click.echo("\n".join(duels_report(first.name, second.name, results)))


@main.command(epilog=_PLAYERS)
@click.argument("player")
@_rules_option
@_seed_option
@_one_line_errors()
def measure(player: str, rules: str, seed: int) -> None:
    """Play an AI against every secret, and compare it with the optimum."""
    ai, preset = enter(player), PRESETS[rules]
    played = guesses_for_each_secret(ai(seed), preset)
    with click.progressbar(played, len(preset.codes), "Playing", file=sys.stderr) as progress:
        needed = Counter(progress)
    click.echo("\n".join(measure_report(ai.name, preset, needed)))


_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@main.command(hidden=True)
@click.option(
    "--output", type=_OUTPUT, default=LADDER_PATH, help="By default, the package's own file."
)
def ladder(output: Path) -> None:
    """Measure every AI again for the ladder page."""
    _write(output, lambda: write_ladder(measure_ladder()))


@main.command(hidden=True)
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
