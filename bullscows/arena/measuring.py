"""Plays one AI against secrets, in this process."""

import inspect
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from time import perf_counter
from typing import NamedTuple, TypeAlias

from bullscows.board import Board, Clue, CodeSet
from bullscows.chance import shuffled
from bullscows.players import Computer
from bullscows.rules import CLASSIC, Code, InvalidCodeError, Rules, Score, score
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
    has_settings = inspect.signature(type(player)).parameters.keys() - {"seed"}
    make = (lambda _: deepcopy(player)) if has_settings else maker_of(type(player))
    callers_luck = random.getstate()
    try:
        games = short_cut(make, rules, player.seed)
        games = games or list(whole_games(make, rules, every_secret(rules, player.seed)))
    finally:
        random.setstate(callers_luck)
    return {game.secret: game.needed for game in sorted(games)}


def maker_of(ai: type[Computer]) -> MakeAI:
    """Makes objects of this class, whose `__init__` may or may not take a seed, or keep it."""
    parameters = inspect.signature(ai).parameters

    def make(seed: int) -> Computer:
        player = ai(seed=seed) if "seed" in parameters else ai()
        vars(player)["seed"] = seed
        return player

    return make


def every_secret(rules: Rules, seed: int) -> list[Deal]:
    """The secrets are shuffled, so that one game says nothing of the next."""
    return [(seed, secret) for secret in shuffled(rules.codes, seed)]


def whole_games(
    make: MakeAI, rules: Rules, deals: Iterable[Deal], most: int = MOST_GUESSES
) -> Iterator[Played]:
    """The true games: one after another, each by a new object."""
    for seed, secret in deals:
        random.seed(f"{seed} {secret}")
        player, board = make(seed), Board(rules)
        while not board.solved and board.turn <= most:
            guess = _ask(player, board)
            board = board.after(guess, score(secret, guess))
        yield Played(secret, board.guesses)


def short_cut(
    make: MakeAI, rules: Rules, seed: int, count_game: Callable[[], None] = lambda: None
) -> list[Played] | None:
    """The games of every secret by way of `_walk`, or None if they may not be the true ones.

    A copy of the AI leaves out the `random` module, and what it keeps in a global or on its class.
    """
    luck, start = random.getstate(), perf_counter()
    games: list[Played] = []
    try:
        for game in _walk(make(seed), Board(rules), Board(rules).candidates):
            games.append(game)
            count_game()
            if len(games) in (1, len(rules.codes)) and random.getstate() != luck:
                return None
        # Play the longest games again, whole: two, and more for a tenth of the walk's time.
        until = perf_counter() + (perf_counter() - start) / 10
        longest = sorted(games, key=lambda game: -len(game.guesses))
        again = whole_games(make, rules, ((seed, game.secret) for game in longest))
        for checked, (walked, whole) in enumerate(zip(longest, again, strict=True), 1):
            count_game()
            if walked != whole:
                return None
            if checked >= 2 and perf_counter() > until:
                break
    except (Exception, SystemExit):  # If the fault is the AI's own, a whole game will show it.
        return None
    return games


def _walk(player: Computer, board: Board, secrets: CodeSet) -> Iterator[Played]:
    """Secrets that have given the same scores so far get the same guess, so it is asked once."""
    guess = _ask(player, board)
    guesses = (*board.guesses, guess)
    for got, part in secrets.split(guess).items():
        if got.bulls == board.rules.length or board.turn == MOST_GUESSES:
            yield from (Played(secret, guesses) for secret in part)
        else:
            yield from _walk(deepcopy(player), board.after(guess, got), part)


def _ask(player: Computer, board: Board) -> Code:
    try:
        if (guess := player.guess(board)) not in board.rules:
            raise InvalidCodeError(
                f"{player.name} guessed {guess!r} on turn {board.turn}, which is no code. "
                f"A code is a string, in quotes, of {board.rules.description}."
            )
    except (Exception, SystemExit) as error:
        error.add_note(what_led_here(board.clues))
        raise
    return str(guess)


def in_short(score: Score) -> str:
    """Write "1B 2C"."""
    return f"{score.bulls}B {score.cows}C"


def what_led_here(clues: Sequence[Clue]) -> str:
    """The clues, for the author of an AI that failed after them."""
    told = [f"{guess} scored {in_short(got)}" for guess, got in clues]
    return f"It happened after {listed(told)}." if told else "It happened on the first guess."
