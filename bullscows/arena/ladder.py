"""How strong each AI is. `bullscows ladder` measures it, and the ladder page reads the file."""

import json
from collections import Counter
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from bullscows.arena.duels import guesses_needed
from bullscows.players.player import Computer, Easy, Expert, Hard, Medium
from bullscows.rules import CLASSIC, Code, Rules

LADDER_PATH = Path(__file__).with_name("ladder.json")


@dataclass(frozen=True)
class Rung:
    """How many guesses one AI needs when it may go on until it finds the code."""

    name: str
    games: int | None  # None where the figures are calculated, not played.
    mean: float
    worst: int | None  # None where there is no limit.
    found_on: list[float]  # The share of codes found on each turn that the rules allow.

    @property
    def finishes(self) -> float:
        """The share of codes found in time."""
        return sum(self.found_on)

    def first_against(self, second: "Rung") -> tuple[float, float, float]:
        """The chances of a win, a draw and a loss when moving first.

        Neither side's guesses affect the other's, so a duel is a race between two histograms.
        """
        win = sum(
            share * (1 - sum(second.found_on[:turn])) for turn, share in enumerate(self.found_on)
        )
        draw = max(0, (1 - self.finishes) * (1 - second.finishes))
        return win, draw, 1 - win - draw


def measure(rules: Rules = CLASSIC) -> list[Rung]:
    """Every AI, weakest first. The result is the same on every run."""
    codes, turns = len(rules.codes), range(rules.turns)
    return [
        # These two need thousands of guesses, but they ignore clues, so chance describes them.
        Rung(Easy.name, None, codes, None, [(codes - 1) ** n / codes ** (n + 1) for n in turns]),
        Rung(Medium.name, None, (codes + 1) / 2, codes, [1 / codes for _ in turns]),
        _played(Hard, [(seed, code) for seed, code in enumerate(rules.codes * 4)], rules),
        _played(Expert, [(0, code) for code in rules.codes], rules),
    ]


def _played(ai: type[Computer], games: list[tuple[int, Code]], rules: Rules) -> Rung:
    needed = [guesses_needed(ai(seed), secret, rules) for seed, secret in games]
    counts = Counter(needed)
    found_on = [counts[turn] / len(games) for turn in range(1, rules.turns + 1)]
    return Rung(ai.name, len(games), sum(needed) / len(games), max(needed), found_on)


def write_ladder(rungs: list[Rung]) -> str:
    """The ladder as the text of its file."""
    return json.dumps(list(map(asdict, rungs)), indent=2) + "\n"


@cache
def saved_ladder() -> list[Rung]:
    """The ladder as last measured."""
    return [Rung(**fields) for fields in json.loads(LADDER_PATH.read_text("utf-8"))]
