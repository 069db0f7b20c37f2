"""Which guess tells the most: the one whose score has the highest entropy."""

from collections.abc import Iterable
from functools import cache
from math import inf, log2

from bullscows.board import Board, Index, distinct_guesses
from bullscows.rules import Code

# Splits that are equally good can differ by this much after rounding.
_ROUNDING = 1e-9


def best_guess(board: Board) -> Code:
    """The code whose score is expected to tell the most; a candidate on a tie."""
    candidates = board.candidates
    if not candidates:
        raise ValueError("No code fits these clues.")
    if len(candidates) <= 2:
        return candidates[0]
    absent = [s for s in board.rules.symbols if len(candidates.holding(s, 0)) == len(candidates)]
    guesses = distinct_guesses(board.rules, board.guesses, absent)
    could_win = set(candidates)
    return most_telling(board, sorted(guesses, key=could_win.__contains__, reverse=True))


def most_telling(board: Board, guesses: Iterable[Code]) -> Code:
    """The first of the guesses with the most information."""
    # An index of the candidates alone has short masks, which are quicker to count.
    index = Index(board.rules, board.candidates)
    best, least = "", inf
    for guess in guesses:
        doubt = sum(map(_doubt, index.part_sizes(guess)))
        if doubt < least - _ROUNDING:
            best, least = guess, doubt
            if doubt == 0:
                break
    return best


@cache
def _doubt(size: int) -> float:
    """The bits that a part leaves to find, summed over its codes."""
    return size * log2(size)
