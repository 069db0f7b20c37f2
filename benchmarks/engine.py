"""The engine beside plain Python, its start-up beside Flask's, and its growth to five digits."""

import random
import subprocess
import sys
from collections.abc import Callable
from statistics import median

from benchmarks import plain
from benchmarks.timing import compare, seconds
from bullscows import CLASSIC, Board, Hard, Rules, best_guess
from bullscows.arena import guesses_needed

FIVE_DIGITS = Rules("0123456789", 5, repeats=False)


def hard_games() -> list[float]:
    """Seconds for a game: the engine's, plain Python's, and the engine's with five digits.

    The three take turns, and every round has new games, so no earlier round has prepared them.
    """
    chance = random.Random(0)

    def ours(rules: Rules, secret: str, seed: int) -> None:
        guesses_needed(Hard(seed), secret, rules)

    def timed(play: Callable[[Rules, str, int], None], rules: Rules, count: int) -> float:
        games = [(secret, chance.getrandbits(63)) for secret in chance.sample(rules.codes, count)]
        return seconds(lambda: [play(rules, *game) for game in games], runs=1) / count

    rounds = [
        (
            timed(ours, CLASSIC, 1000),
            timed(plain.hard_game, CLASSIC, 40),
            timed(ours, FIVE_DIGITS, 1000),
        )
        for _ in range(15)
    ]
    return list(map(median, zip(*rounds, strict=True)))


def worst_board(rules: Rules) -> Board:
    boards = (Board(rules).after(rules.codes[0], (0, cows)) for cows in range(rules.length))
    return max(boards, key=lambda board: len(board.candidates))


def start_up(code: str) -> float:
    """Seconds that some code takes in a new interpreter."""
    script = f"import time; t = time.perf_counter(); {code}; print(time.perf_counter() - t)"
    return min(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(9))


def main() -> None:
    (game, plain_game, large_game), board = hard_games(), worst_board(CLASSIC)
    compare("A whole Hard game", game, plain_game)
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
    compare("A Hard game, four digits", game, large_game, "five digits")
    compare(
        "best_guess, four digits",
        best,
        seconds(lambda: best_guess(large)),
        f"five digits, {len(large.candidates):,} candidates,",
    )


if __name__ == "__main__":
    main()
