"""The commands that play AIs, among them a student's own."""

import sys
from collections import Counter

import click

from bullscows.arena import (
    duels,
    duels_report,
    guesses_for_each_secret,
    measure_report,
)
from bullscows.arena.entries import EntryError, enter
from bullscows.cli.errors import one_line_errors
from bullscows.players import AIS
from bullscows.rules import PRESETS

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


@click.command(epilog=_PLAYERS)
@click.argument("player")
@_rules_option
@_seed_option
@one_line_errors(EntryError)
def measure(player: str, rules: str, seed: int) -> None:
    """Play an AI against every secret, and compare it with the optimum."""
    ai, preset = enter(player), PRESETS[rules]
    played = guesses_for_each_secret(ai.make(seed), preset)
    with click.progressbar(played, len(preset.codes), "Playing", file=sys.stderr) as progress:
        needed = Counter(progress)
    click.echo("\n".join(measure_report(ai.name, preset, needed)))
