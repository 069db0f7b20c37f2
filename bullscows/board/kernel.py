"""Filters and splits sets of codes, thousands at a time.

In plain Python, the two jobs are:

    [code for code in codes if score(code, guess) == got]     # scoring
    Counter(score(code, guess) for code in codes).values()    # part_sizes

Here a set of codes is one integer, a mask, whose bit n stands for the nth code of an index. One `&`
then asks a question of every code at once, and `bit_count` says how many answered yes.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import TypeAlias

from bullscows.rules import Code, Rules, Score

# Entry n of a tally is the mask of the codes that passed exactly n of the tests made so far.
Tally: TypeAlias = list[int]

# Enough for every three-digit start of a classic guess, at under 3 MB.
_TALLIES_KEPT = 1024


def _count(tally: Tally, passing: int) -> Tally:
    """Make one more test: the codes that pass it move up one entry."""
    counted, moving_up = [], 0
    for codes in tally:
        passed = codes & passing
        counted.append(codes ^ passed | moving_up)
        moving_up = passed
    counted.append(moving_up)
    return counted


def _mask(column: str, symbol: str) -> int:
    """The mask with a bit set wherever the column holds the symbol."""
    bits = {ord(other): "1" if other == symbol else "0" for other in set(column)}
    return int(column.translate(bits)[::-1], 2)


class Index:
    """Numbers some codes, and scores a guess against all of them together."""

    def __init__(self, rules: Rules, codes: Iterable[Code]) -> None:
        self.codes = tuple(codes)
        self.numbers = {code: number for number, code in enumerate(self.codes)}
        self.everything = (1 << len(self.codes)) - 1
        columns = ["".join(column) for column in zip(*self.codes, strict=True)]
        # placed[place][symbol]: the codes with that symbol in that place.
        self.placed = [{s: _mask(column, s) for s in rules.symbols} for column in columns]
        # copies[symbol][n]: the codes that hold that symbol exactly n times.
        self.copies = {
            symbol: reduce(_count, (masks[symbol] for masks in self.placed), [self.everything])
            for symbol in rules.symbols
        }
        # Guesses that start alike share the start of their tallies.
        self._known_bulls = lru_cache(_TALLIES_KEPT)(self._bulls)
        self._known_shared = lru_cache(_TALLIES_KEPT)(self._shared)
        # Every board of a game asks again for the clues of the one before.
        self.scoring = lru_cache(_TALLIES_KEPT)(self._scoring)

    def _bulls(self, start: str) -> Tally:
        """Tally the codes by their bulls against the start of a guess."""
        if not start:
            return [self.everything]
        return _count(self._known_bulls(start[:-1]), self.placed[len(start) - 1][start[-1]])

    def _shared(self, symbols: str) -> Tally:
        """Tally the codes by how many of these symbols they hold: bulls and cows together."""
        if not symbols:
            return [self.everything]
        holding_enough = sum(self.copies[symbols[-1]][symbols.count(symbols[-1]) :])
        return _count(self._known_shared(symbols[:-1]), holding_enough)

    def _scoring(self, guess: Code, score: Score) -> int:
        """The mask of the codes against which the guess gets this score."""
        bulls, cows = score
        if not 0 <= bulls <= bulls + cows <= len(guess):
            return 0
        shared = self._known_shared("".join(sorted(guess)))[bulls + cows]
        return shared & self._known_bulls(guess)[bulls]

    def split(self, guess: Code, among: int) -> dict[Score, int]:
        """The codes of a mask, by the score that the guess gets."""
        shared = self._known_shared("".join(sorted(guess)))
        return {
            Score(bulls, cows): part
            for bulls, with_bulls in enumerate(self._bulls(guess))
            if (these := with_bulls & among)
            for cows, with_shared in enumerate(shared[bulls:])
            if (part := these & with_shared)
        }

    def part_sizes(self, guess: Code, among: int | None = None) -> list[int]:
        """Count the parts of `split`, among the codes of a mask or all, without naming them."""
        shared = self._known_shared("".join(sorted(guess)))
        if among is not None:
            shared = [codes & among for codes in shared]
        return [
            part.bit_count()
            for bulls, with_bulls in enumerate(self._bulls(guess))
            if with_bulls
            for with_shared in shared[bulls:]
            if (part := with_bulls & with_shared)
        ]

    def by_scores_got(self, secrets: Iterable[Code]) -> Tally:
        """Tally the codes, as guesses, by how many different scores these secrets give them.

        A score is the same both ways round, so each secret can be scored against every guess.
        """
        getting: dict[Score, int] = defaultdict(int)
        for secret in secrets:
            for score, guesses in self.split(secret, self.everything).items():
                getting[score] |= guesses
        return reduce(_count, getting.values(), [self.everything])


@lru_cache(maxsize=8)
def index_of(rules: Rules) -> Index:
    """The index of all the codes of these rules."""
    return Index(rules, rules.codes)
