import copy
import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import CLASSIC, Board, InvalidCodeError, Rules
from bullscows.board import Index
from tests.support import naive
from tests.support.strategies import boards


def test_two_digits_out_of_four_narrow_to_the_secret():
    board = Board(Rules("1234", 2, repeats=False)).after("24", (1, 0))
    assert list(board.candidates) == ["14", "21", "23", "34"]
    assert list(board.after("14", (0, 1)).candidates) == ["21"]


def test_four_bits_narrow_to_the_secret():
    board = Board(Rules("01", 4, repeats=True)).after("0011", (1, 2))
    assert list(board.candidates) == ["0100", "1000", "1101", "1110"]
    assert list(board.after("0100", (2, 2)).candidates) == ["1000"]


@pytest.mark.parametrize("guess", ["0123", "9052"])
def test_any_first_guess_splits_the_classic_codes_alike(guess):
    sizes = [
        [len(Board(CLASSIC).after(guess, (bulls, cows)).candidates) for cows in range(5 - bulls)]
        for bulls in range(5)
    ]
    assert sizes == [[360, 1440, 1260, 264, 9], [480, 720, 216, 8], [180, 72, 6], [24, 0], [1]]


@given(boards())
def test_the_candidates_are_the_codes_that_fit_every_clue(board):
    expected = naive.fitting(board.rules.codes, board.clues)
    candidates = board.candidates
    assert list(candidates) == [candidates[n] for n in range(len(candidates))] == expected
    assert [code for code in board.rules.codes if code in candidates] == expected
    assert (candidates[-1], list(candidates[1:3])) == (expected[-1], expected[1:3])


@given(boards(), st.data())
def test_part_sizes_agree_with_scoring_each_pair(board, data):
    guess = data.draw(st.sampled_from(board.rules.codes))
    sizes = Index(board.rules, board.candidates).part_sizes(guess)
    assert sorted(sizes) == sorted(naive.part_sizes(board.candidates, guess).values())


@pytest.mark.parametrize("score", [(3, 1), (5, 0), (-1, 1), (2, -1)])
def test_no_code_fits_an_impossible_score(score):
    candidates = Board(CLASSIC).after("0123", score).candidates
    assert list(candidates) == []
    with pytest.raises(IndexError):
        candidates[0]


def test_a_clue_leaves_the_earlier_board_as_it_was():
    board = Board(CLASSIC)
    assert board.after("0123", (0, 0)) != board
    assert (board, len(board.candidates)) == (Board(CLASSIC), 5040)


def test_a_clue_needs_a_valid_guess():
    with pytest.raises(InvalidCodeError, match="1123"):
        Board(CLASSIC).after("1123", (0, 0))


@given(boards())
def test_a_board_is_an_ordinary_value(board):
    for twin in replace(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board)):
        assert (twin, hash(twin), twin.candidates) == (board, hash(board), board.candidates)
    assert replace(board, clues=()) == Board(board.rules)
    assert replace(board.cut_short()).on_last_turn


@given(boards(), st.data())
def test_split_gives_each_score_with_its_codes(board, data):
    guess = data.draw(st.sampled_from(board.rules.codes))
    codes = list(board.candidates)
    expected = {got: naive.fitting(codes, [(guess, got)]) for got in naive.part_sizes(codes, guess)}
    assert {got: list(part) for got, part in board.candidates.split(guess).items()} == expected
