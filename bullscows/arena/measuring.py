"""Plays one AI against every secret."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bullscows.board import Board
from bullscows.players import Computer
from bullscows.rules import Code, Rules, Score, score

MOST_GUESSES = 50


def guesses_for_each_secret(player: Computer, rules: Rules) -> Iterator[int | None]:
    """How many guesses each secret takes, in no order. None if MOST_GUESSES are too few."""
    return _play_on(player, Board(rules), rules.codes)


def _play_on(player: Computer, board: Board, secrets: Sequence[Code]) -> Iterator[int | None]:
    """Secrets that have given the same scores so far get the same guess, so it is asked once."""
    if board.turn > MOST_GUESSES:
        yield from (None for _ in secrets)
        return
    guess = player.guess(board)
    parts: dict[Score, list[Code]] = defaultdict(list)
    for secret in secrets:
        if secret == guess:
            yield board.turn
        else:
            parts[score(secret, guess)].append(secret)
    for got, part in parts.items():
        yield from _play_on(player, board.after(guess, got), part)
