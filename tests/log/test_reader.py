from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Easy
from bullscows.log import LogError, read_log, write_log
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
        ("Hard AI", "Team 2019"),
        ("Hard AI", "The 2 Bulls"),
        ("1234", "123 4"),
        ("scoring ", "scoring"),
        ("0 bulls and ", ""),
        ("\n", ""),
        ("Bulls & Cows game result", "Guess the code! 4 bulls and 0 cows wins."),
        ("Interactive Player's code: 4568\nHard AI's code:", "Secret codes\nMine: 4568\nIts:"),
        ("Hard AI", "Secret Agent 007"),
        ("Bulls & Cows game result", "Guessing game 2019"),
        ("Bulls & Cows game result", "Sam\nCode project 2019\nA game ends at 4 bulls."),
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


def test_a_huge_closing_line_gets_an_answer():
    assert read_log(f"{WON}a{'-' * 900_000}x wins").over


def test_a_secret_that_was_never_told_stays_unknown():
    assert "Interactive Player's code: unknown" in NEVER_TOLD
    assert read_log(NEVER_TOLD).makers[0].secret is None


@pytest.mark.parametrize(
    ("log", "lines", "cause"),
    [
        (
            WON.replace("1 bull and 2", "2 bulls and 1"),
            [6],
            "1234 scores 1 bull and 2 cows against 4281",
        ),
        (WON.replace("2 cows", "3 cows"), [6, 7], "5940 scores 0 bulls and 2 cows against 4568"),
        (WON.replace("5940", "5540").replace("1 bull ", "0 bulls "), [6, 7], "5 is repeated"),
        (WON.replace("0 bulls and 2", "0 bulls and -2"), [7], "not 0 bulls and -2 cows"),
        (WON.replace("0 bulls and 2 cows", "bulls: 0 cows: -2"), [7], "and -2 cows"),
        (
            WON.replace(
                "Hard AI guessed 5940, scoring 0 bulls and 2 cows\n",
                "Hard AI guessed 5940, scoring 0 bulls and 2 cows\n" * 2,
            ),
            [8],
            "in turn",
        ),
        (WON.replace("Turn 2:", "Invalid guess 1123, try again"), [9], "1 is repeated"),
        (
            WON.replace("Hard AI", "You").replace("Interactive Player wins", "You win"),
            [12],
            "otherwise",
        ),
        (WON.replace("5940", "59a0"), [7], "no guess of 4 different digits"),
        (WON.replace("5940", "59401"), [7], "5 digits"),
        (WON.replace(", scoring 0 bulls and 2 cows", ""), [7], "5940 has no score"),
        (WON.replace("4568", "4468"), [2], "4 is repeated"),
        (WON.replace("4568", "unknown"), [2], "both secrets"),
        (WON.replace("Interactive Player's code: 4568\n", ""), [0], "only one secret"),
        (WON.replace("Interactive Player wins", "Hard AI wins"), [12], "Interactive Player wins"),
        (WON.replace("Interactive Player wins! :)", "The game is a draw."), [12], "Player wins"),
        (WON.partition("Turn 2")[0], [7], "stops too soon"),
        (WON + WON, [18], "second game"),
        (DRAWN + "Easy AI 1 guessed 0123, scoring 0 bulls and 2 cows", [34], "7 turns"),
        ("1234\n5678\n", [0], "guess file"),
        ("Secret: crane\nYou guessed slate: 2 bulls and 0 cows", [0], "not words"),
        ("Secret: 123\n" + "You guessed 456: 0 bulls and 0 cows\n" * 7, [0], "3 digits"),
        ("A's code: unknown\nB guessed 0123, scoring 3 bulls and 1 cow", [2], "impossible"),
        (
            "A's code: unknown\nB guessed 0123: 0 bulls, 0 cows\nB guessed 4567: 0 bulls, 0 cows",
            [3],
            "turn 1 and turn 2",
        ),
        ("guess 1234\n" * 501, [0], "too many"),
        ("guess " * 400, [1], "2,000 characters"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_wrong_log_is_refused_with_every_wrong_line(log, lines, cause):
    with pytest.raises(LogError, match=cause) as refusal:
        read_log(log)
    assert [fault.line for fault in refusal.value.faults] == lines


def test_a_duel_scored_against_one_secret_is_not_taken_for_a_solo_game():
    with pytest.raises(LogError, match="Line 7: 5940 scores 0 bulls and 2 cows"):
        read_log(WON.replace("0 bulls and 2 cows", "0 bulls and 1 cow"))


def test_a_reply_after_the_win_makes_it_a_game_with_equal_turns():
    game = read_log(
        WON.replace("---\nInter", "Hard AI guessed 1279, scoring 0 bulls and 0 cows\nInter")
    )
    assert (game.equal_turns, game.winner.number, game.sides[1].board.guesses) == (
        True,
        1,
        ("5940", "1279"),
    )


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(
            [
                "guess",
                "code",
                "secret",
                "bulls",
                "cows",
                "1234",
                "4281",
                "1",
                "4",
                "0",
                ":",
                ",",
                "[",
                "\n",
                "wins",
                "unknown",
            ]
        )
        | st.text(max_size=3)
    )
)
def test_any_text_gives_a_finished_game_or_a_refusal(words):
    with suppress(UnusableFileError):
        assert read_log(" ".join(words)).over


@settings(max_examples=400)
@given(st.sampled_from([WON, DRAWN, NEVER_TOLD]), st.data())
def test_a_mangled_log_gives_a_finished_game_or_a_refusal(log, data):
    lines = log.splitlines()
    start = data.draw(st.integers(0, len(lines)))
    strangers = st.sampled_from((WON + NEVER_TOLD + "Rules: binary").splitlines()) | st.text()
    lines[start : start + data.draw(st.integers(0, 3))] = data.draw(st.lists(strangers, max_size=2))
    with suppress(UnusableFileError):
        assert read_record(write_record(read_log("\n".join(lines)))).over
