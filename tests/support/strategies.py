"""Hypothesis strategies for rules and boards."""

from hypothesis import strategies as st

from bullscows import BINARY, CLASSIC, Board, Rules
from tests.support import naive

SMALL_RULES = [
    Rules("1234", 2, repeats=False),
    Rules("01", 4, repeats=True),
    Rules("012", 4, repeats=True),
    Rules("54321", 3, repeats=False),
    Rules("ABCD", 3, repeats=True),
]
ALL_RULES = [*SMALL_RULES, CLASSIC, BINARY]


def board_of(rules, secret, guesses):
    board = Board(rules)
    for guess in guesses:
        board = board.after(guess, naive.score(secret, guess))
    return board


@st.composite
def boards(draw, among=ALL_RULES, most=4):
    rules = draw(st.sampled_from(among))
    codes = st.sampled_from(rules.codes)
    return board_of(rules, draw(codes), draw(st.lists(codes, max_size=most)))
