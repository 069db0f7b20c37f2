"""The second grade of hint, as a value: something that the clues prove, and which of them do."""

from collections.abc import Iterable, Iterator
from enum import Enum, IntEnum, auto
from itertools import combinations
from typing import NamedTuple

from bullscows.board import Board, Clue, CodeSet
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


class Why(Enum):
    """The reasons that one sentence can give."""

    NO_PEGS = auto()
    NO_BULL = auto()
    NO_COW = auto()
    WHOLE_CODE = auto()  # The guesses share no symbol, and have a peg for every place.
    TOO_FEW_PEGS = auto()  # They share none, and every symbol that they lack is needed.


class Fact(NamedTuple):
    """Claims that differ only in their symbols, and the fewest turns that prove them.

    With no turns it is only a lead: one claim that is true of many codes.
    """

    claims: list[Claim]
    turns: tuple[int, ...] = ()
    why: Why | None = None


def next_fact(board: Board, told_on: Iterable[int] = ()) -> Fact:
    """The easiest fact that was not told on one of those earlier turns, or else the best lead."""
    told: set[Claim] = set()
    for turn in told_on:
        if (fact := _easiest(board.before(turn), told)).turns:
            told.update(fact.claims)
    return _easiest(board, told)


def _easiest(board: Board, told: set[Claim]) -> Fact:
    codes = board.candidates
    support = {claim: claim.support(codes) for claim in _claims(board.rules)}
    proved = [claim for claim in support if support[claim] == len(codes)]
    fresh = [claim for claim in proved if claim not in told]
    strong = [claim for claim in fresh if claim.kind is not Kind.NOT_PLACED]
    # That 5 is not first is no news once 5 is out, or the first place is known.
    weak = [claim for claim in fresh if not any(_implies(other, claim) for other in proved)]
    if board.clues and (strong or weak):
        return _shortest_proof(board, strong or weak)
    leads = [c for c in support if support[c] < len(codes) and c.kind is not Kind.NOT_PLACED]
    if len(codes) > 1:
        return Fact([max(leads, key=support.__getitem__)])
    return _shortest_proof(board, proved)


def _claims(rules: Rules) -> Iterator[Claim]:
    for symbol in rules.symbols:
        yield Claim(Kind.ABSENT, symbol)
        # With two symbols, the count of the one gives the count of the other.
        if len(rules.symbols) > 2 or symbol == rules.symbols[-1]:
            for copies in range(1, (rules.length if rules.repeats else 1) + 1):
                yield Claim(Kind.PRESENT, symbol, copies)
        for place in range(rules.length):
            yield Claim(Kind.PLACED, symbol, place)
            yield Claim(Kind.NOT_PLACED, symbol, place)


def _implies(claim: Claim, not_placed: Claim) -> bool:
    same_symbol = claim.symbol == not_placed.symbol
    if claim.kind is Kind.PLACED:
        return same_symbol or claim.number == not_placed.number
    return claim.kind is Kind.ABSENT and same_symbol


def _shortest_proof(board: Board, claims: list[Claim]) -> Fact:
    """Tries single turns, then pairs, and so on. All the turns together prove every claim."""
    for size in range(1, board.turn):
        for turns in combinations(range(1, board.turn), size):
            clues = [board.clues[turn - 1] for turn in turns]
            codes = CodeSet.fitting(board.rules, clues)
            if proved := [claim for claim in claims if claim.support(codes) == len(codes)]:
                first = min(proved)
                alike = [c for c in proved if (c.kind, c.number) == (first.kind, first.number)]
                return Fact(alike, turns, _why(alike, clues, board.rules))
    raise ValueError("These clues prove none of those claims.")


def _why(claims: list[Claim], clues: list[Clue], rules: Rules) -> Why | None:
    (kind, symbol, place), played = claims[0], "".join(clue.guess for clue in clues)
    pegs = sum(sum(clue.score) for clue in clues)
    if kind is Kind.ABSENT and len(clues) == 1 and not pegs and symbol in played:
        return Why.NO_PEGS
    if kind is Kind.NOT_PLACED and len(clues) == 1 and not clues[0].score.bulls:
        return Why.NO_BULL if [claim.symbol for claim in claims] == [played[place]] else None
    if rules.repeats or len(set(played)) < len(played):
        return None
    all_played = all(claim.symbol in played for claim in claims)
    if kind is Kind.NOT_PLACED and len(clues) == 1 and not clues[0].score.cows and all_played:
        return Why.NO_COW
    if pegs == rules.length and (kind is Kind.ABSENT or len(clues) == 1):
        return Why.WHOLE_CODE if kind in (Kind.ABSENT, Kind.PRESENT) else None
    unplayed = len(rules.symbols) - len(played)
    is_needed = kind is Kind.PRESENT and all(claim.symbol not in played for claim in claims)
    return Why.TOO_FEW_PEGS if is_needed and pegs + unplayed == rules.length else None
