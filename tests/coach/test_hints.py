"""Every sentence that a hint can say is read back and checked by brute force."""

import re

import pytest

from bullscows import BINARY, CLASSIC, Board, Expert
from bullscows.coach import hint
from bullscows.coach.facts import fact_about
from tests.support import naive
from tests.support.games import seeded_game
from tests.support.strategies import board_of

ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]


def numbers(text):
    return [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", text)]


@pytest.fixture(scope="module")
def positions():
    """Boards from seeded games, with their candidates found the naive way."""
    found = []
    for side in (side for seed in range(40) for side in seeded_game(seed).guessers):
        codes = side.board.rules.codes
        for board in side.board.history()[:-1]:
            codes = naive.fitting(codes, board.clues[-1:])
            found.append((board, codes))
    return found


def meaning(claim):
    if found := re.fullmatch(r"the (\w+) digit is (\d)", claim):
        return "place", lambda code: code[ORDINALS.index(found[1])] == found[2]
    if found := re.fullmatch(r"(\d) is in the code exactly (once|twice|\d)(?: times)?", claim):
        return (
            "count",
            lambda code: (
                code.count(found[1]) == int({"once": 1, "twice": 2}.get(found[2], found[2]))
            ),
        )
    found = re.fullmatch(r"(\d) is (not )?in the code", claim)
    return found[2] or "in", lambda code: (found[1] in code) != bool(found[2])


def test_the_first_hint_counts_the_codes_that_fit(positions):
    for board, codes in positions:
        assert numbers(hint(board, 1, seed=0).text) == [len(codes)]


def test_the_second_hint_is_proved_or_else_is_a_lead_with_its_true_count(positions):
    said = set()
    for board, codes in positions:
        text = fact_about(board)
        if proof := re.fullmatch(r"The clues prove that (.+)\.", text):
            kind, holds = meaning(proof[1])
            assert all(map(holds, codes))
        elif lead := re.fullmatch(r"Nothing new is certain.* lead is that (.+): (.+)", text):
            kind, support = "lead", sum(map(meaning(lead[1])[1], codes))
            assert numbers(lead[2]) == [support, len(codes)]
        else:
            kind = "start"
            assert not board.clues
        said.add(kind)
    assert said == {"place", "count", "in", "not ", "lead", "start"}


def test_the_second_hint_tells_something_new_on_each_turn(positions):
    board = board_of(CLASSIC, "7891", ["5982", "4520", "8619"])
    assert sum("8 is in the code" in fact_about(past) for past in board.history()) == 1
    for board, codes in positions:
        if len(codes) > 1:
            assert fact_about(board) not in map(fact_about, board.history()[:-1])


def test_every_grade_says_when_only_a_candidate_can_win(positions):
    for board, _ in positions:
        texts = [hint(board, grade, seed=0).text for grade in (1, 2, 3)]
        assert {"can win" in text and "your last" in text for text in texts} == {board.turn == 7}


def test_the_third_hint_is_the_experts_move_for_a_true_reason(positions):
    said = set()
    for board, codes in positions:
        text, guess = hint(board, 3, seed=5)
        assert guess == Expert(5).guess(board)
        (kind,) = re.findall("only code that fits|your last|could be the secret|cannot win", text)
        said.add(kind)
        assert (guess in codes) == (kind != "cannot win")
        if kind == "only code that fits":
            assert codes == [guess]
        elif kind == "your last":
            assert (len(board.clues), numbers(text)) == (
                6,
                [int(guess), len(codes)][: 1 + (len(codes) > 1)],
            )
        else:
            assert len(board.clues) < 6
            most = max(naive.part_sizes(codes, guess).values())
            assert numbers(text) == ([most, len(codes)] if most > 1 else [])
            assert ("you will know the code" in text) == (most == 1)
    assert len(said) == 4


@pytest.mark.parametrize("rules", [CLASSIC, BINARY])
def test_following_the_hints_from_the_first_turn_wins(rules):
    for seed, secret in enumerate(rules.codes[::17]):
        board = Board(rules)
        while not board.solved and len(board.clues) < 7:
            guess = hint(board, 3, seed).guess
            board = board.after(guess, naive.score(secret, guess))
        assert board.solved
