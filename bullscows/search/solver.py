"""Branch and bound: the fewest guesses, in total, that find every code of a set.

The total of a set is one guess for each of its codes, plus the totals of the parts into which the
guess splits it.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from bullscows.board import distinct_guesses
from bullscows.players import Book
from bullscows.rules import Code, Score
from bullscows.search.matrix import Numbers, Position, ScoreMatrix

# The total of a set that cannot be finished in the turns left.
IMPOSSIBLE = 10**9


def graft(guess: Code, branches: Mapping[Score, Book]) -> Book:
    """The book that opens with a guess, then follows the branch for its score."""
    return {(): guess} | {
        (score, *later): move for score, book in branches.items() for later, move in book.items()
    }


@cache
def _perfect_totals(branches: int, turns: int, largest: int) -> Numbers:
    """For each size of set, its total if every guess found one code and filled every branch."""
    depths: list[int] = []
    for turn in range(1, turns + 1):
        depths += [turn] * min(branches ** (turn - 1), largest - len(depths))
    return np.pad(np.cumsum([0, *depths]), (0, largest - len(depths)), constant_values=IMPOSSIBLE)


class Solver:
    """Finds exact totals within the rules' limit on turns, and remembers how it reached them.

    Given a `width`, it tries only that many of the likeliest guesses for each set. Its totals are
    then those of real strategies, but perhaps not the least.
    """

    def __init__(self, matrix: ScoreMatrix, width: int | None = None) -> None:
        self._matrix, self._rules, self._width = matrix, matrix.rules, width
        self._at_least: dict[object, int] = {}
        self._best_guess: dict[object, Code] = {}  # For a set in here, the bound is exact.
        self._guesses: dict[object, Numbers] = {}
        # A rough total for each size of set. It orders the guesses, likeliest first.
        sizes = np.arange(len(self._rules.codes) + 1)
        self._estimates = sizes * (1.05 + 0.51 * np.log(sizes.clip(1)))

    def total(self, position: Position, budget: int = IMPOSSIBLE) -> int:
        """The least total, if it is below the budget. Otherwise some number that is not."""
        size, key, bound = len(position.codes), self._key(position), self._bound(position)
        if bound >= budget or size <= 2 or key in self._best_guess:
            return bound
        guesses, sizes, bounds = self._weigh(position)
        hopeful = np.flatnonzero(bounds < budget)
        likeliest = np.argsort(self._estimates[sizes[hopeful]].sum(axis=1), kind="stable")
        best, tried = budget, set[object]()
        for row in hopeful[likeliest]:
            # Until some guess finishes in time, the width is no reason to give up.
            if self._width and len(tried) >= self._width and best < IMPOSSIBLE // 2:
                break
            if max(bound, bounds[row]) >= best:
                continue
            guess = self._rules.codes[guesses[row]]
            parts = list(self._matrix.split(position, guess).values())
            if (split := self._signature(parts, sizes[row])) not in tried:
                tried.add(split)
                if (total := size + self._total_of_parts(parts, best - size)) < best:
                    best, self._best_guess[key] = total, guess
        self._at_least[key] = best
        return best

    def book(self, position: Position) -> Book:
        """The guesses that reach the total of a position that `total` has solved."""
        if len(position.codes) <= 2:
            return {}
        guess = self._best_guess[self._key(position)]
        parts = self._matrix.split(position, guess)
        return graft(guess, {score: self.book(part) for score, part in parts.items()})

    def _signature(self, parts: list[Position], sizes: Numbers) -> object:
        """Two guesses with one signature are not both tried."""
        if self._width:
            # Equal sizes nearly always mean a relabelling, which would waste the width.
            return sizes.tobytes()
        return frozenset(part.codes.tobytes() for part in parts)

    def _total_of_parts(self, parts: list[Position], budget: int) -> int:
        """Raise each part's bound to its total, and stop as soon as the sum meets the budget."""
        parts.sort(key=lambda part: len(part.codes))
        total = sum(self._perfect(part) for part in parts)
        # Large parts have the most to add to a bound, and small parts are the quickest to solve.
        for part in reversed(parts):
            if total < budget:
                total += self._bound(part) - self._perfect(part)
        for part in parts:
            if total < budget:
                bound = self._bound(part)
                total += self.total(part, budget - total + bound) - bound
        return total

    def _perfect(self, position: Position) -> int:
        """A bound on the total from the size of the set alone."""
        totals = self._perfect_totals(len(self._matrix.scores) - 1, self._turns_left(position))
        return int(totals[len(position.codes)])

    def _bound(self, position: Position) -> int:
        """The best known bound on the total, having looked at least one guess ahead."""
        if len(position.codes) <= 2 or self._turns_left(position) < 2:
            return self._perfect(position)
        key = self._key(position)
        if key not in self._at_least and not self._settle_small_set(position):
            self._at_least[key] = int(self._weigh(position)[2].min(initial=IMPOSSIBLE))
        return self._at_least[key]

    def _settle_small_set(self, position: Position) -> bool:
        """Solve a set at once if a candidate tells all its codes apart, or all but two.

        Those total 2n - 1 and 2n. Any other guess totals 2n at best.
        """
        codes, key = position.codes, self._key(position)
        if len(codes) > len(self._matrix.scores) + 1 or self._turns_left(position) < 3:
            return False
        parts = np.count_nonzero(self._matrix.part_sizes(codes, codes), axis=1)
        unsplit = len(codes) - int(parts.max())
        if unsplit <= 1:
            self._at_least[key] = 2 * len(codes) - 1 + unsplit
            self._best_guess[key] = self._rules.codes[codes[parts.argmax()]]
        return unsplit <= 1

    def _weigh(self, position: Position) -> tuple[Numbers, Numbers, Numbers]:
        """The guesses that split the set, the sizes of their parts, and a bound for each."""
        size, guesses = len(position.codes), self._distinct_guesses(position.played)
        sizes = self._matrix.part_sizes(position.codes, guesses)[:, :-1]
        # No guess splits a part into more branches than the best one splits the whole set into.
        branches = int(np.count_nonzero(sizes, axis=1).max())
        totals = self._perfect_totals(branches, self._turns_left(position) - 1).copy()
        totals[size] = IMPOSSIBLE  # A guess that leaves the whole set is no use.
        return guesses, sizes, size + totals[sizes].sum(axis=1)

    def _distinct_guesses(self, played: tuple[Code, ...]) -> Numbers:
        columns = list(zip(*played, strict=True))
        symmetry = frozenset("".join(played)), tuple(map(columns.index, columns))
        if symmetry not in self._guesses:
            guesses = distinct_guesses(self._rules, played)
            self._guesses[symmetry] = np.array([self._matrix.numbers[guess] for guess in guesses])
        return self._guesses[symmetry]

    def _perfect_totals(self, branches: int, turns: int) -> Numbers:
        return _perfect_totals(branches, turns, len(self._rules.codes))

    def _turns_left(self, position: Position) -> int:
        return self._rules.turns - len(position.played)

    def _key(self, position: Position) -> object:
        return len(position.played), position.codes.tobytes()
