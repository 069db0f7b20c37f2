"""In any other wording, only the scores are checked."""

from itertools import zip_longest
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Game
from bullscows.log import read_log, write_log
from bullscows.log.reader import mark_log, worst_of
from tests.support import naive
from tests.support.games import MISSES, seeded_game
from tests.support.logs import verdict

SCORES = [
    "{b} bull, {c} cows",
    "cows = {c}, bulls = {b}",
    "{b}B {c}C",
    "B: {b} C: {c}",
    "{b}A{c}B",
    "({b}, {c})",
]
GUESSES = [
    "{name} guessed {code}: {score}",
    "Round {turn} - {name}: {digits} -> {score}",
    "{turn},{name},{code},{score}",
    "> {code}\n{score}",
]
ENDINGS = ["", "You gave up!", "Can you do it in 2 guesses?", "Well done, Ben! 1st place."]


class Case(NamedTuple):
    text: str
    game: Game
    form: str
    way: str
    is_grouped: bool
    slip: int | None  # Which of the guesses has the changed count.

    @property
    def is_clear(self):
        """Whether the manual promises to read it: a duel needs names, and both sides' guesses."""
        sides = self.game.guessers
        guesses = [guess for side in sides for guess in side.board.guesses]
        has_names = len(sides) == 1 or "{name}" in self.form
        each_guessed = all(side.board.clues for side in sides)
        no_reprint = len(set(guesses)) == len(guesses)
        return has_names and each_guessed and no_reprint and not self.is_grouped

    def verdict(self):
        return verdict(self.text, rules=self.game.rules)


@st.composite
def logs(draw, with_a_slip):
    """A game in some wording. The slip changes one count."""
    game = draw(st.integers(0).map(seeded_game).filter(lambda game: game.maker.secret))
    names = dict(zip(game.sides, ["Ann", "Ben"], strict=True))
    lists = [
        [[names[side], turn, guess, *got] for turn, (guess, got) in enumerate(side.board.clues, 1)]
        for side in game.guessers
    ]
    is_grouped = draw(st.booleans())
    rows = [row for rows in (lists if is_grouped else zip_longest(*lists)) for row in rows if row]
    slip = None
    if with_a_slip:
        slip, count = draw(st.integers(0, len(rows) - 1)), draw(st.sampled_from([3, 4]))
        row = rows[slip]
        row[count] = draw(st.sampled_from([n for n in game.rules.counts if n != row[count]]))
    form, way = draw(st.sampled_from(GUESSES)), draw(st.sampled_from(SCORES))
    lines = [f"{names[side]}'s secret is {side.secret}" for side in game.makers]
    for name, turn, code, b, c in rows:
        digits, score = [int(digit) for digit in code], way.format(b=b, c=c)
        lines.append(form.format(name=name, turn=turn, code=code, digits=digits, score=score))
    text = "\n".join([*lines, draw(st.sampled_from(ENDINGS))])
    return Case(text, game, form, way, is_grouped and len(lists) > 1, slip)


@settings(max_examples=300)
@given(logs(with_a_slip=False))
def test_a_right_log_is_never_wrong_and_a_clear_one_is_read_as_it_was_played(case):
    assert case.verdict()[0] in ("scores ok", "unread")
    if case.is_clear:
        (mark,) = mark_log(case.text, case.game.rules)
        assert [board.clues for _, board in mark.boards] == [
            side.board.clues for side in case.game.guessers
        ]


@settings(max_examples=300)
@given(logs(with_a_slip=True))
def test_a_changed_score_never_passes_and_in_a_clear_log_its_line_is_named(case):
    assert case.verdict()[0] in ("wrong", "unread")
    if case.is_clear and case.way != SCORES[-1]:  # Bare numbers may be something else.
        line = len(case.game.makers) + (case.slip + 1) * len(case.form.splitlines())
        assert case.verdict() == ("wrong", [line])


def listed(secret, guesses, form="Guess {turn}: {code} -> {b} bulls, {c} cows"):
    rows = [(turn, code, *naive.score(secret, code)) for turn, code in enumerate(guesses, 1)]
    return "".join(f"{form.format(turn=n, code=code, b=b, c=c)}\n" for n, code, b, c in rows)


PLAIN = "{code}: {b} bulls, {c} cows"
SOLO = listed("4281", ["1234", "0567", "4281"])


@pytest.mark.parametrize("way", SCORES)
def test_each_way_of_writing_a_score_is_read(way):
    log = "Secret: 4281\n" + listed("4281", ["1234", "0567", "4281"], "{code} " + way)
    assert read_log(log).guesser.board.clues == (
        ("1234", (1, 2)),
        ("0567", (0, 0)),
        ("4281", (4, 0)),
    )


@pytest.mark.parametrize(
    "log",
    [
        "Code 4281\nguess,bulls,cows\n1234,1,2\n567,0,0\n4281,4,0",
        "Code 4281\nguess | cows | bulls\n1234 | 2 | 1\n0567 | 0 | 0\n4281 | 0 | 4",
        "Get 4 bulls to win (e.g. 1357)\n> 1234\none bull, two cows\n> 0567\nno cows\n> 4281\nMoo!",
        "Pick (0123-9876): 1234\n" + SOLO.replace("->", "(216 left) ->"),
    ],
)
def test_tables_lost_zeros_echoes_and_a_win_in_words_are_read(log):
    game = read_log(log)
    assert (game.guesser.board.guesses, game.winner.name) == (("1234", "0567", "4281"), "Side A")


def test_a_long_game_gets_its_turns_and_a_short_one_only_stops():
    long = read_log(listed("9876", [*MISSES, "0123", "9876"]))
    assert (long.turn, long.winner.number, read_log(write_log(long))) == (9, 1, long)
    short = read_log(listed("9876", MISSES[:2]) + "Out of tries! The secret was 9876")
    assert (short.stopped, short.given_up, short.winner) == (True, False, None)
    assert read_log(write_log(short)) == short


@pytest.mark.parametrize(
    "log",
    [
        f"Secret: 4281\n{SOLO}Ben wins in 2!",
        f"Ann's code: 4281\n{listed('9876', MISSES[:2])}Ben's code: 9876\n{SOLO}",
        SOLO + SOLO,
        "".join(f"Secret: {code}\n{listed(code, MISSES[:2])}" for code in ("9876", "9867")),
    ],
    ids=["any ending", "sides listed apart", "two games", "two that start alike"],
)
def test_scores_that_fit_are_ok_and_nothing_more(log):
    assert verdict(log) == ("scores ok", [])


def test_a_false_win_hides_no_wrong_score():
    log = "Secret: 4281\n1234: 4 bulls, 0 cows\n0567: 1 bull, 0 cows\n4281: 4 bulls, 0 cows"
    assert verdict(log) == ("wrong", [2, 3])


def test_each_game_is_blamed_against_its_own_secret():
    second = listed("9876", MISSES[:3]).replace("1345 -> 0", "1345 -> 1")
    _, wrong = mark_log(f"Secret: 4281\n{SOLO}Secret: 9876\n{second}")
    assert list(map(str, wrong.faults)) == [
        "Line 7: 1345 scores 0 bulls and 0 cows against 9876, not 1 bull and 0 cows."
    ]


@pytest.mark.parametrize(
    "log",
    [
        "Secret: 4281\n1234 (2, 1)\n4281 (4, 0)",
        "Secret: 4281\n1234: 1 bull, -2 cows\n4281: 4 bulls, 0 cows",
        "Secret: 4281\n1234: 0.1 bull, 2 cows\n4281: 4 bulls, 0 cows",
        "Secret: 1123\n1234: 1 bull, 2 cows",
        "Secret: 4281\n1 bull, 2 cows for 1234\n0 bulls, 0 cows for 5670\n4 bulls, 0 cows for 4281",
        "Secret: 4281\n1234, with 216 left: 1 bull, 2 cows\n4281: 4 bulls, 0 cows",
        listed("9876", MISSES),
        "Your own secret: 4281\n" + listed("9876", MISSES),
        listed("4281", ["1234", "4281"], PLAIN) + listed("9876", MISSES, PLAIN) + "Secret: 9876",
        "Ann's code: 4281\nBen's code: 9876\nAnn 1234 1B 2C\nBen 9876 4B 0C",
        "Player's code: 4281\nBen's code: 9876\nYou 1234 1B 2C\nBen 9876 4B 0C",
        "Secret: 4281\n4256: 2 bulls and many cows\n4281: 4 bulls, 0 cows",
        "Target: 5670\n" + listed("4281", ["1234", "5670", "4281"], PLAIN),
        "Your secret: 4281\n1234: 0B 0C\n1234: 1B 2C\n5670: 0B 2C\n5670: 0B 0C",
    ],
    ids=[
        "bare numbers that do not fit",
        "a negative count",
        "a fraction",
        "other rules",
        "the score first",
        "a count like a code",
        "no secret and no win",
        "the other side's secret",
        "two games in one list",
        "their own secrets",
        "their own secrets, under two names",
        "a count in words",
        "a secret by another name",
        "a duel with no names and one secret",
    ],
)
def test_a_log_in_doubt_is_unread(log):
    assert verdict(log)[0] == "unread"


@pytest.mark.parametrize("form", [PLAIN, "Guess {turn}: " + PLAIN])
def test_a_history_that_is_printed_again_each_turn_is_unread(form):
    guesses = ["1234", "0567", "1345", "4281"]
    log = "Secret: 4281\n" + "".join(listed("4281", guesses[:n], form) for n in range(1, 5))
    assert "may reprint its history" in worst_of(mark_log(log)).faults[0].reason


def test_an_unread_log_with_one_possible_secret_says_what_its_scores_should_be():
    (mark,) = mark_log("Secret: 4281\n1234 (2, 1)\n4281 (4, 0)")
    assert mark.faults[0].reason.endswith(
        "If the secret is 4281, 1234 on line 2 should score 1 bull and 2 cows."
    )
