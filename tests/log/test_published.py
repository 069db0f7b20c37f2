"""A log in the format is checked whole."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import CLASSIC, PRESETS, Easy
from bullscows.log import LogError, read_log, write_log
from bullscows.log.reader import mark_log
from tests.support.games import MISSES, duel, hand_scored, seeded_game, solo
from tests.support.logs import WON, verdict

GAMES = st.integers(0).map(seeded_game)
REPLY = "Hard AI guessed 1279, scoring 0 bulls and 0 cows\n"
WON_ON = "Interactive Player won on line 10"
OWN_LINES = st.sampled_from(["Good luck!", "Thanks for playing.", "Nobody wins", "Level 2"])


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
        (", scoring ", " scoring: "),
        ("1234, scoring 1 bull and 2 cows", "[1234] (scoring 1 bull(s), and 2 cow(s))"),
        ("Turn 2:", "=====\n[Turn 2]"),
        ("code: ", "code "),
        ("1 bull and 2 cows", "(1) bull and 2: cows"),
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
        ("Turn 2", "Turn 3", "Line 9: This turn has the wrong number. Write “Turn 2:”"),
        ("Turn 2:\n", "", "Line 7: “Turn 2:” is missing after this line."),
        ("5940", "5990", "Line 7: 5990 is not a code of 4 different digits, 0 to 9."),
        ("1 bull ", "4 bulls ", "Line 6: 1234 scores 1 bull and 2 cows, not 4 bulls and 2 cows."),
        ("---\nInter", f"{REPLY}Inter", f"Line 11: {WON_ON}, so nobody guesses again."),
        ("Interactive Player wins", "Hard AI wins", f"Line 12: {WON_ON}, so the result is “Inter"),
        ("Interactive Player wins! :)", "", "Line 10: The result is missing after this line."),
        ("Hard AI guessed 5940, scoring 0 bulls and 2 cows\n", "", "Line 6: Hard AI's guess is mi"),
        ("---\nTurn 2", "Hard AI wins\nTurn 2", "Line 8: The result comes too soon"),
        (":)", ":)\nTurn 3:", "Line 13: The game ended on line 12"),
    ],
)
def test_a_fault_names_its_line_and_what_is_due(ours, theirs, fault):
    with pytest.raises(LogError, match=f"^{re.escape(fault)}") as raised:
        read_log(WON.replace(ours, theirs))
    assert len(raised.value.faults) == 1


@pytest.mark.parametrize("rules", ["Rules: equal turns", "RULES (equal turns)"])
def test_a_reply_to_a_win_is_right_only_with_equal_turns(rules):
    replied = WON.replace("---\nInter", f"{REPLY}Inter").replace("result", f"\n{rules}")
    assert read_log(replied).equal_turns


def test_the_teachers_turns_and_rules_apply():
    seven = write_log(solo("9876", *MISSES))
    assert [verdict(seven, turns=turns)[0] for turns in (6, 7, 8)] == ["wrong", "ok", "wrong"]
    assert verdict(seven, rules=PRESETS["repeats"])[0] == "unread"
    early = write_log(duel("4568", "4281", "1234", "5940").give_up())
    with pytest.raises(LogError, match=r"not over.*a game has 7\.$"):
        read_log(early.replace("gave up", "wins"))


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


def with_line(log, text, data):
    """The log with one more line, anywhere after its heading."""
    lines = log.splitlines()
    first_secret = next(n for n, line in enumerate(lines) if "code:" in line)
    lines.insert(data.draw(st.integers(first_secret + 1, len(lines))), text)
    return "\n".join(lines)


@given(GAMES, OWN_LINES, st.data())
def test_a_line_of_ones_own_leaves_a_right_log_with_its_scores_ok_and_its_names(game, own, data):
    log = with_line(write_log(game), own, data)
    assert verdict(log) == ("scores ok", [])
    assert write_log(read_log(log)) == write_log(game)


@given(GAMES, OWN_LINES, st.data())
def test_a_line_of_ones_own_hides_no_false_result(game, own, data):
    *lines, true = write_log(game).splitlines()
    results = {f"{side.name} wins! :)" for side in game.sides} | {"The game is a draw."}
    false = data.draw(st.sampled_from(sorted(results - {true})))
    assert verdict(with_line("\n".join([*lines, false]), own, data))[0] == "wrong"


def test_nor_does_a_signature_that_looks_like_a_count():
    log = WON.replace("Interactive Player wins! :)", "Hard AI wins!\nBy Ann, class 7B")
    assert verdict(log) == ("wrong", [12])


def test_a_line_of_ones_own_may_stand_for_the_guess_of_a_last_turn():
    log = WON.partition("Interactive Player guessed 4281")[0] + "I typed quit\nHard AI wins!"
    assert verdict(log) == ("scores ok", [])


def test_nor_an_eighth_turn():
    log = write_log(solo("9876", *MISSES, "9876", rules=replace(CLASSIC, turns=8)))
    assert verdict(f"{log}Goodbye!", turns=7) == ("wrong", [26])


@pytest.mark.parametrize(
    ("ours", "theirs", "note"),
    [
        (" wins! :)", " won!", "passed over. It lacks the closing line “Interactive Player wins!”"),
        (":)", ":)\nThe secret was 4281", "Line 13 is not in the format, and was passed over."),
        ("Turn 2:", "Next round", "Line 9 is not in the format. Write it like “Turn 2:”"),
        ("0 bulls and 2 cows", "2 cows", "Line 7 is not in the format. Write it like “Ann guess"),
    ],
)
def test_the_note_says_which_line_to_mend(ours, theirs, note):
    (mark,) = mark_log(WON.replace(ours, theirs))
    assert (str(mark.verdict), note in mark.note) == ("scores ok", True)


def test_a_line_with_a_score_is_never_passed_over():
    assert verdict(f"{WON}Hard AI then tried 1279: 3 bulls, 1 cow")[0] in ("wrong", "unread")
