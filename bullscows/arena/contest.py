"""Measures an entry so that, whatever it does, the others can go on."""

from collections.abc import Callable, Iterator
from functools import partial

from bullscows.arena.entries import EntryError, ais_in, enter
from bullscows.arena.measuring import Played, play_every_secret
from bullscows.arena.processes import apart
from bullscows.arena.results import Measured
from bullscows.players import offered_ais
from bullscows.rules import Rules

PATIENCE_SECONDS = 60


def is_bare_file(argument: str) -> bool:
    """Whether it names a file, and no class in it."""
    return argument.lower().endswith(".py")


def players_in(argument: str, patience: float | None) -> list[str]:
    """The players that one argument stands for, or EntryError. A bare file may hold several."""
    if not is_bare_file(argument):
        return [argument]
    return list(apart(partial(ais_in, argument), patience or PATIENCE_SECONDS))


def measure_entry(
    player: str, rules: Rules, seed: int, patience: float | None, report: Callable[[int], object]
) -> Measured:
    """One player's games, or the reason why there are none. Each game is reported as it ends.

    With no limit on its time it plays in this process, where it can use a debugger.
    """
    job = partial(_named_games, player, rules, seed)
    named_games = apart(job, patience) if patience and player not in offered_ais() else job()
    played = []
    try:
        for named_game in named_games:
            played.append(named_game)
            report(1)
    except EntryError as error:
        return Measured(player, player, rules, error=str(error))
    name, _ = played[0]
    return Measured(player, name, rules, [game for _, game in played])


def _named_games(player: str, rules: Rules, seed: int) -> Iterator[tuple[str, Played]]:
    """Only the process that has loaded an AI knows its name."""
    entry = enter(player)
    return ((entry.name, game) for game in play_every_secret(entry.make(seed), rules))
