"""The command that checks logs."""

import glob
import os
import sys
from collections import Counter
from pathlib import Path

import click

from bullscows.log import LogError, closing_line, read_log
from bullscows.text import UnusableFileError, counted
from bullscows.text.decoding import read_text


@click.command()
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
