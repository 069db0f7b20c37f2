from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Easy, Hard
from bullscows.game import Match, Origin
from bullscows.log import LogError, UnreadLogError, read_log, write_log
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
        WON.replace("\n", " \t\n\n  ").replace(" ", "\u00a0").encode(),
        WON.strip().encode(),
    ],
)
def test_a_log_opens_however_an_editor_saved_it(saved):
    assert write_log(read_log(read_text(BytesIO(saved)).content)) == WON


def test_sides_with_the_same_secret_reopen():
    for guesses in ["4281"], ["1234", "4281"], ["4281", "4281"]:
        game = duel("4281", "4281", *guesses, equal_turns=guesses == ["4281", "4281"])
        assert essence(read_log(write_log(game))) == essence(game)


def test_a_secret_that_was_never_told_stays_unknown():
    assert "Interactive Player's code: unknown" in NEVER_TOLD
    assert read_log(NEVER_TOLD).makers[0].secret is None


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


@pytest.mark.parametrize("more", ["x" * 30_000, "\n" * 1000, "1234 " * 1000])
def test_a_log_past_a_limit_is_unread(more):
    assert verdict(WON + more) == ("unread", [0])


def test_a_wrong_game_is_named_even_in_a_file_that_cannot_be_opened():
    with pytest.raises(UnreadLogError, match="one game"):
        read_log(WON + WON)
    with pytest.raises(LogError) as raised:
        read_log(WON + WON.replace("1 bull ", "2 bulls "))
    assert (raised.type, raised.value.faults[0].line) == (LogError, 18)
