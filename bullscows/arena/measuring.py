"""Plays one AI against every secret."""

from collections.abc import Iterator

from bullscows.board import Board, CodeSet
from bullscows.players import Computer
from bullscows.rules import Rules

MOST_GUESSES = 50


def guesses_for_each_secret(player: Computer, rules: Rules) -> Iterator[int | None]:
    """How many guesses each secret takes, in no order. None if MOST_GUESSES are too few."""
    return _play_on(player, Board(rules), Board(rules).candidates)


def _play_on(player: Computer, board: Board, secrets: CodeSet) -> Iterator[int | None]:
    """Secrets that have given the same scores so far get the same guess, so it is asked once."""
    if board.turn > MOST_GUESSES:
        yield from (None for _ in secrets)
        return
    guess = player.guess(board)
    for got, part in secrets.split(guess).items():
        if got.bulls == board.rules.length:
            yield board.turn
        else:
            yield from _play_on(player, board.after(guess, got), part)
