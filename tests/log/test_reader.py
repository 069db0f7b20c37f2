from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Easy
from bullscows.log import read_log, write_log
from bullscows.storage.record import read_record, write_record
from bullscows.text import UnusableFileError
from bullscows.text.decoding import read_text
from tests.log.test_writer import WON
from tests.support.games import MISSES, duel, hand_scored, seeded_game

DRAWN = write_log(duel("4568", "4281", *MISSES, *MISSES))
NEVER_TOLD = write_log(hand_scored("4281", Easy(1)))


def essence(game):
    sides = [(side.secret, side.board.clues) for side in game.sides]
    return game.rules, game.equal_turns, sides, game.over, game.winner and game.winner.number


@settings(max_examples=200)
@given(st.integers(0).map(seeded_game))
def test_any_game_is_the_same_after_its_log_and_after_its_record(game):
    reopened = read_log(write_log(game))
    assert essence(reopened) == essence(game) == essence(read_record(write_record(game)))
    assert write_log(read_record(write_record(reopened))) == write_log(game)


@pytest.mark.parametrize(
    "saved",
    [
        WON.replace("\n", "\r\n").encode("utf-16"),
        WON.replace("\n", "\r").encode("utf-8-sig"),
        WON.replace("'", "’").replace("---", "—").encode("cp1252"),
        WON.replace(":)", "🙂").encode(),
        WON.replace("\n", " \t\n\n  ").replace(" ", "\u00a0").encode(),
        WON.strip().encode(),
    ],
)
def test_a_log_opens_however_an_editor_saved_it(saved):
    assert write_log(read_log(read_text(BytesIO(saved)))) == WON


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Bulls & Cows game result", "CS101 coursework: Sam's code: results"),
        ("Bulls & Cows game result\n", ""),
        ("Hard AI", "<b>Zoë</b> who guessed"),
        ("Hard AI", "Interactive Player"),
        ("Hard AI", "Turn 1"),
        ("1 bull ", "1 bulls "),
        ("1 bull and 2 cows", "1 bull(s) and 2 cow(s)"),
        ("Bulls & Cows game result", "Crack the code: 2024"),
        ("Bulls & Cows game result", "Rules: Bulls and Cows"),
        (
            "Bulls & Cows game result\nInteractive Player's code: 4568",
            "Interactive Player's code: 4 5 6 8",
        ),
        (
            "Interactive Player's code: 4568\nHard AI's code: 4281",
            "Hard AI's code: 4281\nInteractive Player's code: 4568",
        ),
    ],
)
def test_a_students_log_in_the_same_layout_opens(ours, theirs):
    assert essence(read_log(WON.replace(ours, theirs))) == essence(read_log(WON))


def test_either_closing_line_ends_a_game_without_a_winner():
    game = read_log(DRAWN.replace("The game is a draw.", "The code was not broken."))
    assert write_log(game) == DRAWN


def test_a_secret_that_was_never_told_stays_unknown():
    assert "Interactive Player's code: unknown" in NEVER_TOLD
    assert read_log(NEVER_TOLD).makers[0].secret is None


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (
            WON.replace("1 bull and 2", "2 bulls and 1"),
            "Line 6: 1234 scores 1 bull and 2 cows against 4281",
        ),
        (WON.replace("5940", "5540"), "Line 7: The digit 5 is repeated"),
        (WON.replace("4568", "456"), "Line 2: That has 3 digits"),
        (WON.replace("4568", "unknown"), "Line 3: A duel needs both codes"),
        (WON.replace("Turn 2", "Turn 3"), "Line 9: This should be turn 2"),
        (
            WON.replace("Hard AI guessed", "Eve guessed"),
            "Line 7: Expected the guess of Hard AI on turn 1",
        ),
        (
            WON.replace("Interactive Player wins", "Hard AI wins"),
            "Line 12: .*Interactive Player wins",
        ),
        (
            WON.replace("Interactive Player wins! :)", "The game is a draw."),
            "Line 12: .*Player wins",
        ),
        (
            WON.replace(
                "4 bulls and 0 cows\n",
                "4 bulls and 0 cows\nHard AI guessed 1279, scoring 0 bulls and 0 cows\n",
            ),
            "Line 11: The game is over",
        ),
        (
            WON.partition("Turn 2")[0] + "The game is a draw.",
            "Line 9: Expected the guess of Interactive",
        ),
        (WON.partition("Turn 2")[0], "Line 8: The log stops too soon"),
        (WON + WON, "Line 13: Nothing may follow"),
        (WON.replace("result\n", "result\nRules: chess\n"), "Line 2: The rules can be"),
        (WON.replace("Hard AI", "x" * 500), "Line 3: .*200 characters"),
        (DRAWN.replace("The game is", "Turn 8:\nThe game is"), "Line 33: The game is over"),
        ("1234\n5678\n", "Line 2: Expected a line such as"),
        ("A's code: unknown\nB guessed 0123, scoring 3 bulls and 1 cow", "Line 2: .*impossible"),
        (
            "A's code: unknown\n"
            + "".join(f"B guessed {g}, scoring 0 bulls and 0 cows\n" for g in ("0123", "4567")),
            "Line 3: .*turns 1, 2",
        ),
    ],
)
def test_an_impossible_log_is_refused_with_the_line_and_the_right_value(log, message):
    with pytest.raises(UnusableFileError, match=message):
        read_log(log)


@settings(max_examples=400)
@given(st.sampled_from([WON, DRAWN, NEVER_TOLD]), st.data())
def test_a_mangled_log_gives_a_finished_game_or_a_refusal(log, data):
    lines = log.splitlines()
    start = data.draw(st.integers(0, len(lines)))
    strangers = st.sampled_from((WON + NEVER_TOLD + "Rules: binary").splitlines()) | st.text()
    lines[start : start + data.draw(st.integers(0, 3))] = data.draw(st.lists(strangers, max_size=2))
    with suppress(UnusableFileError):
        assert read_record(write_record(read_log("\n".join(lines)))).over
