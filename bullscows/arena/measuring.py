"""Plays one AI against secrets, in this process."""

import inspect
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple, TypeAlias

from bullscows.board import Board, Clue, CodeSet
from bullscows.chance import shuffled
from bullscows.players import Computer
from bullscows.rules import CLASSIC, Code, InvalidCodeError, Rules, Score, score
from bullscows.text import listed

MOST_GUESSES = 50
_GAMES_CHECKED = 2  # Each may take a heavy AI half as long as its whole walk.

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
        games = short_cut(type(player), make, rules, player.seed)
        games = games or list(whole_games(make, rules, every_secret(rules, player.seed)))
    finally:
        random.setstate(callers_luck)
    return {game.secret: game.needed for game in sorted(games)}


def maker_of(ai: type[Computer]) -> MakeAI:
    """Makes objects of this class, whose `__init__` may or may not take a seed."""
    takes_seed = "seed" in inspect.signature(ai).parameters

    def make(seed: int) -> Computer:
        player = ai.__new__(ai)
        vars(player)["seed"] = seed  # First, since __init__ may use it.
        ai.__init__(player, **({"seed": seed} if takes_seed else {}))
        return player

    return make


def _maker_like(player: Computer) -> MakeAI:
    """A player with settings of its own is copied. Any other is made anew, as by the command."""
    make = maker_of(type(player))
    with suppress(TypeError, ValueError):  # It needs arguments, or cannot be compared.
        if make(player.seed) == player:
            return make
    try:
        deepcopy(player)
    except TypeError:
        return make
    return lambda _seed: deepcopy(player)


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
    ai: type[Computer],
    make: MakeAI,
    rules: Rules,
    seed: int,
    count_game: Callable[[], None] = lambda: None,
) -> list[Played] | None:
    """The games of every secret by way of `_walk`, or None if they may not be the true ones."""
    games: list[Played] = []
    try:
        untouched = _kept_outside(ai)
        for game in _walk(make(seed), Board(rules), Board(rules).candidates):
            games.append(game)
            count_game()
            if len(games) in (1, len(rules.codes)) and _kept_outside(ai) != untouched:
                return None
        for walked in sorted(games, key=lambda game: len(game.guesses))[-_GAMES_CHECKED:]:
            if list(whole_games(make, rules, [(seed, walked.secret)])) != [walked]:
                return None
            count_game()
    except (Exception, SystemExit):  # If the fault is the AI's own, a whole game will show it.
        return None
    return games


def _kept_outside(ai: type[Computer]) -> str:
    """What a copy of an AI leaves out: `random`, its class, its globals and its defaults."""

    def values_in(names: Mapping[str, object]) -> list[object]:
        return [value for name, value in names.items() if not name.startswith("__")]

    held = [ai.__init__, *ai.__mro__, *values_in(getattr(ai.options, "__globals__", {}))]
    held += [value for holder in held for value in values_in(getattr(holder, "__dict__", {}))]
    return repr([random.getstate(), held, [getattr(f, "__defaults__", None) for f in held]])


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
