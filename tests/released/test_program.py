"""A program that uses the names in doc/reference.md keeps working, and gets the same answers."""

import bullscows
import bullscows.log
from bullscows import PRESETS, Board, Casual, Easy, Expert, Game, Hard, Medium, score

NAMES = {
    bullscows: "BINARY CLASSIC PRESETS Board Casual Computer Easy Expert Game Hard "
    "InvalidCodeError Medium Rules Score best_guess measure score",
    bullscows.log: "LogError UnreadLogError read_log write_log",
    PRESETS["three"]: "symbols length repeats turns codes description parse random_code",
    Board(PRESETS["three"]): "rules clues guesses turn solved candidates after",
    Hard(): "name seed guess options choose_secret",
    Game.duel(Hard(), Easy()): "dealt play advance sides over winner",
}


def test_every_name_in_the_manual_is_there():
    missing = [
        name for of, names in NAMES.items() for name in names.split() if not hasattr(of, name)
    ]
    assert missing == []


def test_a_seed_and_a_board_give_the_guess_that_was_released():
    board = Board(PRESETS["classic"]).after("1234", score("4281", "1234"))
    guesses = [ai(seed=7).guess(board) for ai in (Easy, Medium, Casual, Hard, Expert)]
    assert guesses == ["1267", "9258", "1327", "1327", "2837"]
