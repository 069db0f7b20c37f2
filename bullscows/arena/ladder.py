"""How strong each AI is. `bullscows ladder` measures it, and the ladder page reads the file."""

import json
from collections import Counter
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from bullscows.arena.measuring import MOST_GUESSES, measure
from bullscows.players import AIS, Computer, Easy, Medium
from bullscows.rules import CLASSIC, Rules

LADDER_PATH = Path(__file__).with_name("ladder.json")
_SEEDS = 8  # Each plays every secret once.


@dataclass(frozen=True)
class Rung:
    """How many guesses one AI needs when it may go on until it finds the code."""

    kind: str
    name: str
    games: int | None  # None where the figures are calculated, not played.
    mean: float
    worst: int | None  # None where there is no limit.
    found_on: list[float]  # The share of codes found on each turn that the rules allow.

    @property
    def finishes(self) -> float:
        """The share of codes found in time."""
        return sum(self.found_on)

    def wins_first_against(self, second: "Rung") -> float:
        """The chance of a win when moving first.

        Neither side's guesses affect the other's, so a duel is a race between two histograms.
        """
        return sum(
            share * (1 - sum(second.found_on[:turn])) for turn, share in enumerate(self.found_on)
        )


def measure_ladder(rules: Rules = CLASSIC) -> list[Rung]:
    """Every AI, weakest first. The result is the same on every run."""
    rungs = [_calculated(ai, rules) or _played(ai, rules) for ai in AIS.values()]
    return sorted(rungs, key=lambda rung: -rung.mean)


def _calculated(ai: type[Computer], rules: Rules) -> Rung | None:
    """Easy and Medium need thousands of guesses, but ignore clues, so chance describes them."""
    codes, turns = len(rules.codes), range(rules.turns)
    if ai is Easy:
        found_on = [(codes - 1) ** n / codes ** (n + 1) for n in turns]
        return Rung(ai.kind, ai.name, None, codes, None, found_on)
    if ai is Medium:
        return Rung(ai.kind, ai.name, None, (codes + 1) / 2, codes, [1 / codes for _ in turns])
    return None


def _played(ai: type[Computer], rules: Rules) -> Rung:
    """A game that is stopped counts as long as it went, and leaves the worst case unknown."""
    counts = Counter(n for seed in range(_SEEDS) for n in measure(ai(seed), rules).values())
    games = counts.total()
    mean = sum((needed or MOST_GUESSES) * count for needed, count in counts.items()) / games
    worst = None if None in counts else max(filter(None, counts))
    found_on = [counts[turn] / games for turn in range(1, rules.turns + 1)]
    return Rung(ai.kind, ai.name, games, mean, worst, found_on)


def write_ladder(rungs: list[Rung]) -> str:
    """The ladder as the text of its file."""
    return json.dumps(list(map(asdict, rungs)), indent=2) + "\n"


@cache
def saved_ladder() -> list[Rung]:
    """The ladder as last measured."""
    return [Rung(**fields) for fields in json.loads(LADDER_PATH.read_text("utf-8"))]
