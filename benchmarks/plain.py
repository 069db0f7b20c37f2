"""The yardstick for the engine: the obvious plain Python, which scores each pair of codes."""

import random
from collections import Counter
from collections.abc import Sequence
from math import log2

from bullscows import Board, Rules, score


def hard_game(rules: Rules, secret: str, seed: int) -> None:
    """Guess any code that fits, until the secret is found."""
    chance, candidates = random.Random(seed), list(rules.codes)
    while (guess := chance.choice(candidates)) != secret:
        got = score(secret, guess)
        candidates = [code for code in candidates if score(code, guess) == got]


def information(candidates: Sequence[str], guess: str) -> float:
    sizes = Counter(score(code, guess) for code in candidates).values()
    return sum(size / len(candidates) * log2(len(candidates) / size) for size in sizes)


def best_guess(rules: Rules, candidates: Sequence[str]) -> str:
    """Weigh every code against every candidate."""
    could_win = set(candidates)
    return max(rules.codes, key=lambda guess: (information(candidates, guess), guess in could_win))


def review(board: Board) -> None:
    """For each guess: the best one, both their information, and the codes that are left."""
    candidates = list(board.rules.codes)
    for turn, (guess, got) in enumerate(board.clues):
        # Anyone would notice that all classic openings are alike, and not weigh those.
        best = best_guess(board.rules, candidates) if turn else guess
        information(candidates, best)
        information(candidates, guess)
        candidates = [code for code in candidates if score(code, guess) == got]
