"""Duels between two entries. Neither sees the other's board, so each plays its half alone."""

from collections.abc import Iterator, Sequence
from math import inf, sqrt

from bullscows.arena.measuring import Deal, Played
from bullscows.chance import pick, roll
from bullscows.game import Result
from bullscows.rules import Rules

ROLES = ("one", "other")  # "one" moves first in the first duel, and then they take it in turns.
Z_95 = 1.96


def deals_for(role: str, count: int, rules: Rules, seed: int) -> list[Deal]:
    """One entry's half of the duels. In each, it is after the secret of the other seat."""
    deals = []
    for number in range(count):
        rivals_seat = 2 - (number + ROLES.index(role)) % 2
        secret = pick(rules.codes, seed, f"secret {number} {rivals_seat}")
        deals.append((roll(seed, f"{role} {number}"), secret))
    return deals


def paired(
    one: Sequence[Played], other: Sequence[Played], rules: Rules
) -> Iterator[tuple[int, Result]]:
    """For each duel, the seat of `one` and its result."""
    for number, games in enumerate(zip(one, other, strict=True)):
        mine, theirs = (game.needed or inf for game in games)
        seat = 1 + number % 2
        if min(mine, theirs) > rules.turns:
            yield seat, Result.DRAW
        elif mine < theirs or (mine == theirs and seat == 1):
            yield seat, Result.WIN
        else:
            yield seat, Result.LOSS


def confidence_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. Unlike the usual one, it holds near 0 and 1."""
    centre = hits + Z_95**2 / 2
    spread = Z_95 * sqrt(hits * (trials - hits) / trials + Z_95**2 / 4)
    scale = trials + Z_95**2
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)
