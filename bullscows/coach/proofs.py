"""The second grade of hint, as a value: something that the clues prove, which of them, and why."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations
from typing import NamedTuple

from bullscows.board import Board, CodeSet
from bullscows.coach.claims import Claim, Kind, every_claim, proved_by
from bullscows.coach.explanations import Explanation, explanations_from


class Fact(NamedTuple):
    """Claims of one kind, and the fewest turns that prove them.

    With no turns it is only a lead: one claim that is true of many codes.
    """

    claims: list[Claim]
    turns: tuple[int, ...] = ()
    explanation: Explanation | None = None


def next_fact(board: Board, told_on: Iterable[int] = ()) -> Fact:
    """The easiest fact that was not told on one of those earlier turns, or else the best lead."""
    return _easiest(board, facts_told(board, told_on))


def facts_told(board: Board, told_on: Iterable[int]) -> list[Fact]:
    """The facts that were told on those earlier turns. A lead proves nothing, and is left out."""
    told: list[Fact] = []
    for turn in told_on:
        if (fact := _easiest(board.before(turn), told)).turns:
            told.append(fact)
    return told


def _easiest(board: Board, told: list[Fact]) -> Fact:
    codes = board.candidates
    support = {claim: claim.support(codes) for claim in every_claim(board.rules)}
    proved = {claim for claim in support if support[claim] == len(codes)}
    fresh = proved.difference(*(fact.claims for fact in told))
    strong = {claim for claim in fresh if claim.kind is not Kind.NOT_PLACED}
    weak = {claim for claim in fresh - strong if not any(other.implies(claim) for other in proved)}
    unexplained = None
    for fact in chain(_proofs(board, strong), _proofs(board, weak)):
        if fact.explanation:
            return fact
        unexplained = unexplained or fact
    if not unexplained and len(codes) == 1:  # All has been told, so tell it again.
        return _easiest(board, [])
    leads = [c for c in support if support[c] < len(codes) and c.kind is not Kind.NOT_PLACED]
    return unexplained or Fact([max(leads, key=support.__getitem__)])


def _proofs(board: Board, claims: set[Claim]) -> Iterator[Fact]:
    """Tries single turns, then pairs, and so on. A claim is given only with its fewest turns."""
    for size in range(1, board.turn):
        settled = set()
        for turns in combinations(range(1, board.turn), size) if claims else ():
            clues = [board.clues[turn - 1] for turn in turns]
            codes = CodeSet.fitting(board.rules, clues)
            if proved := proved_by(codes, claims):
                for why in explanations_from(clues, board.rules):
                    if explained := why.claims & proved:
                        yield Fact(
                            sorted(explained) if why.at_once else _alike(explained), turns, why
                        )
                yield Fact(_alike(proved), turns)
                settled |= proved
        claims = claims - settled


def _alike(claims: set[Claim]) -> list[Claim]:
    first = min(claims)
    return sorted(c for c in claims if (c.kind, c.number) == (first.kind, first.number))
