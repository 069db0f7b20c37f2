"""Plays one AI against secrets, in this process."""

import inspect
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple, TypeAlias

from bullscows.board import Board, Clue
from bullscows.chance import shuffled
from bullscows.players import Computer
from bullscows.rules import CLASSIC, PRESETS, Code, InvalidCodeError, Rules, Score, score
from bullscows.text import listed

MOST_GUESSES = 50

MakeAI: TypeAlias = Callable[[int], Computer]  # Given a seed, it makes a new object.
Deal: TypeAlias = tuple[int, Code]  # What one game starts from: the AI's seed, and the secret.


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
    make = _maker_like(player)
    callers_luck = random.getstate()
    try:
        games = sorted(whole_games(make, rules, every_secret(rules, player.seed)))
    finally:
        random.setstate(callers_luck)
    return {game.secret: game.needed for game in games}


def maker_of(ai: type[Computer]) -> MakeAI:
    """Makes objects of this class with a given seed, however its `__init__` is written."""
    takes_seed = "seed" in inspect.signature(ai).parameters

    def make(seed: int) -> Computer:
        player = ai.__new__(ai)
        # The seed is set first, since __init__ may use it. If that calls Computer's with no seed,
        # the "new" one that it draws is the one that the player has.
        vars(player).update(seed=seed, _new_seed=lambda: player.seed)
        ai.__init__(player, **({"seed": seed} if takes_seed else {}))
        vars(player).pop("_new_seed", None)
        return player

    return make


def _maker_like(player: Computer) -> MakeAI:
    """A player with settings of its own is copied. Any other is made anew, as by the command."""
    make = maker_of(type(player))
    with suppress(TypeError, ValueError):  # It needs arguments, or cannot be compared.
        if make(player.seed) == player:
            return make
    return lambda _seed: _copy_of(player)


def _copy_of(player: Computer) -> Computer:
    """A module that it keeps, as in `self.rng = random`, is shared with the copy."""
    modules = {id(kept): kept for kept in vars(player).values() if inspect.ismodule(kept)}
    try:
        return deepcopy(player, modules)
    except TypeError as error:
        raise TypeError(
            f"{player.name} cannot be measured, since each game needs a copy of it: {error}. "
            "Keep that outside the object, or make it in `options` on turn 1."
        ) from None


def every_secret(rules: Rules, seed: int) -> list[Deal]:
    """The secrets are shuffled, so that one game says nothing of the next."""
    return [(seed, secret) for secret in shuffled(rules.codes, seed)]


def whole_games(
    make: MakeAI, rules: Rules, deals: Iterable[Deal], most: int = MOST_GUESSES
) -> Iterator[Played]:
    """One game after another, each by a new object. No inspection can find all of an AI's state."""
    for seed, secret in deals:
        random.seed(f"{seed} {secret}")
        player, board = make(seed), Board(rules)
        while not board.solved and board.turn <= most:
            guess = _ask(player, board)
            board = board.after(guess, score(secret, guess))
        yield Played(secret, board.guesses)


def _ask(player: Computer, board: Board) -> Code:
    try:
        if (guess := player.guess(board)) not in board.rules:
            raise InvalidCodeError(
                f"{player.name} guessed {guess!r} on turn {board.turn}, which is no code. "
                f"A code is a string, in quotes, of {board.rules.description}.{other_rules(guess)}"
            )
    except (Exception, SystemExit) as error:
        error.add_note(what_led_here(board.clues))
        raise
    return str(guess)


def other_rules(guess: object) -> str:
    """Advice for the author of a guess that is a code under other rules."""
    names = [name for name, rules in PRESETS.items() if guess in rules]
    return f" If it plays other rules, add --rules {names[0]}." if names else ""


def in_short(score: Score) -> str:
    """Write "1B 2C"."""
    return f"{score.bulls}B {score.cows}C"


def what_led_here(clues: Sequence[Clue]) -> str:
    """The clues, for the author of an AI that failed after them."""
    told = [f"{guess} scored {in_short(got)}" for guess, got in clues]
    return f"It happened after {listed(told)}." if told else "It happened on the first guess."
