"""Logs as other programs word them: which are ok, which are wrong, and which are in doubt."""

import re

import pytest

from bullscows.log import LogError, read_log, write_log
from tests.support.games import MISSES, duel
from tests.support.logs import WON, verdict

DRAWN = write_log(duel("4568", "4281", *MISSES, *MISSES))
SECRETS = "Ann's code: 4568\nBen's code: 4281\n"
PLAY = "Ann guessed 1234: 1B 2C\nBen guessed 5940: 0B 2C\nAnn guessed 4281: 4B 0C\n"
SOLO = "You guessed 1234: 1 bull, 2 cows\nYou guessed 4281: 4 bulls, 0 cows\n"
LOST = "".join(line + "\n" for line in DRAWN.splitlines() if line.startswith("Easy AI 1 g"))
REPLY = "Ben guessed 4568: 4B 0C\n"


def start_of(value):
    return value[-30:] if isinstance(value, str) else ""


@pytest.mark.parametrize(
    "log",
    [
        "> 1234\n1A2B\n> 4281\n4A0B",
        "Attempt 1: 1234  1B 2C\nAttempt 2: 4281  4B",
        "First guess: 1234\n1B 2C\nSecond guess: 4281\nStill possible: 216\n4B 0C",
        "1234 -> B: 1 C: 2\n4281 -> B: 4 C: 0",
        "Code: 4281\nEnter your guess: 1234\nBulls: 1\nCows: 2\nEnter your guess: 4281\nWell done!",
        "Code: 4281\nGuess 1 of 7: 1234\none bull, two cows\nGuess 2 of 7: 4281\n4 bulls. You win!",
        "Secret:\n4281\n\ntry | guess | cows | bulls\n1 | 1234 | 2 | 1\n2 | 4281 | 0 | 4",
        "Guess (0123-9876): 1134\nNo repeats!\nGuess (0123-9876): 1234\n1234: 1B 2C\n4281: 4B 0C",
        "1234 (of 5040 left): 1B 2C\n216 codes left\nPossible codes: 216\n4281 (216): 4B 0C",
        "1234: 1 bull 2 cows 216\n4281: 4 bulls 0 cows 1",
        "\x1b[1;32m1234\x1b[0m: \x1b[31m1\x1b[0m bull, 2 cows\n\x1b[1;32m4281\x1b[0m: 4 bulls",
        "Four digits (e.g. 1357)\n> 1234\n1B 2C\n> 4281\nYou got it in 2 tries.",
        "Enter your guess: 1234\nBulls 1 Cows 2\nTry again: 4281\nBulls 4 Cows 0",
        "1234 (1, 2)\n4281 (4, 0)",
        "[09:30:01] 1234: 1B 2C\n[09:30:09] 4281: 4B 0C",
        "Turn 0: 1234 1B 2C\nTurn 1: 4281 4B 0C",
        "Guess 7: 1234 1B 2C\nGuess 6: 4281 4B 0C",
        "Round 5\nGuess 1: 1234 1B 2C\nGuess 2: 4281 4B 0C",
        "> 1134\nNot allowed\n> 1234\n1B 2C\n> 428\nNot allowed\n> 4281\n4B 0C",
        "１２３４ 1A2B\n４２８１ 4A0B",
        "1234: 1B 2C\n4281: 4B 0C\nYou cracked the code with 4281: 4 bulls!\n4281 was the secret.",
    ],
    ids=start_of,
)
def test_one_game_in_many_wordings_is_ok_and_a_prompt_is_no_name(log):
    game = read_log(log)
    assert (game.winner.name, game.winner.board.clues) == (
        "Player 1",
        (("1234", (1, 2)), ("4281", (4, 0))),
    )


@pytest.mark.parametrize(
    ("log", "winner"),
    [
        (SECRETS + "n,who,guess,bulls,cows\n1,Ann,1234,1,2\n1,Ben,5940,0,2\n2,Ann,4281,4,0", "Ann"),
        (SECRETS + "Ben guessed 5940: 0B 2C\nAnn guessed 1234: 1B 2C\nAnn guessed 4281: 4B", "Ann"),
        (SECRETS + "Ann 1234 1B 2C | Ben 5940 0B 2C\nAnn 4281 4B 0C", "Ann"),
        (SECRETS + "1234 1B 2C\n5940 0B 2C\n4281 4B 0C", "Ann"),
        (SECRETS + PLAY + "Ben did not win. Nobody else wins. Wins: 1", "Ann"),
        (SECRETS + PLAY + "Sorry Ben, Ann wins and Ben loses", "Ann"),
        (SECRETS + PLAY + "No draw this time: Ann wins", "Ann"),
        (SECRETS + PLAY + "Ann wins. Ben took 1 guess.", "Ann"),
        (SECRETS + PLAY + REPLY + "Ann wins!", None),
        (SECRETS + PLAY + REPLY + "It's a tie.", None),
        ("Ann's code: 4568\n" + PLAY, "Ann"),
        ("Code for Ann to find: 4281\nCode for Ben to find: 4568\n" + PLAY, "Ann"),
        (SECRETS + PLAY + "Ben's code was cracked.\nBen: 0 wins\nBen won: False", "Ann"),
        ("Enter Ann's code: 4468\nEnter Ann's code: 4568\nBen's code: 4281\n" + PLAY, "Ann"),
        (LOST + "Out of guesses! The secret was 4281.", None),
        (LOST.replace("Easy AI 1", "You") + "Sorry, you lost, the answer was 4281", None),
        (LOST + f"Your last guess was {MISSES[-1]}", None),
        (SECRETS + PLAY + "Sorry, you lost.", "Ann"),
        (LOST, None),
        (SECRETS + "Ann guess|Bulls|Cows|Ben guess|Bulls|Cows\n1234|1|2|5940|0|2\n4281|4|0", "Ann"),
        (f"Your code: 4568\n{PLAY}The code you sought was 4281".replace("Ann", "You"), "You"),
        ("$ python3 bulls.py\n" + SOLO, "You"),
        (LOST + "The number was 4281.", None),
        (SECRETS + "1. Ann 1234 1B 2C\n2. Ben 5940 0B 2C\n3. Ann 4281 4B 0C", "Ann"),
        ("Code: 4281\nAnn guessed 0356: no bulls or cows\nAnn guessed 4281\nMoo!", "Ann"),
        (
            "1/7 My guess> 000011111\n4 bulls, 4 cows\n2/7 My guess> 011000110\nI won!",
            "I",
        ),
    ],
    ids=start_of,
)
def test_a_right_log_has_its_true_winner(log, winner):
    game = read_log(log)
    assert (game.winner and game.winner.name) == winner


@pytest.mark.parametrize(
    ("log", "lines", "cause"),
    [
        (WON.replace("1 bull and 2", "2 bulls and 1"), [6], "1234 scores 1 bull and 2 cows"),
        (WON.replace("2 cows", "3 cows"), [6, 7], "5940 scores 0 bulls and 2 cows against 4568"),
        (WON.replace("2 cows", "six cows"), [6, 7], "not 1 bull and 6 cows"),
        (WON.replace("0 bulls and 2 cows", "0 bulls and 1 cow"), [7], "against 4568"),
        (WON.replace("2 cows", "0 cows"), [6, 7], "against 4281, not 1 bull and 0 cows"),
        (WON.replace("5940", "5540").replace("1 bull ", "0 bulls "), [6, 7], "5 is repeated"),
        (WON.replace("5940", "59401"), [7], "5 digits"),
        (WON.replace("4568", "4468"), [2], "4 is repeated"),
        ("Ann's code: 4281\nBen's code: 4568\n" + PLAY, [2, 3, 4, 5], "its own secret"),
        ("Secret 1: 4281\nSecret 2: 4568\nP1 1234 1B 2C\nP2 4568 4B 0C", [2, 3, 4], "its own"),
        ("Secret: 9876\nGuess 1234: 0B 0C\nGuess 5098: 4B\nThe secret was 5098", [3, 4], "never"),
        (SECRETS + PLAY + "Ben's code was 4218", [6], "it was 4281 on line 2"),
        (SECRETS + PLAY + "Winner: BEN", [6], "Ann wins"),
        (SECRETS + PLAY + "Game over - ben has won!", [6], "Ann wins"),
        (SECRETS + PLAY + "No more turns - Ben wins (2 turns)", [6], "Ann wins"),
        (SECRETS + PLAY + "Winner:\nBen", [6], "Ann wins"),
        (SECRETS + PLAY + "Ann's code was 4281", [6], "it was 4568 on line 1"),
        (SECRETS + PLAY + "Ann loses", [6], "Ann wins"),
        (SECRETS + PLAY + REPLY + "The winner is Ben", [7], "otherwise"),
        (WON.replace("Interactive Player wins! :)", "The game is a draw."), [12], "Player wins"),
        (SECRETS + PLAY + "It's a tie.", [6], "Ann wins"),
        (SECRETS + PLAY + "No winner.", [6], "Ann wins"),
        (SECRETS + PLAY + '"winner": "Ben"', [6], "Ann wins"),
        (SECRETS + PLAY + "Ann wins in 1 guess!", [6], "took 2 turns"),
        ("> 1234\n1B 2C\n> 4281\nYou got it in 3 tries.", [4], "took 2 turns"),
        (WON.replace("Turn 2", "Turn 3"), [9], "numbered 3, where 2 was due"),
        (WON.replace("Turn 2", "Turn 1"), [9], "numbered 1, where 2 was due"),
        ("2) 1234: 1B 2C\n3) 4281: 4B 0C", [1], "numbered 2, where 1 was due"),
        (LOST.rpartition("Easy")[0] + "The number was 4281.", [6], "stops too soon"),
        ("".join(f"Guess {n}: 1234 1B 2C\n" for n in range(1, 9)), [8], "7 turns"),
        (WON.partition("Turn 2")[0], [7], "stops too soon"),
        (re.sub("Easy AI 2 guessed 5940.*", "", DRAWN), [14], "a guess by Easy AI 2 is missing"),
        (DRAWN + "Easy AI 1 guessed 0123, scoring 0 bulls and 2 cows", [34], "7 turns"),
        ("Code: 4281\n" + SOLO + "You guessed 1345: 2 cows", [4], "the code was broken"),
        ("A's code: unknown\nB guessed 0123, scoring 3 bulls and 1 cow", [2, 2], "impossible"),
        (LOST.replace("1 bull and 2 cows", "0 bulls and 0 cows"), [2], "turn 1 and turn 2"),
    ],
    ids=start_of,
)
def test_a_wrong_log_is_refused_with_every_wrong_line(log, lines, cause):
    assert verdict(log) == ("wrong", lines)
    with pytest.raises(LogError, match=cause):
        read_log(log)


@pytest.mark.parametrize(
    ("log", "line", "cause"),
    [
        (WON.replace("0 bulls and 2 cows", "0.0 bulls and 2.0 cows"), 7, "whole number"),
        (WON.replace("0 bulls and 2 cows", "0 bulls and 0.5 cows"), 7, "whole number"),
        (WON.replace("4 bulls and 0 cows", "4 bulls and many cows"), 10, "whole number"),
        (WON.replace("4 bulls and 0 cows", "4.0 bulls and 1.0 cows"), 10, "whole number"),
        (WON.replace("0 bulls and 2 cows", "bulls: 0 cows: -2"), 7, "whole number"),
        (WON.replace(", scoring 0 bulls and 2 cows", ""), 7, "5940 looks like a guess"),
        (WON.replace("5940", "59a0"), 7, "no guess of 4 different digits"),
        (WON.replace("4568", "unknown"), 0, "two secrets could not"),
        (WON.replace("Interactive Player's code: 4568\n", ""), 0, "two secrets could not"),
        (WON + WON, 13, "second game"),
        (SOLO + "You guessed 5678: 1 cow\nYou guessed 9012: 4 bulls", 3, "second game"),
        (SECRETS + "".join(sorted(PLAY.splitlines(keepends=True))), 4, "not in turn"),
        (SECRETS + PLAY + "Cat guessed 0123: 0B 0C", 6, "whose each guess"),
        ("Code: 4281\n" + SOLO + "The computer wins", 4, "may contradict"),
        ("Ann's target code: 4281\nBen's target code: 4568\n" + PLAY, 1, "whose secret"),
        ("Code for Ann to find: 4568\nCode for Ben to find: 4281\n" + PLAY, 2, "whose secret"),
        ("Code: 4281\n" + SOLO + "Summary:\n" + SOLO, 5, "stand twice"),
        ("Type a code: 1234\n1234: 1B 2C\nType a code: 4281\n4281: 4B", 1, "may not be the secret"),
        (LOST + "The number was 4218", 8, "may be a secret"),
        (LOST + "I was thinking of 4218", 8, "may be a secret"),
        ("Generated number 4218\n" + LOST, 1, "may be a secret"),
        ("Code: 4281\n> 1234\nThat is 1234: 1B 2C\n> 4281\nYes!", 4, "may be a last guess"),
        ("Code: 4281\n1234 against 4281: 1B 2C\n4281 against 4281: 4B", 3, "stand twice"),
        ("Code: 4281\nGuess 1234: x o o\nGuess 4281: x x x x", 0, "No guess has a score"),
        ("I chose 4218.\n" + SOLO, 1, "may be a secret"),
        ("1234 (2, 1)\n4281 (4, 0)", 1, "may not be bulls and then cows"),
        ("> 1234\n1B 2C\n> 4281", 3, "has no score"),
        ("> 1234\n1B 2C\n> 5678\nWell done!", 3, "has no score"),
        (LOST.rpartition("Easy")[0] + "Easy AI 1 guessed 4281\nGame over", 7, "has no score"),
        ("1234: 1B 2C\nHistory\n1234: 1B 2C\n4281: 4B 0C", 3, "stand twice"),
        (SECRETS + PLAY + "Ann needed 9 guesses.", 6, "may contradict"),
        (SECRETS + PLAY + "Ann wins. If both find it, it is a draw.", 6, "may contradict"),
        (SECRETS + PLAY + "Ann wins 1\nBen wins 0", 7, "may contradict"),
        (SECRETS + PLAY.replace("4B 0C", "4B -1C"), 5, "whole number"),
        (SECRETS + PLAY.replace("4B 0C", "4B 0.5C"), 5, "whole number"),
        (SOLO.replace("1 bull", "ſix bulls"), 1, "whole number"),
        (SECRETS + PLAY + "4B 2C", 6, "has no guess"),
        ("Code: 4218\nCode: 4281\n1234: 1B 2C\n4281: 4B", 0, "the same one"),
        (SOLO + "You won in 2 guesses. Best so far: in 1 guess", 3, "may contradict"),
        (SOLO + "Attempts used: 5", 3, "may contradict"),
        (SECRETS + PLAY + "Ben gave up.", 0, "no guess of theirs was due"),
        (WON + "\n" * 1000, 0, "1,000 lines"),
        ("1234 1B 2C " * 1001, 0, "or codes"),
        ("1234\n5678\n", 0, "guess file"),
        ("Secret: crane\nYou guessed slate: 2 bulls and 0 cows", 2, "not words"),
        ("Secret: 123\n" + "You guessed 456: 0 bulls and 0 cows\n" * 7, 0, "not have 4 digits"),
        ("1234 1B 2C\n4281 4B 0C\nSorry, you lost.", 3, "may contradict"),
        (LOST + f"The number was {MISSES[0]}", 8, "may be a secret"),
        (SECRETS + "Ann:\n1: 1234 1B 2C\n2: 4281 4B 0C\nBen:\n1: 5940 0B 2C", 7, "up and down"),
        ("Course code: 1027\n" + SOLO, 1, "may not be the secret"),
        (WON.replace("1 bull and 2 cows", "1 bull,-2 cows"), 6, "whole number"),
        (WON.replace("1 bull and 2 cows", "1 bull and 1/2 cows"), 6, "whole number"),
        (f"{WON}a{'-' * 900_000}x wins", 0, "30,000 characters"),
    ],
    ids=start_of,
)
def test_a_log_in_doubt_is_unread_with_one_cause(log, line, cause):
    assert verdict(log) == ("unread", [line])
    with pytest.raises(LogError, match=cause):
        read_log(log)
