from math import isclose

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import BINARY, CLASSIC, Board, best_guess
from bullscows.board import distinct_guesses, relabelling
from tests.support import naive
from tests.support.strategies import SMALL_RULES, board_of, boards


def assert_best(board):
    candidates = list(board.candidates)
    told = {guess: naive.information(candidates, guess) for guess in board.rules.codes}
    most = max(told.values())
    ties = {guess for guess in told if isclose(told[guess], most, abs_tol=1e-9)}
    assert best_guess(board) in (ties & set(candidates) or ties)


@settings(max_examples=200)
@given(boards(SMALL_RULES))
def test_the_best_guess_tells_the_most_and_is_a_candidate_on_a_tie(board):
    assert_best(board)


@pytest.mark.parametrize(
    "board",
    [
        board_of(CLASSIC, "4281", ["1234", "1345"]),
        board_of(CLASSIC, "4568", ["1279", "4890"]),
        board_of(CLASSIC, "4281", ["4271"]),
        board_of(BINARY, "011001000", ["000011111"]),
    ],
)
def test_the_best_guess_is_right_on_full_size_boards(board):
    assert_best(board)


def test_there_is_no_best_guess_when_nothing_fits():
    with pytest.raises(ValueError, match="No code fits"):
        best_guess(Board(CLASSIC).after("0123", (3, 1)))


def test_few_guesses_are_distinct_early_on():
    assert distinct_guesses(CLASSIC, []) == ["0123"]
    assert len(distinct_guesses(CLASSIC, ["0123"])) == 209


@given(st.data())
def test_any_relabelled_line_is_recognised(data):
    rules = data.draw(st.sampled_from([CLASSIC, BINARY, *SMALL_RULES]))
    line = data.draw(st.lists(st.sampled_from(rules.codes), max_size=4))
    names = dict(zip(rules.symbols, data.draw(st.permutations(rules.symbols)), strict=True))
    places = data.draw(st.permutations(range(rules.length)))
    played = ["".join(names[code[place]] for place in places) for code in line]
    found = relabelling(rules, line, played, data.draw(st.integers(0)))
    assert list(map(found.apply, line)) == played
    assert sorted(map(found.apply, rules.codes)) == list(rules.codes)


def test_lines_that_differ_in_more_than_labels_are_told_apart():
    assert relabelling(CLASSIC, ["0123", "1045"], ["0123", "1245"]) is None
    assert relabelling(BINARY, ["000001111"], ["000000111"]) is None
