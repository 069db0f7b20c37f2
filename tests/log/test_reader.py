from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Easy, Hard
from bullscows.game import Match, Origin
from bullscows.log import read_log, write_log
from bullscows.players import Human
from bullscows.storage.record import read_record, write_record
from bullscows.text import UnusableFileError
from bullscows.text.decoding import read_text
from tests.support.games import MISSES, duel, hand_scored, seeded_game, solo
from tests.support.logs import WON, verdict

DRAWN = write_log(duel("4568", "4281", *MISSES, *MISSES))
NEVER_TOLD = write_log(hand_scored("4281", Easy(1)))


def stored(game, origin=Origin.IMPORTED):
    return read_record(write_record(Match(game, origin))).game


def essence(game):
    sides = [(side.secret, side.board.clues) for side in game.sides]
    return game.rules, game.equal_turns, sides, game.over, game.winner and game.winner.number


@settings(max_examples=200)
@given(st.integers(0).map(seeded_game))
def test_any_game_is_the_same_after_its_log_and_after_its_record(game):
    reopened = read_log(write_log(game))
    assert essence(reopened) == essence(game) == essence(stored(game, Origin.PLAYED))
    assert write_log(stored(reopened)) == write_log(game)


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
        ("scoring ", "scoring"),
        ("0 bulls and ", ""),
        ("Bulls & Cows game result", "Guess the code! 4 bulls and 0 cows wins."),
        ("Bulls & Cows game result", "Guessing game 2019"),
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


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Hard AI", "The 2 Bulls"),
        ("Hard AI", "Secret Agent 007"),
        ("\n", ""),
        ("Interactive Player's code: 4568\nHard AI's code:", "Secret codes\nMine: 4568\nIts:"),
        ("Bulls & Cows game result", "Sam\nCode project 2019\nA game ends at 4 bulls."),
    ],
)
def test_an_oddity_is_never_called_wrong(ours, theirs):
    assert verdict(WON.replace(ours, theirs))[0] in ("ok", "unread")


def test_sides_with_the_same_secret_reopen():
    for guesses in ["4281"], ["1234", "4281"], ["4281", "4281"]:
        game = duel("4281", "4281", *guesses, equal_turns=guesses == ["4281", "4281"])
        assert essence(read_log(write_log(game))) == essence(game)


def test_either_closing_line_ends_a_game_without_a_winner():
    game = read_log(DRAWN.replace("The game is a draw.", "The code was not broken."))
    assert write_log(game) == DRAWN


def test_a_secret_that_was_never_told_stays_unknown():
    assert "Interactive Player's code: unknown" in NEVER_TOLD
    assert read_log(NEVER_TOLD).makers[0].secret is None


def test_a_reply_after_the_win_makes_it_a_game_with_equal_turns():
    game = read_log(
        WON.replace("---\nInter", "Hard AI guessed 1279, scoring 0 bulls and 0 cows\nInter")
    )
    assert (game.equal_turns, game.winner.number, game.sides[1].board.guesses) == (
        True,
        1,
        ("5940", "1279"),
    )


WORDS = """guess code secret bulls cows 1234 4281 123 1 4 0 : , [ wins winner unknown 1B 2C 4A0B
Ann Ben you draw no 0.5 ſix İ ０４７２"""


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*WORDS.split(), "\n", "\n"]) | st.text(max_size=3)))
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
        assert stored(read_log("\n".join(lines))).over


@pytest.mark.parametrize("equal_turns", [False, True])
@pytest.mark.parametrize("players", [(Easy(), Easy()), (Human(), Hard()), (Hard(), Human())])
@pytest.mark.parametrize("guesses", [[], ["1234"], ["1234", "5940"], ["4281"]])
def test_the_shortest_games_read_back_won_or_given_up(guesses, players, equal_turns):
    games = (
        duel("4568", "4281", *guesses, players=players, equal_turns=equal_turns),
        solo("4281", *guesses),
    )
    for game in (game if game.over else game.give_up() for game in games):
        reopened = read_log(write_log(game))
        assert (essence(reopened), write_log(reopened)) == (essence(game), write_log(game))
        assert stored(reopened) == reopened
