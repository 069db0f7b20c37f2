"""The engine beside plain Python, its start-up beside Flask's, and its growth to five digits."""

import random
import subprocess
import sys

from benchmarks import plain
from benchmarks.timing import compare, seconds
from bullscows import CLASSIC, Board, Hard, Rules, best_guess
from bullscows.ladder import guesses_needed

FIVE_DIGITS = Rules("0123456789", 5, repeats=False)
GAMES = 200


def hard_games(rules: Rules) -> float:
    """Seconds for one game. Every run plays new ones, so no earlier run has prepared them."""
    chance = random.Random(0)

    def play() -> None:
        for secret in chance.sample(rules.codes, GAMES):
            guesses_needed(Hard(chance.getrandbits(63)), secret, rules)

    return seconds(play) / GAMES


def plain_hard_games() -> float:
    games = list(enumerate(random.Random(0).sample(CLASSIC.codes, GAMES)))
    return (
        seconds(lambda: [plain.hard_game(CLASSIC, secret, seed) for seed, secret in games], runs=2)
        / GAMES
    )


def worst_board(rules: Rules) -> Board:
    boards = (Board(rules).after(rules.codes[0], (0, cows)) for cows in range(rules.length))
    return max(boards, key=lambda board: len(board.candidates))


def start_up(code: str) -> float:
    """Seconds that some code takes in a new interpreter."""
    script = f"import time; t = time.perf_counter(); {code}; print(time.perf_counter() - t)"
    return min(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(9))


def main() -> None:
    game, board = hard_games(CLASSIC), worst_board(CLASSIC)
    compare("A whole Hard game", game, plain_hard_games())
    best = seconds(lambda: best_guess(board))
    slow = seconds(lambda: plain.best_guess(CLASSIC, list(board.candidates)), runs=1)
    compare(f"best_guess on {len(board.candidates):,} candidates", best, slow)
    late = board.after("4567", (0, 2))
    lopsided = seconds(lambda: best_guess(late))
    print(f"best_guess after two clues, {len(late.candidates)} candidates: {lopsided * 1e3:.0f} ms")
    first_move = start_up("from bullscows import *; Expert().guess(Board(CLASSIC))")
    compare(
        "Import and a first Expert move", first_move, start_up("import flask"), "importing Flask"
    )

    large = worst_board(FIVE_DIGITS)
    compare("A Hard game, four digits", game, hard_games(FIVE_DIGITS), "five digits")
    compare(
        "best_guess, four digits",
        best,
        seconds(lambda: best_guess(large)),
        f"five digits, {len(large.candidates):,} candidates,",
    )


if __name__ == "__main__":
    main()
