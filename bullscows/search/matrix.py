"""Every score at once, in a NumPy matrix. A code is known here by its number in `rules.codes`."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.rules import Code, Rules, Score

Numbers: TypeAlias = NDArray[np.intp]


class Position(NamedTuple):
    """The candidates, and the guesses that led to them."""

    codes: Numbers
    played: tuple[Code, ...]


class ScoreMatrix:
    """The score of every pair of codes, as its number in `scores`. The winning score is last."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.numbers = {code: number for number, code in enumerate(rules.codes)}
        places = np.array([[ord(symbol) for symbol in code] for code in rules.codes]).T
        copies = [(places == ord(symbol)).sum(axis=0, dtype=np.uint8) for symbol in rules.symbols]
        base, size = rules.length + 1, len(rules.codes)
        packed = np.zeros((size, size), np.min_scalar_type(base * base))
        for place in places:
            packed += np.equal.outer(place, place) * packed.dtype.type(base)
        for counts in copies:
            packed += np.minimum.outer(counts, counts)
        seen = np.unique(packed)
        self.scores = [Score(n // base, n % base - n // base) for n in seen.tolist()]
        self.matrix = np.searchsorted(seen, np.arange(base * base)).astype(np.uint8)[packed]

    def start(self) -> Position:
        """The position before any guess."""
        return Position(np.arange(len(self.matrix)), ())

    def split(self, position: Position, guess: Code) -> dict[Score, Position]:
        """The position after each score that the guess could get, except the winning one."""
        got, played = self.matrix[self.numbers[guess], position.codes], (*position.played, guess)
        return {
            self.scores[score]: Position(position.codes[got == score], played)
            for score in sorted(set(got.tolist()) - {len(self.scores) - 1})
        }

    def part_sizes(self, codes: Numbers, guesses: Numbers) -> Numbers:
        """For each guess, a row with the number of codes that give each score."""
        got = self.matrix[codes].take(guesses, axis=1)
        width = len(self.scores)
        cells = got + np.arange(len(guesses)) * width
        return np.bincount(cells.ravel(), minlength=len(guesses) * width).reshape(-1, width)
