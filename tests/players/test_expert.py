from collections import Counter, defaultdict

import pytest

from bullscows import BINARY, CLASSIC, PRESETS, Board, Expert, Rules, best_guess
from bullscows.players import Human, is_book_move
from tests.support import naive
from tests.support.games import duel
from tests.support.strategies import board_of


def turns_taken(player, board, secrets):
    """How many of the secrets are found on each turn, with a naive scorer as the opponent."""
    guess, parts = player.guess(board), defaultdict(list)
    for secret in set(secrets) - {guess}:
        parts[naive.score(secret, guess)].append(secret)
    found = Counter({board.turn: 1} if guess in secrets else {})
    for score, part in parts.items():
        found += turns_taken(player, board.after(guess, score), part)
    return found


def total(found):
    return sum(turn * count for turn, count in found.items())


@pytest.mark.parametrize("seed", [0, 1, 2**62])
@pytest.mark.parametrize(
    ("rules", "optimum", "worst"),
    [
        (CLASSIC, 26_274, 7),
        (BINARY, 2_390, 6),
        (PRESETS["three"], 3_575, 7),
        (PRESETS["repeats"], 5_625, 6),
    ],
)
def test_the_book_is_optimal_against_every_secret(rules, optimum, worst, seed):
    found = turns_taken(Expert(seed), Board(rules), rules.codes)
    assert (found.total(), total(found), max(found)) == (len(rules.codes), optimum, worst)


def test_with_five_digits_the_book_is_always_in_time():
    rules = PRESETS["five"]
    found = turns_taken(Expert(1), Board(rules), rules.codes)
    assert (found.total(), total(found), max(found)) == (30_240, 172_004, 8)


@pytest.mark.parametrize(
    ("score", "optimum"), [((0, 0), 1806), ((0, 1), 7935), ((1, 1), 3712), ((3, 0), 97)]
)
def test_it_takes_up_the_book_after_anybodys_first_guess(score, optimum):
    board = Board(CLASSIC).after("7290", score)
    assert total(turns_taken(Expert(3), board, list(board.candidates))) == optimum


@pytest.mark.parametrize(
    "board",
    [
        board_of(CLASSIC, "4281", ["1234", "1243"]),
        board_of(BINARY, "011001000", ["000000000"]),
        board_of(PRESETS["five"], "42810", ["12345", "12354"]),
        Board(Rules("123456", 3, repeats=True)),
    ],
)
def test_off_its_book_it_plays_the_best_guess(board):
    assert Expert(1).guess(board) == best_guess(board)
    assert not is_book_move(board, best_guess(board))


def test_on_its_last_turn_it_plays_a_code_that_could_win():
    board = board_of(CLASSIC, "4281", ["4271"] * 6)
    assert best_guess(board) not in board.candidates
    assert all(Expert(seed).guess(board) in board.candidates for seed in range(10))


def test_its_last_reply_under_equal_turns_is_a_code_that_could_win():
    for seed in range(10):
        opened = duel(
            "4568",
            "4281",
            "1234",
            "4567",
            "4281",
            players=(Human(), Expert(seed)),
            equal_turns=True,
        )
        assert opened.advance().sides[1].board.guesses[-1] in opened.sides[1].board.candidates
