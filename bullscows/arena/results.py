"""How one entry did on every secret."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import median_low, pvariance

from bullscows.arena.duels import Z_95
from bullscows.arena.measuring import Played
from bullscows.rules import Rules


@dataclass(frozen=True)
class Measured:
    """An entry's games, or else its error. Where it was stopped, the figures are too low."""

    entry: str  # As the command was given it.
    name: str
    rules: Rules
    games: Sequence[Played] = ()
    error: str = ""

    @cached_property
    def needed(self) -> Counter[int | None]:
        """How many secrets took each number of guesses. None has those where it was stopped."""
        return Counter(game.needed for game in self.games)

    @property
    def stopped(self) -> int:
        """On how many secrets it was stopped."""
        return self.needed[None]

    @property
    def total(self) -> int:
        """The guesses in all its games."""
        return sum(len(game.guesses) for game in self.games)

    @property
    def mean(self) -> float:
        """The guesses in one game, on average."""
        return self.total / len(self.games)

    @property
    def worst(self) -> int:
        """The guesses in its longest game."""
        return max(len(game.guesses) for game in self.games)

    @property
    def in_time(self) -> int:
        """How many secrets it found within the rules' turns."""
        return sum(self.needed[turn] for turn in range(1, self.rules.turns + 1))

    @property
    def error_line(self) -> str:
        """Its error on one line."""
        return " | ".join(" ".join(line.split()) for line in self.error.splitlines())

    @property
    def rank(self) -> tuple[bool, bool, int]:
        """The least total comes first, then any that were stopped, then any with an error."""
        return bool(self.error), bool(self.stopped), self.total

    def longest(self, count: int) -> list[Played]:
        """That many of its games, the longest first."""
        return sorted(self.games, key=lambda game: (-len(game.guesses), game.secret))[:count]


def luck(entries: Sequence[Measured]) -> int:
    """The gap that two totals of one random AI stay within, about 19 times in 20 or more.

    The games vary as those of the middle entry do. Their variances add up over both totals.
    """
    variance = median_low(pvariance([len(game.guesses) for game in one.games]) for one in entries)
    return int(round(Z_95 * sqrt(2 * len(entries[0].games) * variance), -1))
