"""The command that checks logs."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import click

from bullscows.cli.output import csv_option, printable, write_csv
from bullscows.cli.submissions import is_folder, logs_in, submissions
from bullscows.log import Fault, UnreadLogError, closing_line
from bullscows.log.checking import faults_in
from bullscows.log.marking import game_of, ignoring_turns, repeating_turns
from bullscows.log.reader import transcript_of
from bullscows.log.transcript import Transcript
from bullscows.text import UnusableFileError, counted, listed, whose

_COLUMNS = [
    *("file", "verdict", "turns", "winner", "faults", "first_fault"),
    *("name_1", "repeats_1", "ignores_1", "name_2", "repeats_2", "ignores_2", "note"),
]
_NO_SECRET = "No secret was read, so its scores were only checked against each other."


class Marked(NamedTuple):
    """A file's verdict. An unread one has no transcript, and its one fault is the cause."""

    path: Path
    log: Transcript | None
    faults: list[Fault]

    @property
    def verdict(self) -> Literal["ok", "wrong", "unread"]:
        return "unread" if self.log is None else "wrong" if self.faults else "ok"


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("-r", "--recursive", is_flag=True, help="Look in subfolders too.")
@click.option("-v", "--verbose", is_flag=True, help="Show what was read, and how each side played.")
@csv_option
def check(files: tuple[str, ...], recursive: bool, verbose: bool, spreadsheet: Path | None) -> None:
    """Check logs, scoring every guess again. Each is ok, wrong or not read.

    A FILE may be a pattern such as *.txt, or a folder, which stands for its .txt files.
    """
    results = []
    for path in (path for file in files for path in submissions(file, recursive)):
        results.append(marked := _mark(path))
        details = _details(marked.log) if verbose and marked.log else ()
        click.echo("\n".join(map(printable, [*_verdict_lines(marked), *details])))
    count = Counter(marked.verdict for marked in results)
    unread = f", {count['unread']:,} not read" if count["unread"] else ""
    checked = counted(len(results), "file")
    click.echo(f"{checked}: {count['ok']:,} ok, {count['wrong']:,} with faults{unread}.")
    if spreadsheet:
        write_csv(spreadsheet, _COLUMNS, map(_row, results))
    sys.exit(0 if count["ok"] == len(results) else 1)


def _mark(path: Path) -> Marked:
    from bullscows.text.decoding import read_text

    if is_folder(path):
        deeper = logs_in(path, recursive=True)
        advice = "To look in its subfolders, add -r." if deeper else "Give any other log by name."
        return Marked(path, None, [Fault(0, f"This folder has no .txt file. {advice}")])
    try:
        with path.open("rb") as file:
            log = transcript_of(read_text(file))
        return Marked(path, log, faults_in(log))
    except UnreadLogError as error:
        return Marked(path, None, list(error.faults))
    except UnusableFileError as error:
        return Marked(path, None, [Fault(0, str(error))])
    except OSError as error:
        return Marked(path, None, [Fault(0, f"It cannot be opened: {error.strerror}.")])


def _verdict_lines(marked: Marked) -> list[str]:
    path, log, faults = marked
    if log is None:
        return [f"{path}: not read: {faults[0]}"]
    if faults:
        return [f"{path}:{line}: {reason}" for line, reason in faults]
    turns = counted(len(log.first.guesses), "turn")
    caveat = "" if log.second.secret else f" {_NO_SECRET}"
    return [f"{path}: ok, {turns}. {closing_line(game_of(log))}{caveat}"]


def _details(log: Transcript) -> Iterator[str]:
    for side, maker in log.pairs:
        owner = f"{whose(maker.name)} code, " if log.is_duel else ""
        where = f"{owner}line {maker.secrets[0].line}" if maker.secret else "not stated"
        yield f"  {side.name} looked for {maker.secret or 'a secret'} ({where})."
        yield f"  {side.name} guessed {' '.join(g.code for g in side.guesses) or 'nothing'}."
        for slip, turns in [
            ("repeated a guess", repeating_turns(side)),
            ("ignored a score", ignoring_turns(side, log.rules)),
        ]:
            if turns:
                yield f"  {side.name} {slip} on {listed([f'turn {turn}' for turn in turns])}."


def _row(marked: Marked) -> dict[str, object]:
    path, log, faults = marked
    row: dict[str, object] = {"file": path, "verdict": marked.verdict}
    row |= {"faults": len(faults) if log else 0, "first_fault": faults[0] if faults else ""}
    if log is None:
        return row
    winner = None if faults else game_of(log).winner
    row |= {"turns": len(log.first.guesses), "winner": winner.name if winner else ""}
    row["note"] = "" if faults or log.second.secret else _NO_SECRET
    for number, (side, _) in enumerate(log.pairs, 1):
        row[f"name_{number}"] = side.name
        row[f"repeats_{number}"] = len(repeating_turns(side))
        row[f"ignores_{number}"] = len(ignoring_turns(side, log.rules))
    return row
