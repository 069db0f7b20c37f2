"""The commands that play AIs, among them a student's own."""

import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from bullscows.arena import (
    Measured,
    duels,
    duels_report,
    longest_report,
    measure_report,
    table_report,
)
from bullscows.arena.contest import PATIENCE_SECONDS, is_bare_file, measure_entry, players_in
from bullscows.arena.entries import EntryError, enter
from bullscows.cli.errors import one_line_errors
from bullscows.cli.output import csv_option, printable, write_csv
from bullscows.players import AIS
from bullscows.rules import PRESETS, Rules

_COLUMNS = ["player", "total", "mean", "worst", "in_time", "error", "stopped"]
_PLAYERS = f"A PLAYER is {', '.join(AIS)}, or your own AI as FILE.py:CLASS."
_rules_option = click.option(
    "--rules", default="classic", show_default=True, type=click.Choice(list(PRESETS))
)
_seed_option = click.option("--seed", default=0, show_default=True)


@click.command(epilog=_PLAYERS)
@click.argument("one", metavar="PLAYER")
@click.argument("other", metavar="PLAYER")
@click.option("--games", default=10_000, show_default=True, type=click.IntRange(2))
@_rules_option
@_seed_option
@one_line_errors(EntryError)
def arena(one: str, other: str, games: int, rules: str, seed: int) -> None:
    """Play many duels between two AIs, swapping seats."""
    first, second = enter(one), enter(other)
    played = duels(first.make, second.make, games, seed, PRESETS[rules])
    with click.progressbar(played, games, "Playing", file=sys.stderr) as progress:
        results = list(progress)
    click.echo("\n".join(duels_report(first.name, second.name, results)))


@click.command(epilog=f"{_PLAYERS} A bare FILE.py stands for every AI in it.")
@click.argument("players", metavar="PLAYER...", nargs=-1, required=True)
@_rules_option
@_seed_option
@csv_option
@click.option(
    "--worst", default=0, metavar="N", type=click.IntRange(0), help="Show the N longest games."
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.IntRange(1, 86_400),
    help=f"Stop an AI that finishes no game for this long. Among several: {PATIENCE_SECONDS}.",
)
def measure(
    players: tuple[str, ...],
    rules: str,
    seed: int,
    spreadsheet: Path | None,
    worst: int,
    timeout: int | None,
) -> None:
    """Play AIs against every secret, and rank them."""
    if len(players) > 1 or is_bare_file(players[0]):
        timeout = timeout or PATIENCE_SECONDS
    ranked = sorted(_measured(players, PRESETS[rules], seed, timeout), key=lambda one: one.rank)
    if len(ranked) > 1:
        _echo(table_report(ranked, PRESETS[rules]))
    elif ranked[0].error:
        click.ClickException(ranked[0].error).show()
    else:
        _echo(measure_report(ranked[0]))
    for measured in ranked:
        _echo(longest_report(measured, worst))
    if spreadsheet:
        write_csv(spreadsheet, _COLUMNS, map(_row, ranked))
    sys.exit(1 if any(measured.error for measured in ranked) else 0)


def _measured(
    arguments: Iterable[str], rules: Rules, seed: int, timeout: int | None
) -> Iterator[Measured]:
    for argument in arguments:
        try:
            players = players_in(argument, timeout)
        except EntryError as error:
            yield Measured(argument, argument, rules, error=str(error))
            continue
        for player in players:
            yield _with_progress(player, rules, seed, timeout)


def _with_progress(player: str, rules: Rules, seed: int, timeout: int | None) -> Measured:
    bar = click.progressbar(
        rules.codes, label=printable(player), hidden=not sys.stderr.isatty(), file=sys.stderr
    )
    try:
        with bar:
            return measure_entry(player, rules, seed, timeout, bar.update)
    except KeyboardInterrupt:
        click.echo("Skipped. To stop altogether, press Ctrl+C again now.", err=True)
        time.sleep(1)
        return Measured(player, player, rules, error="It was skipped with Ctrl+C.")


def _echo(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(printable(line))


def _row(measured: Measured) -> dict[str, object]:
    """Where an AI was stopped, its total, mean and worst are not known."""
    row: dict[str, object] = {"player": measured.player, "error": measured.error_line}
    if not measured.error:
        row |= {"in_time": measured.in_time, "stopped": measured.stopped}
    if not measured.error and not measured.stopped:
        row |= {"total": measured.total, "mean": f"{measured.mean:.3f}", "worst": measured.worst}
    return row
