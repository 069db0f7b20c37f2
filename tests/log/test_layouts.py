"""Known games, written in generated layouts, must come back as they were."""

import random
from io import BytesIO
from itertools import zip_longest

import pytest

from bullscows import CLASSIC, Casual, Hard
from bullscows.game import Game
from bullscows.log import LogError, read_log
from bullscows.players import Codemaker
from bullscows.text.decoding import read_text

TITLES = ["", "*** Bulls and Cows ***", "Code project 2019", "Saved 2031-03-14 09:30\nLevel: 3"]
NAMES = [("You", "Computer"), ("Player 1", "Player 2"), ("Zoë", "HAL9000"), ("Me", "The bot")]
SECRETS = [
    "{name}'s code: {code}",
    "Secret of {name} = {code}",
    "{name} secret code is {code}.",
    "Code:\n{code}",
]
GUESSES = [
    "{name} guessed {code}",
    "Round {turn} - {name} guesses: {code}",
    "Guess no. {turn}, {name}: {code}",
    "{turn}) {name}’s guess was {code}",
    "{name} guess #{turn}: {code}",
    "[Turn {turn}] {name} guessed the code {code}",
]
COUNTS = ["{n} {animal}s", "{n} {animal}(s)", "{animal}s: {n}", "{animal}s={n}", "{animal} {n}"]
BEFORE_SCORES = [", scoring ", " -> ", "\n  Result: ", " (", "\t", "\nResult of this guess: "]
CODES = [str, lambda code: str(list(map(int, code))), " ".join, lambda code: str(int(code))]
DIVIDERS = ["", "-----", "Turn {turn}:", "=== Round {turn} of 7 ==="]
ENDINGS = [
    "",
    "Game over",
    "The secret code was {code}.",
    "Nobody wins a prize for {turn} guesses.",
]


def known_game(chance):
    first, second = Casual(chance.random()), Hard(chance.random())
    secrets = chance.sample(CLASSIC.codes, 2)
    if chance.random() < 0.25:
        return Game.solo(first, Codemaker()).dealt(secrets[0]).advance()
    return Game.duel(first, second).dealt(*secrets).advance()


def written(game, chance, wrong=()):
    """The game in a layout of chance's choosing, and the lines that hold the wrong scores."""
    names, secret, guess, count, before, code, divider, ending = map(
        chance.choice, (NAMES, SECRETS, GUESSES, COUNTS, BEFORE_SCORES, CODES, DIVIDERS, ENDINGS)
    )
    order, between = chance.choice([1, -1]), chance.choice([" and ", ", ", " ", "\n"])
    text, wrong_lines = chance.choice(TITLES) + "\n", []
    for side in chance.sample(game.makers, len(game.makers)):
        text += secret.format(name=names[side.number - 1], code=code(side.secret)) + "\n"
    for turn, clues in enumerate(zip_longest(*(side.board.clues for side in game.guessers)), 1):
        text += divider.format(turn=turn) + "\n"
        for name, (played, (bulls, cows)) in zip(names, filter(None, clues), strict=False):
            text += guess.format(name=name, turn=turn, code=code(played)) + before
            if turn in wrong:
                wrong_lines.append(text.count("\n") + 1)
            counts = [("bull", bulls), ("cow", cows + (turn in wrong))][::order]
            text += between.join(count.format(animal=animal, n=n) for animal, n in counts) + "\n"
    text += ending.format(code=code(game.makers[0].secret), turn=turn)
    text = chance.choice([str, str.upper, str.lower])(text).replace(
        "\n", chance.choice(["\n", "\r\n"])
    )
    return read_text(
        BytesIO(text.encode(chance.choice(["utf-8", "utf-16", "cp1252"])))
    ), wrong_lines


@pytest.mark.parametrize("batch", range(4))
def test_a_game_comes_back_from_any_layout(batch):
    for seed in range(batch, 1200, 4):
        game = known_game(chance := random.Random(seed))
        text, _ = written(game, chance)
        read = read_log(text)
        assert [side.board for side in read.sides] == [side.board for side in game.sides], text
        assert read.mode is game.mode, text
        assert [side.secret for side in read.sides] == [side.secret for side in game.sides], text


def test_exactly_the_wrong_lines_are_listed_in_any_layout():
    for seed in range(400):
        game = known_game(chance := random.Random(seed))
        text, wrong_lines = written(game, chance, wrong=(1, 3))
        with pytest.raises(LogError) as refusal:
            read_log(text)
        assert [fault.line for fault in refusal.value.faults] == wrong_lines, text


def test_scores_may_follow_both_guesses_and_closing_words_may_repeat_the_win():
    game = read_log(
        "Secrets: Ann 4568, Ben 4281\n"
        "Ann guessed 1234\nBen guessed 5940\none bull and two cows\nno bulls and two cows\n"
        "Ann guessed 4281\n4 bulls!\nAnn guessed the code 4281."
    )
    assert [side.board.guesses for side in game.sides] == [("1234", "4281"), ("5940",)]
    assert [side.name for side in game.sides] == ["Ann", "Ben"]


@pytest.mark.parametrize(
    "line",
    [
        "| 1 | Ann | guess 4281 | 4 bulls | 0 cows |",
        "Turn: 1, Player: Ann, Guess: 4281, Bulls: 4, Cows: 0",
        "{'player': 'Ann', 'guess': '4281', 'bulls': 4, 'cows': 0}",
        "2031-03-14 09:30:15 INFO Ann guessed 4281: 4 bulls, 0 cows",
        "Ann got 4 bulls and 0 cows with guess 4281",
        "Round 1 - Ann's guess: 4281 (4 bulls, 0 cows)",
    ],
)
def test_a_name_is_taken_without_what_surrounds_it(line):
    assert read_log(f"Secret: 4281\n{line}").winner.name == "Ann"
