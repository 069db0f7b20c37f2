"""The things that a hint can say of the secret."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from bullscows.board import CodeSet
from bullscows.rules import Rules


class Kind(IntEnum):
    """What a claim says of a symbol. Between equal proofs, the first kind is told first."""

    ABSENT = auto()
    PLACED = auto()
    PRESENT = auto()  # So many times, and no more.
    NOT_PLACED = auto()


class Claim(NamedTuple):
    """One thing about the secret. The number is a place, from 0, or a count of copies."""

    kind: Kind
    symbol: str
    number: int = 0

    def support(self, codes: CodeSet) -> int:
        """Of how many of these codes it is true."""
        if self.kind in (Kind.ABSENT, Kind.PRESENT):
            return len(codes.holding(self.symbol, self.number))
        placed = len(codes.placing(self.symbol, self.number))
        return placed if self.kind is Kind.PLACED else len(codes) - placed

    def implies(self, not_placed: "Claim") -> bool:
        """That 5 is not first is no news once 5 is out, or the first place is known."""
        same_symbol = self.symbol == not_placed.symbol
        if self.kind is Kind.PLACED:
            return same_symbol or self.number == not_placed.number
        return self.kind is Kind.ABSENT and same_symbol


def proved_by(codes: CodeSet, claims: Iterable[Claim]) -> set[Claim]:
    """The claims that are true of every one of these codes."""
    return {claim for claim in claims if claim.support(codes) == len(codes)}


def every_claim(rules: Rules) -> Iterator[Claim]:
    """All that could be said, true or not."""
    for symbol in rules.symbols:
        yield Claim(Kind.ABSENT, symbol)
        # With two symbols, the count of the one gives the count of the other.
        if len(rules.symbols) > 2 or symbol == rules.symbols[-1]:
            for copies in range(1, (rules.length if rules.repeats else 1) + 1):
                yield Claim(Kind.PRESENT, symbol, copies)
        for place in range(rules.length):
            yield Claim(Kind.PLACED, symbol, place)
            yield Claim(Kind.NOT_PLACED, symbol, place)
