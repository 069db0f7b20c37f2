"""The command that checks logs."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten

import click

from bullscows.cli.output import csv_option, printable, write_csv
from bullscows.cli.submissions import is_folder, submissions
from bullscows.log.marking import Marked, game_of, ignoring_turns, marked_games, repeating_turns
from bullscows.log.transcript import Transcript
from bullscows.rules import PRESETS, Rules
from bullscows.text import UnusableFileError, counted, listed, whose

_COLUMNS = [
    *("file", "verdict", "turns", "winner", "faults", "first_fault", "games", "ending", "note"),
    *("name_1", "repeats_1", "ignores_1", "name_2", "repeats_2", "ignores_2"),
]
_WORST_FIRST = ["wrong", "unread", "ok"]
_LONGEST_ENDING = 200


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("-r", "--recursive", is_flag=True, help="Look in subfolders too.")
@click.option("-v", "--verbose", is_flag=True, help="Show what was read, and how each side played.")
@click.option(
    "--rules",
    type=click.Choice(list(PRESETS)),
    help="By default, binary if the codes are nine 0s and 1s, and else classic.",
)
@click.option("--turns", type=click.IntRange(1, 50), help="How many guesses your course allows.")
@csv_option
def check(
    files: tuple[str, ...],
    recursive: bool,
    verbose: bool,
    rules: str | None,
    turns: int | None,
    spreadsheet: Path | None,
) -> None:
    """Check logs, scoring every guess again. Each is ok, wrong or not read.

    A FILE may be a pattern such as *.txt, or a folder, which stands for its .txt files.
    """
    rows = []
    for path in (path for file in files for path in submissions(file, recursive)):
        games = _mark(path, recursive, PRESETS[rules] if rules else None, turns)
        worst = min(games, key=lambda game: _WORST_FIRST.index(game.verdict))
        rows.append({"file": path, "games": len(games), **_row(worst)})
        for number, game in enumerate(games, 1):
            which = f"game {number} of {len(games)}, " if len(games) > 1 else ""
            lines = _verdict_lines(path, which, game) if game.verdict == worst.verdict else []
            details = _details(game.log) if verbose and game.log else ()
            for line in *lines, *details:
                click.echo(printable(line))
    count = Counter(row["verdict"] for row in rows)
    unread = f", {count['unread']:,} not read" if count["unread"] else ""
    checked = counted(len(rows), "file")
    click.echo(f"{checked}: {count['ok']:,} ok, {count['wrong']:,} with faults{unread}.")
    if spreadsheet:
        write_csv(spreadsheet, _COLUMNS, rows)
    sys.exit(0 if count["ok"] == len(rows) else 1)


def _mark(path: Path, recursive: bool, rules: Rules | None, turns: int | None) -> list[Marked]:
    from bullscows.text.decoding import read_text

    if is_folder(path):
        advice = "Give any other log by name." if recursive else "For its subfolders, add -r."
        return [Marked.unread(f"This folder has no .txt file. {advice}")]
    try:
        with path.open("rb") as file:
            return marked_games(read_text(file), rules, turns)
    except UnusableFileError as error:
        return [Marked.unread(str(error))]
    except OSError as error:
        return [Marked.unread(f"It cannot be opened: {error.strerror}.")]


def _verdict_lines(path: Path, which: str, marked: Marked) -> list[str]:
    log, faults = marked
    if log is None:
        return [f"{path}: not read: {faults[0]}"]
    if faults:
        return [f"{path}:{line}: {reason}" for line, reason in faults]
    name = _winners_name(log)
    winner = f"winner: {name}" if name else "no winner"
    result = f"{path}: ok, {which}{counted(len(log.first.guesses), 'turn')}, {winner}."
    ending = f"It ends: “{_ending(log)}”" if log.ending else ""
    return [" ".join(filter(None, [result, ending, marked.note]))]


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
    log, faults = marked
    row: dict[str, object] = {"verdict": marked.verdict, "note": marked.note}
    row |= {"faults": len(faults) if log else 0, "first_fault": faults[0] if faults else ""}
    if log is None:
        return row
    row |= {"turns": len(log.first.guesses), "winner": "" if faults else _winners_name(log)}
    row["ending"] = _ending(log)
    for number, (side, _) in enumerate(log.pairs, 1):
        row[f"name_{number}"] = side.name
        row[f"repeats_{number}"] = len(repeating_turns(side))
        row[f"ignores_{number}"] = len(ignoring_turns(side, log.rules))
    return row


def _winners_name(log: Transcript) -> str:
    winner = game_of(log).winner
    return winner.name if winner else ""


def _ending(log: Transcript) -> str:
    return shorten(log.ending, _LONGEST_ENDING, placeholder=" …")
