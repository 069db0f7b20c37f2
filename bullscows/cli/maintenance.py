"""The commands that rewrite the package's own data. The top-level help leaves them out."""

import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import click

from bullscows.arena import LADDER_PATH, measure_ladder, write_ladder
from bullscows.players import book_path, write_book
from bullscows.rules import PRESETS

_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command(hidden=True)
@click.option(
    "--output", type=_OUTPUT, default=LADDER_PATH, help="By default, the package's own file."
)
def ladder(output: Path) -> None:
    """Measure every AI again for the ladder page."""
    _write(output, lambda: write_ladder(measure_ladder()))


@click.command(hidden=True)
@click.argument("name", type=click.Choice(list(PRESETS)))
@click.option("--output", type=_OUTPUT, help="By default, the package's own book.")
@click.option(
    "--width",
    type=click.IntRange(1),
    help="Try only this many guesses at each step. By default, as for the package's own book.",
)
def search(name: str, output: Path | None, width: int | None) -> None:
    """Find one of the Expert's books again."""
    if not find_spec("numpy"):
        raise click.ClickException(
            'The search needs NumPy. In the project folder, run: pip install -e ".[search]"'
        )
    from bullscows.search import preset_search  # Not above: serving must work without NumPy.

    def find_book() -> str:
        job = preset_search(PRESETS[name], width)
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
