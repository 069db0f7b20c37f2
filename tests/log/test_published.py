"""A log in the format is checked whole."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import PRESETS, Easy
from bullscows.log import LogError, read_log, write_log
from tests.support.games import MISSES, duel, hand_scored, seeded_game, solo
from tests.support.logs import WON, verdict

GAMES = st.integers(0).map(seeded_game)
REPLY = "Hard AI guessed 1279, scoring 0 bulls and 0 cows\n"


@given(GAMES)
def test_every_log_that_we_write_is_ok(game):
    assert verdict(write_log(game)) == ("ok", [])


@given(GAMES.filter(lambda game: game.maker.secret), st.data())
def test_any_one_changed_score_or_turn_is_wrong_on_its_own_line(game, data):
    log = write_log(game)
    numbers = list(re.finditer(r"\d(?= bull| cow|:\n)", log))
    number = data.draw(st.sampled_from(numbers))
    other = data.draw(st.sampled_from("0123456789").filter(lambda digit: digit != number[0]))
    changed = log[: number.start()] + other + log[number.end() :]
    assert verdict(changed) == ("wrong", [log[: number.start()].count("\n") + 1])


@given(GAMES)
def test_any_other_result_is_wrong(game):
    *lines, true = write_log(game).splitlines()
    results = {f"{side.name} wins! :)" for side in game.sides}
    for false in (results | {"The game is a draw.", "The code was not broken."}) - {true}:
        assert verdict("\n".join([*lines, false])) == ("wrong", [len(lines) + 1])


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Bulls & Cows game result", "CS101\nGuess the code! 4 bulls and 0 cows wins.\nRules: fun"),
        ("Bulls & Cows game result\n", ""),
        ("game result", "20231 10234 56789 12345 23456 34567 45678"),
        ("---", "\n——————\n"),
        ("Hard AI guessed", "HARD  ai   Guessed"),
        ("1 bull ", "1 bulls "),
        (", scoring ", ",scoring"),
        (" wins! :)", " win."),
        ("Hard AI's", "Hard AI’s"),
        ("Hard AI", "<b>Zoë</b> who guessed 1234"),
    ],
)
def test_headings_case_spacing_plurals_and_dashes_do_not_matter(ours, theirs):
    assert verdict(WON.replace(ours, theirs)) == ("ok", [])


@pytest.mark.parametrize(
    ("ours", "theirs", "fault"),
    [
        ("Turn 2", "Turn 3", "Line 9: The log needs “Turn 2:” here."),
        ("Turn 2:\n", "", "Line 9: The log needs “Turn 2:” here."),
        ("5940", "5990", "Line 7: 5990 is not a code of 4 different digits, 0 to 9."),
        ("1 bull ", "4 bulls ", "Line 6: 1234 scores 1 bull and 2 cows, not 4 bulls and 2 cows."),
        ("---\nInter", f"{REPLY}Inter", "Line 11: The log needs “Interactive Player"),
        ("Interactive Player wins! :)", "", "Line 10: The log needs “Interactive"),
        ("Hard AI guessed 5940, scoring 0 bulls and 2 cows\n", "", "Line 8: Hard AI should guess"),
        (":)", ":)\nTurn 3:", "Line 13: The log has ended before this."),
    ],
)
def test_a_fault_names_its_line_and_what_is_due(ours, theirs, fault):
    with pytest.raises(LogError, match=f"^{re.escape(fault)}") as raised:
        read_log(WON.replace(ours, theirs))
    assert len(raised.value.faults) == 1


def test_a_reply_to_a_win_is_right_only_with_equal_turns():
    replied = WON.replace("---\nInter", f"{REPLY}Inter").replace("result", "\nRules: equal turns")
    assert read_log(replied).equal_turns


def test_the_teachers_turns_and_rules_apply():
    seven = write_log(solo("9876", *MISSES))
    assert [verdict(seven, turns=turns)[0] for turns in (6, 7, 8)] == ["wrong", "ok", "wrong"]
    assert verdict(seven, rules=PRESETS["repeats"])[0] == "unread"
    with pytest.raises(LogError, match=r"not over.*--turns"):
        read_log(write_log(duel("4568", "4281", "1234").give_up()).replace("gave up", "wins"))


def test_with_an_unknown_secret_some_code_must_fit():
    log = write_log(hand_scored("4281", Easy(1)))
    assert verdict(re.sub(r"scoring \d", "scoring 3", log)) == ("wrong", [2])


@pytest.mark.parametrize(
    ("ours", "theirs"), [("Interactive Player wins", "Nobody wins"), ("Hard AI's", "The rival's")]
)
def test_a_name_that_is_no_sides_is_not_judged(ours, theirs):
    assert verdict(WON.replace(ours, theirs)) == ("scores ok", [])


def test_a_side_called_i_has_my_code():
    assert verdict(WON.replace("Hard AI's", "My").replace("Hard AI", "I")) == ("ok", [])


def test_a_game_above_the_first_secret_is_no_heading():
    assert verdict(f"Ann guessed 1234, scoring 3 bulls and 3 cows\n{WON}")[0] != "ok"
