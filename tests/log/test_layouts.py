"""Known games, written in generated layouts, come back as they were. Spoiled ones never do."""

import random
from collections import Counter
from dataclasses import dataclass
from io import BytesIO

import pytest

from bullscows import CLASSIC, Casual, Hard
from bullscows.game import Game
from bullscows.log import read_log
from bullscows.players import Codemaker
from bullscows.text.decoding import read_text
from tests.support import naive
from tests.support.logs import verdict

TITLES = ["", "*** Bulls and Cows ***", "Code project 2019", "Saved 2031-03-14 09:30\nLevel: 3"]
NAMES = [("You", "Computer"), ("Player 1", "Player 2"), ("Zoë", "HAL9000"), ("Me", "The bot")]
OWNED_SECRETS = [
    "{name}'s code: {code}",
    "Secret of {name} = {code}",
    "{name} secret code is {code}.",
]
SECRETS = [*OWNED_SECRETS, "Code:\n{code}"]
GUESSES = [
    "{name} guessed {code}",
    "Round {turn} - {name} guesses: {code}",
    "Guess no. {turn}, {name}: {code}",
    "{turn}) {name}’s guess was {code}",
    "{name} guess #{turn}: {code}",
    "{name}: {code}",
    "[Turn {turn}] {name} guessed the code {code}",
]
SCORES = [
    "{b} bulls and {c} cows",
    "{c} cow(s), {b} bull(s)",
    "{b} bulls {c} cows",
    "{b} bulls\n{c} cows",
    "bulls: {b}\ncows: {c}",
    "cows={c}, bulls={b}",
    "bull {b} cow {c}",
    "{b}B {c}C",
    "B: {b} C: {c}",
    "{b}A{c}B",
]
WINS = ["{name} wins!", "Winner: {name}", "The winner is {name}.", "Game over. {name} has won"]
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


@dataclass
class Told:
    """What a log is to say, right or not. A play is (turn, seat, guess, bulls, cows)."""

    secrets: dict
    plays: list
    winner: int | None

    @classmethod
    def of(cls, game):
        plays = [
            (turn, side.number - 1, guess, *got)
            for side in game.guessers
            for turn, (guess, got) in enumerate(side.board.clues, 1)
        ]
        secrets = {side.number - 1: side.secret for side in game.makers}
        return cls(secrets, sorted(plays), game.winner and game.winner.number - 1)


def written(told, chance, secrets=SECRETS):
    """The log in a layout of chance's choosing, and the line of each score."""
    layout = NAMES, secrets, GUESSES, SCORES, BEFORE_SCORES, CODES, DIVIDERS, ENDINGS, WINS
    names, secret, guess, score, before, code, divider, ending, win = map(chance.choice, layout)
    text, score_lines = chance.choice(TITLES) + "\n", []
    for seat in chance.sample(sorted(told.secrets), len(told.secrets)):
        text += secret.format(name=names[seat], code=code(told.secrets[seat])) + "\n"
    for turn, seat, played, bulls, cows in told.plays:
        text += "" if seat else divider.format(turn=turn) + "\n"
        text += guess.format(name=names[seat], turn=turn, code=code(played)) + before
        score_lines.append(text.count("\n") + 1)
        text += score.format(b=bulls, c=cows) + "\n"
    text += ending.format(code=code(told.secrets[1]), turn=turn) + "\n"
    text += "" if told.winner is None else win.format(name=names[told.winner])
    text = chance.choice([str, str.upper, str.lower])(text)
    saved = text.replace("\n", chance.choice(["\n", "\r\n"]))
    encoding = chance.choice(["utf-8", "utf-16", "cp1252"])
    return read_text(BytesIO(saved.encode(encoding))), score_lines


@pytest.mark.parametrize("batch", range(4))
def test_a_game_comes_back_from_any_layout(batch):
    for seed in range(batch, 1200, 4):
        game = known_game(chance := random.Random(seed))
        text, _ = written(Told.of(game), chance)
        assert verdict(text) == ("ok", []), text
        read = read_log(text)
        assert [side.board for side in read.sides] == [side.board for side in game.sides], text
        assert read.mode is game.mode, text
        assert [side.secret for side in read.sides] == [side.secret for side in game.sides], text


def test_exactly_the_wrong_lines_are_listed_in_any_layout():
    for seed in range(400):
        told = Told.of(known_game(chance := random.Random(seed)))
        told.plays = [(turn, *rest, cows + (turn in (1, 3))) for turn, *rest, cows in told.plays]
        text, lines = written(told, chance, secrets=OWNED_SECRETS[:2])
        wrong = [line for line, play in zip(lines, told.plays, strict=True) if play[0] in (1, 3)]
        assert verdict(text) == ("wrong", wrong), text


def a_score(told, chance):
    at = chance.randrange(len(told.plays))
    *play, bulls, cows = told.plays[at]
    others = [(b, c) for b in range(5) for c in range(5 - b) if (b, c) != (bulls, cows)]
    told.plays[at] = (*play, *chance.choice(others))


def a_secret(told, chance):
    _, _, guess, *got = told.plays[0]
    codes = chance.sample(CLASSIC.codes, 50)
    told.secrets[1] = next(code for code in codes if naive.score(code, guess) != tuple(got))


def the_owners(told, chance):
    told.secrets = {0: told.secrets[1], 1: told.secrets[0]}


def a_turn(told, chance):
    """One more after the end, the last one missing, or one missing from a duel's second turn."""
    turn, seat, *_ = told.plays[-1]
    guess = chance.choice(CLASSIC.codes)
    extra = (turn + 1, seat, guess, *naive.score(told.secrets[1 - seat], guess))
    spoiled = [[*told.plays, extra], told.plays[:-1]]
    if 0 in told.secrets and turn > 3:
        gone = chance.choice([2, 3])
        spoiled.append(told.plays[:gone] + told.plays[gone + 1 :])
    told.plays = chance.choice(spoiled)


def the_winner(told, chance):
    told.winner = 0 if told.winner is None else 1 - told.winner


@pytest.mark.parametrize("spoil", [a_score, a_secret, the_owners, a_turn, the_winner])
def test_no_log_with_one_spoiled_fact_is_ok(spoil):
    verdicts = Counter()
    for seed in range(300):
        told = Told.of(known_game(chance := random.Random(seed)))
        if len(told.plays) > 1 and (spoil is not the_owners or 0 in told.secrets):
            spoil(told, chance)
            text, _ = written(told, chance, secrets=OWNED_SECRETS)
            verdicts[verdict(text)[0]] += 1
            assert not verdicts["ok"], text
    assert verdicts["wrong"] > 3 * verdicts["unread"]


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
