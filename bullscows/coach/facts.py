"""The second grade of hint: something that the clues prove, and that has not been said before."""

from typing import NamedTuple

from bullscows.board import Board
from bullscows.rules import Rules

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class Claim(NamedTuple):
    """That the secret has a symbol in a place, or else that it has so many copies of it."""

    symbol: str
    place: int | None = None
    copies: int = 1

    def words(self, rules: Rules) -> str:
        """The claim as part of a sentence."""
        if self.place is not None:
            return f"the {_ORDINALS[self.place]} digit is {self.symbol}"
        if self.copies and rules.repeats:
            times = {1: "once", 2: "twice"}.get(self.copies, f"{self.copies} times")
            return f"{self.symbol} is in the code exactly {times}"
        return f"{self.symbol} is {'' if self.copies else 'not '}in the code"


def fact_about(board: Board) -> str:
    """A sentence on the claim that is most worth telling."""
    if not board.clues:
        return "Nothing is proved yet: before the first clue, every code is as likely as any other."
    claim, total = _worth_telling(board), len(board.candidates)
    support, words = _support(board)[claim], claim.words(board.rules)
    if support == total:
        return f"The clues prove that {words}."
    share = f"true of {support:,} of {total:,} codes"
    return f"Nothing new is certain. One lead is that {words}: {share}."


def _worth_telling(board: Board) -> Claim:
    """Goes through the turns so far, and on each takes the best claim that no earlier one took."""
    said: set[Claim] = set()
    proved: set[Claim] = set()
    for past in board.history()[1:]:
        support, known = _support(past), proved
        proved = {claim for claim in support if support[claim] == len(past.candidates)}
        # Where each symbol comes once, a known place says that it is in the code as well.
        said |= {
            Claim(claim.symbol)
            for claim in said & known
            if claim.copies and not board.rules.repeats
        }
        news = proved - known
        leads = sorted(support, key=support.__getitem__, reverse=True)
        choices = news - said, proved - said, news, set(leads) - said, proved
        told = next(claim for choice in choices for claim in leads if claim in choice)
        said.add(told)
    return told


def _support(board: Board) -> dict[Claim, int]:
    """Every claim that some candidate fits, most useful first, with the number that fit it."""
    rules, candidates, support = board.rules, board.candidates, {}
    for place in range(min(rules.length, len(_ORDINALS))):
        for symbol in rules.symbols:
            support[Claim(symbol, place)] = len(candidates.placing(symbol, place))
    for copies in range(rules.length if rules.repeats else 1, -1, -1):
        for symbol in rules.symbols:
            support[Claim(symbol, copies=copies)] = len(candidates.holding(symbol, copies))
    return {claim: count for claim, count in support.items() if count}
