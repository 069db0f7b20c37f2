"""Every fact that a hint can tell is checked by brute force."""

from functools import cache
from itertools import combinations

import pytest

from bullscows import BINARY, CLASSIC, Board, Expert
from bullscows.coach import hints_taken, take_hint
from bullscows.coach.chances import FEW_CODES
from bullscows.coach.hints import suggested_guess
from bullscows.coach.proofs import Claim, Kind, Why, next_fact
from bullscows.game import Match
from tests.support import naive
from tests.support.games import solo
from tests.support.strategies import board_of


@cache
def fitting(rules, clues):
    return naive.fitting(fitting(rules, clues[:-1]), clues[-1:]) if clues else rules.codes


@pytest.fixture(scope="module")
def boards(games):
    sides = [side for game in games[: len(games) // 3] for side in game.guessers]
    return [board for side in sides for board in side.board.history()[1:-1]]


def holds(claim, code):
    kind, symbol, number = claim
    if kind in (Kind.ABSENT, Kind.PRESENT):
        return code.count(symbol) == number
    return (code[number] == symbol) == (kind is Kind.PLACED)


def proves(board, turns, claim):
    clues = tuple(board.clues[turn - 1] for turn in turns)
    return all(holds(claim, code) for code in fitting(board.rules, clues))


def test_a_fact_is_proved_by_its_turns_and_by_no_fewer(boards):
    assert any(next_fact(board).turns for board in boards)
    for board in boards:
        claims, turns, _ = next_fact(board, told_on=range(2, board.turn))
        for claim in claims if turns else []:
            assert proves(board, turns, claim)
            fewer = combinations(range(1, board.turn), len(turns) - 1)
            assert not any(proves(board, others, claim) for others in fewer)


def test_a_lead_has_its_true_count_and_is_given_only_when_no_digit_is_proved_in_or_out(boards):
    for board in boards:
        (claim, *_), turns, _ = next_fact(board)
        codes = fitting(board.rules, board.clues)
        assert claim.support(board.candidates) == sum(holds(claim, code) for code in codes)
        if not turns:
            counts = ({code.count(symbol) for code in codes} for symbol in board.rules.symbols)
            assert all(len(seen) > 1 for seen in counts)


@pytest.mark.parametrize(
    ("guesses", "kind", "symbols", "turns", "why"),
    [
        (["9460", "3578", "0693"], Kind.ABSENT, "12", (1, 2), Why.WHOLE_CODE),
        (["1234"], Kind.ABSENT, "1234", (1,), Why.NO_PEGS),
        (["0579"], Kind.ABSENT, "123468", (1,), Why.WHOLE_CODE),
        (["1235", "4678"], Kind.PRESENT, "09", (1, 2), Why.TOO_FEW_PEGS),
        (["9123"], Kind.NOT_PLACED, "123", (1,), Why.NO_COW),
        (["0123"], Kind.NOT_PLACED, "0", (1,), Why.NO_BULL),
    ],
)
def test_each_reason_has_a_worked_example(guesses, kind, symbols, turns, why):
    claims = [Claim(kind, symbol, int(kind is Kind.PRESENT)) for symbol in symbols]
    assert next_fact(board_of(CLASSIC, "9057", guesses)) == (claims, turns, why)


def test_only_a_fact_that_was_told_is_not_told_again():
    def second_hint(game, hints=()):
        return hints_taken(take_hint(take_hint(Match(game, hints=hints))))[1]

    first = solo("9057", "1234")
    assert second_hint(first.play("5678")) == second_hint(first)
    assert second_hint(first.play("5678"), hints=(2, 2)).turns == (1, 2)


def test_among_few_codes_no_guess_has_a_better_chance_than_the_one_suggested(boards):
    for board in boards:
        codes, turns = fitting(board.rules, board.clues), board.rules.turns - len(board.clues)
        if len(codes) <= FEW_CODES:
            found = naive.found_with(board.rules.codes, codes, suggested_guess(board, 5), turns)
            assert found == naive.most_found(board.rules.codes, codes, turns)


@pytest.mark.parametrize("rules", [CLASSIC, BINARY])
def test_following_the_hints_from_the_first_turn_plays_as_the_expert_and_wins(rules):
    for seed, secret in enumerate(rules.codes[::17]):
        board = Board(rules)
        while not board.solved and len(board.clues) < 7:
            guess = suggested_guess(board, seed)
            assert guess == Expert(seed).guess(board)
            board = board.after(guess, naive.score(secret, guess))
        assert board.solved
