"""Plays one AI against every secret."""

from collections.abc import Iterator
from typing import NamedTuple

from bullscows.board import Board, CodeSet
from bullscows.players import Computer
from bullscows.rules import CLASSIC, Code, Rules, Score
from bullscows.text import listed

MOST_GUESSES = 50


class Played(NamedTuple):
    """One secret, and the guesses that were made at it."""

    secret: Code
    guesses: tuple[Code, ...]

    @property
    def needed(self) -> int | None:
        """How many guesses it took, or None if the player was stopped."""
        return len(self.guesses) if self.guesses[-1] == self.secret else None


def measure(player: Computer, rules: Rules = CLASSIC) -> dict[Code, int | None]:
    """How many guesses the player takes for each secret, or None where 50 are too few."""
    return {game.secret: game.needed for game in sorted(play_every_secret(player, rules))}


def play_every_secret(player: Computer, rules: Rules) -> Iterator[Played]:
    """The games, in no order. The player may go on past the rules' last turn."""
    return _play_on(player, Board(rules), Board(rules).candidates)


def _play_on(player: Computer, board: Board, secrets: CodeSet) -> Iterator[Played]:
    """Secrets that have given the same scores so far get the same guess, so it is asked once."""
    if board.solved or board.turn > MOST_GUESSES:
        guesses = board.guesses
        yield from (Played(secret, guesses) for secret in secrets)
        return
    try:
        guess = player.guess(board)
        parts = secrets.split(guess)
    except Exception as error:
        error.add_note(what_led_here(board))
        raise
    for got, part in parts.items():
        yield from _play_on(player, board.after(guess, got), part)


def in_short(score: Score) -> str:
    """Write "1B 2C"."""
    return f"{score.bulls}B {score.cows}C"


def what_led_here(board: Board) -> str:
    """The clues, for the author of an AI that failed on this board."""
    clues = [f"{guess} scored {in_short(got)}" for guess, got in board.clues]
    return f"It happened after {listed(clues)}." if clues else "It happened on the first guess."
