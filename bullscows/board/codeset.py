"""A set of codes, held as a mask of the kernel's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import overload

from bullscows.board.kernel import index_of
from bullscows.rules import Code, Rules, Score, require_code


@dataclass(frozen=True, repr=False)
class CodeSet(Sequence[Code]):
    """Some of the rules' codes, read like a sorted tuple."""

    _rules: Rules
    _mask: int

    @classmethod
    def fitting(cls, rules: Rules, clues: Iterable[tuple[Code, Score]] = ()) -> "CodeSet":
        """The codes against which each of these guesses gets its score."""
        index = index_of(rules)
        mask = index.everything
        for guess, score in clues:
            mask &= index.scoring(guess, score)
        return cls(rules, mask)

    def scoring(self, guess: Code, score: Score) -> "CodeSet":
        """The codes against which the guess gets this score."""
        return self._keeping(index_of(self._rules).scoring(guess, Score(*score)))

    def placing(self, symbol: str, place: int) -> "CodeSet":
        """The codes with the symbol in this place, counted from 0."""
        return self._keeping(index_of(self._rules).placed[place][symbol])

    def holding(self, symbol: str, copies: int) -> "CodeSet":
        """The codes that hold the symbol exactly this many times."""
        return self._keeping(index_of(self._rules).copies[symbol][copies])

    def without(self, codes: Iterable[Code]) -> "CodeSet":
        """All but these codes."""
        numbers = index_of(self._rules).numbers
        return self._keeping(~sum({1 << numbers[code] for code in codes}))

    def split(self, guess: Code) -> dict[Score, "CodeSet"]:
        """Each score that the guess could get, with the codes that give it."""
        require_code(guess, self._rules)
        parts = index_of(self._rules).split(guess, self._mask)
        return {score: CodeSet(self._rules, mask) for score, mask in parts.items()}

    def part_sizes(self, guess: Code) -> list[int]:
        """The sizes of the parts that `split` gives. It is quicker, for an inner loop."""
        return index_of(self._rules).part_sizes(guess, self._mask)

    def _keeping(self, mask: int) -> "CodeSet":
        return CodeSet(self._rules, self._mask & mask)

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __bool__(self) -> bool:
        return bool(self._mask)

    def __contains__(self, code: object) -> bool:
        number = index_of(self._rules).numbers.get(code) if isinstance(code, str) else None
        return number is not None and bool(self._mask >> number & 1)

    def __iter__(self) -> Iterator[Code]:
        codes, lowest_first = self._rules.codes, f"{self._mask:b}"[::-1]
        return (codes[bit.start()] for bit in re.finditer("1", lowest_first))

    @overload
    def __getitem__(self, position: int) -> Code: ...
    @overload
    def __getitem__(self, position: slice) -> Sequence[Code]: ...
    def __getitem__(self, position: int | slice) -> Code | Sequence[Code]:
        if isinstance(position, slice):
            return tuple(self)[position]
        # Halve the mask until the wanted bit is its highest.
        mask, size = self._mask, len(self)
        wanted, dropped = range(size)[position], 0
        while wanted < size - 1:
            half = mask.bit_length() // 2
            low = mask & ((1 << half) - 1)
            below = low.bit_count()
            if wanted < below:
                mask, size = low, below
            else:
                mask, size, wanted = mask >> half, size - below, wanted - below
                dropped += half
        return self._rules.codes[dropped + mask.bit_length() - 1]

    def __repr__(self) -> str:
        return f"<CodeSet of {len(self)}>"


def guesses_by_parts(rules: Rules, codes: Iterable[Code]) -> dict[int, CodeSet]:
    """Every guess, by the number of parts into which it splits these codes, the most first."""
    tally = list(enumerate(index_of(rules).by_scores_got(codes)))
    return {parts: CodeSet(rules, mask) for parts, mask in reversed(tally) if mask}
