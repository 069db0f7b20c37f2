"""Other people's text on its way out: to a terminal, or to a spreadsheet."""

import csv
import io
import re
import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from bullscows.cli.submissions import LOG_SUFFIXES
from bullscows.text import JOINERS

# Where a formula could start: at the head of a cell, or after a semicolon, at which Excel splits
# cells in much of Europe.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*+[=+\-@＝＋－＠])""")


def printable(text: str) -> str:
    """The text with each control character written out, as in "\\x1b"."""
    return "".join(char if _is_harmless(char) else ascii(char)[1:-1] for char in text)


def _is_harmless(char: str) -> bool:
    return char.isprintable() or unicodedata.category(char) == "Zs" or char in JOINERS


def escape_what_cannot_be_printed() -> None:
    """Output that is redirected on Windows is in a code page, which lacks most letters."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _check_spreadsheet(_context: click.Context, _option: object, path: Path | None) -> Path | None:
    """In `--csv *.txt`, the shell would make the first student's log the file to write."""
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"There is no folder {printable(str(path.parent))}.")
    if path and path.suffix.lower() in (*LOG_SUFFIXES, ".py") and path.exists():
        raise click.BadParameter(f"That would overwrite {printable(str(path))}. Try marks.csv.")
    return path


csv_option = click.option(
    "--csv",
    "spreadsheet",
    metavar="OUT",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_check_spreadsheet,
    help="Also write a table that a spreadsheet opens.",
)


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    """Write a CSV file. Its byte-order mark tells Excel that it is UTF-8."""
    try:
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.DictWriter(file, columns)
            writer.writeheader()
            writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    except OSError as error:
        reason = f"{error.strerror}. Is it still open in your spreadsheet?"
        raise click.FileError(printable(str(path)), reason) from None


def _cell(value: object) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    return _FORMULA.sub(r"\1'", printable(str(value)))
