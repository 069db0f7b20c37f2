"""Plays two AIs against each other in many seeded duels."""

from collections.abc import Callable, Iterator
from math import sqrt
from typing import TypeAlias

from bullscows.chance import pick, roll
from bullscows.game import Game, Result
from bullscows.players import Computer
from bullscows.rules import CLASSIC, Rules

MakeAI: TypeAlias = Callable[[int], Computer]  # Given a seed, as an AI's class is.

_Z_95 = 1.96


def duels(
    one: MakeAI, other: MakeAI, count: int, seed: int, rules: Rules = CLASSIC
) -> Iterator[tuple[int, Result]]:
    """Play duels, swapping seats after each. Yields the seat of `one`, and its result."""
    for number in range(count):
        players = [one(roll(seed, f"one {number}")), other(roll(seed, f"other {number}"))]
        secrets = [pick(rules.codes, seed, f"secret {number} {side}") for side in (1, 2)]
        seat = 1 + number % 2
        first, second = players if seat == 1 else reversed(players)
        game = Game.duel(first, second, rules).dealt(*secrets).advance()
        assert game.outcome is not None
        yield seat, game.outcome.result_for(game.sides[seat - 1])


def confidence_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. Unlike the usual one, it holds near 0 and 1."""
    centre = hits + _Z_95**2 / 2
    spread = _Z_95 * sqrt(hits * (trials - hits) / trials + _Z_95**2 / 4)
    scale = trials + _Z_95**2
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)
