"""The command that checks logs."""

import sys
from collections import Counter
from pathlib import Path

import click

from bullscows.cli.marksheet import COLUMNS, details, row_of, verdict_lines
from bullscows.cli.output import csv_option, printable, write_csv
from bullscows.cli.submissions import HandIn, hand_ins
from bullscows.log.marks import Fault, Mark, Verdict
from bullscows.log.reader import MOST_TURNS, mark_log, worst_of
from bullscows.rules import PRESETS, Rules
from bullscows.text import UnusableFileError, counted


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("-r", "--recursive", is_flag=True, help="Look in subfolders too.")
@click.option("-v", "--verbose", is_flag=True, help="Show what was read, and how each side played.")
@click.option(
    "--rules",
    type=click.Choice(list(PRESETS)),
    help="By default, those that the log names, or that the length of its codes suggests.",
)
@click.option(
    "--turns", type=click.IntRange(1, MOST_TURNS), help="How many guesses your course allows."
)
@csv_option
def check(
    files: tuple[str, ...],
    recursive: bool,
    verbose: bool,
    rules: str | None,
    turns: int | None,
    spreadsheet: Path | None,
) -> None:
    """Check logs, scoring every guess again.

    A FILE may be a pattern such as *.txt, or a folder, which stands for its .txt and .log files.
    """
    rows, count = [], Counter[Verdict]()
    for hand_in in (hand_in for file in files for hand_in in hand_ins(file, recursive)):
        marks = _marks(hand_in, PRESETS[rules] if rules else None, turns)
        worst = worst_of(marks)
        count[worst.verdict] += 1
        rows.append({"file": hand_in.path, "games": len(marks), **row_of(worst)})
        for number, mark in enumerate(marks, 1):
            which = f"part {number} of {len(marks)}, " if len(marks) > 1 else ""
            lines = (
                verdict_lines(hand_in.path, which, mark) if mark.verdict is worst.verdict else []
            )
            for line in *lines, *(details(mark) if verbose else ()):
                click.echo(printable(line))
    click.echo(f"{counted(len(rows), 'file')}: {_totals(count)}.")
    if spreadsheet:
        write_csv(spreadsheet, COLUMNS, rows)
    sys.exit(1 if count[Verdict.WRONG] or count[Verdict.UNREAD] else 0)


def _marks(hand_in: HandIn, rules: Rules | None, turns: int | None) -> list[Mark]:
    from bullscows.text.decoding import read_text

    try:
        if hand_in.why_unchecked:
            raise UnusableFileError(hand_in.why_unchecked)
        with hand_in.path.open("rb") as file:
            marks = mark_log(read_text(file).content, rules, turns)
    except UnusableFileError as error:
        return [Mark(Verdict.UNREAD, [Fault(0, str(error))])]
    except OSError as error:
        return [Mark(Verdict.UNREAD, [Fault(0, f"It cannot be opened: {error.strerror}.")])]
    return [_without_turns(mark) if turns and mark.has_other_wording else mark for mark in marks]


def _without_turns(mark: Mark) -> Mark:
    return mark._replace(note=f"{mark.note} Its length was not checked against --turns.")


def _totals(count: Counter[Verdict]) -> str:
    totals = [f"{count[Verdict.OK]:,} ok"]
    if count[Verdict.SCORES_OK]:
        totals.append(f"{count[Verdict.SCORES_OK]:,} with scores ok")
    totals.append(f"{count[Verdict.WRONG]:,} with faults")
    if count[Verdict.UNREAD]:
        totals.append(f"{count[Verdict.UNREAD]:,} not read")
    return ", ".join(totals)
