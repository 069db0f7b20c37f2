"""Every sentence that a hint can say is read back and checked by brute force."""

import re

import pytest

from bullscows import BINARY, CLASSIC, Board, Expert
from bullscows.coach import hint
from tests.support import naive
from tests.support.games import seeded_game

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
    if found := re.fullmatch(r"(\d) is in the code exactly (\d) times?", claim):
        return "count", lambda code: code.count(found[1]) == int(found[2])
    found = re.fullmatch(r"(\d) is (not )?in the code", claim)
    return found[2] or "in", lambda code: (found[1] in code) != bool(found[2])


def strongest_support(rules, codes):
    placed = [
        sum(code[p] == s for code in codes) for p in range(rules.length) for s in rules.symbols
    ]
    held = [sum(code.count(s) == n for code in codes) for n in rules.counts for s in rules.symbols]
    return max(placed + held)


def test_the_first_hint_counts_the_codes_that_fit(positions):
    for board, codes in positions:
        assert numbers(hint(board, 1, seed=0).text) == [len(codes)]


def test_the_second_hint_is_proved_or_else_is_the_strongest_lead(positions):
    said = set()
    for board, codes in positions:
        text = hint(board, 2, seed=0).text
        if proof := re.fullmatch(r"The clues prove that (.+)\.", text):
            kind, holds = meaning(proof[1])
            assert all(map(holds, codes))
        elif lead := re.fullmatch(r"No digit is certain yet.* lead is that (.+): (.+)", text):
            kind, support = "lead", sum(map(meaning(lead[1])[1], codes))
            assert numbers(lead[2]) == [support, len(codes)]
            assert support == strongest_support(board.rules, codes) < len(codes)
        else:
            kind = "start"
            assert "before the first clue" in text
            assert not board.clues
        said.add(kind)
    assert said == {"place", "count", "in", "not ", "lead", "start"}


def test_the_third_hint_is_the_experts_move_for_a_true_reason(positions):
    said = set()
    for board, codes in positions:
        text, guess = hint(board, 3, seed=5)
        assert guess == Expert(5).guess(board)
        (kind,) = re.findall("only code|last turn|could be the secret|cannot win", text)
        said.add(kind)
        assert (guess in codes) == (kind != "cannot win")
        if kind == "only code":
            assert codes == [guess]
        elif kind == "last turn":
            assert (len(board.clues), numbers(text)) == (6, [len(codes)])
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
