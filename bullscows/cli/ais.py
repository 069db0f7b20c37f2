"""The commands that play AIs, among them a student's own."""

import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NoReturn

import click

from bullscows.arena import ROLES, Job, Measured, Progress, paired
from bullscows.arena.contest import play
from bullscows.cli.output import csv_option, printable, write_csv
from bullscows.cli.reports import duels_report, longest_report, measure_report, ranking_report
from bullscows.players import AIS
from bullscows.rules import PRESETS

_COLUMNS = ["player", "total", "mean", "worst", "in_time", "error", "stopped"]
_PLAYERS = (
    f"A PLAYER is {', '.join(AIS)}; your own AI as FILE.py or FILE.py:CLASS; or a program that "
    "prints guesses and reads scores: an executable, FILE.java, FILE.jar or run:COMMAND."
)
_rules_option = click.option(
    "--rules", default="classic", show_default=True, type=click.Choice(list(PRESETS))
)
_seed_option = click.option("--seed", default=0, show_default=True)
_timeout_option = click.option(
    "--timeout",
    default=60,
    show_default=True,
    metavar="SECONDS",
    type=click.IntRange(1, 86_400),
    help="End an AI that finishes no game for this long.",
)


@click.command(epilog=_PLAYERS)
@click.argument("entries", metavar="PLAYER PLAYER", nargs=2)
@click.option("--games", default=10_000, show_default=True, type=click.IntRange(2))
@_rules_option
@_seed_option
@_timeout_option
def arena(entries: tuple[str, str], games: int, rules: str, seed: int, timeout: int) -> None:
    """Play many duels between two AIs, swapping seats."""
    halves = []
    for entry, role in zip(entries, ROLES, strict=True):
        halves.append(half := _play(Job(entry, rules, seed, games, role), timeout, is_alone=False))
        if half.error:
            _fail(f"{entry} cannot play.\n{half.error}")
        if len(half.entries) > 1:
            _fail(f"{entry} holds several AIs. Give one: {', '.join(half.entries)}.")
    one, other = halves
    names = entries if one.name == other.name else (one.name, other.name)
    _echo(duels_report(*names, list(paired(one.games, other.games, PRESETS[rules]))))


@click.command(epilog=f"{_PLAYERS} FILE.py stands for every AI in it.")
@click.argument("entries", metavar="PLAYER...", nargs=-1, required=True)
@_rules_option
@_seed_option
@csv_option
@click.option(
    "--worst", default=0, metavar="N", type=click.IntRange(0), help="Show the N longest games."
)
@_timeout_option
def measure(
    entries: tuple[str, ...],
    rules: str,
    seed: int,
    spreadsheet: Path | None,
    worst: int,
    timeout: int,
) -> None:
    """Play AIs against every secret, and rank them."""
    ranked = sorted(_measured(entries, rules, seed, timeout), key=lambda one: one.rank)
    if len(ranked) > 1:
        _echo(ranking_report(ranked, PRESETS[rules]))
    elif not ranked[0].error:
        _echo(measure_report(ranked[0]))
    for measured in ranked:
        _echo(longest_report(measured, worst))
    if spreadsheet:
        write_csv(spreadsheet, _COLUMNS, map(_row, ranked))
    if len(ranked) == 1 and ranked[0].error:
        _fail(ranked[0].error)
    sys.exit(1 if any(measured.error for measured in ranked) else 0)


def _measured(entries: Sequence[str], rules: str, seed: int, timeout: int) -> Iterator[Measured]:
    for entry in entries:
        try:
            done = _play(Job(entry, rules, seed), timeout, len(entries) == 1)
        except KeyboardInterrupt:
            click.echo("Skipped. To stop altogether, press Ctrl+C again now.", err=True)
            time.sleep(1)
            done = Progress([entry], error="It was skipped with Ctrl+C.")
        if len(done.entries) > 1:
            yield from _measured(done.entries, rules, seed, timeout)
        else:
            yield Measured(done.entries[0], done.name, PRESETS[rules], done.games, done.error)


def _play(job: Job, timeout: int, is_alone: bool) -> Progress:
    with click.progressbar(
        length=job.duels or len(PRESETS[job.rules].codes),
        label=printable(job.entry),
        hidden=not sys.stderr.isatty(),
        file=sys.stderr,
    ) as bar:
        return play(job, timeout, is_alone, lambda finished: bar.update(finished - bar.pos))


def _fail(error: str) -> NoReturn:
    raise click.ClickException("\n".join(map(printable, error.splitlines())))


def _echo(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(printable(line))


def _row(measured: Measured) -> dict[str, object]:
    """Where an AI was stopped, its total, mean and worst are not known."""
    row: dict[str, object] = {"player": measured.entry, "error": measured.error_line}
    if not measured.error:
        row |= {"in_time": measured.in_time, "stopped": measured.stopped}
    if not measured.error and not measured.stopped:
        row |= {"total": measured.total, "mean": f"{measured.mean:.3f}", "worst": measured.worst}
    return row
