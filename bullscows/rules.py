"""What a code is, and how a guess is scored."""

import math
import secrets
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import permutations, product
from operator import eq
from typing import NamedTuple, TypeAlias

from bullscows.text import as_meant, counted

Code: TypeAlias = str

CUSTOM = "custom"  # The name of rules that are no preset.

# Every code is held in memory, at about 200 bytes each.
MOST_CODES = 20_000_000


class InvalidCodeError(ValueError):
    """Some text is not a code. The message says why, in words fit for a player."""


class Score(NamedTuple):
    """Bulls are right symbols in the right place; cows are right symbols in another place."""

    bulls: int
    cows: int

    def __str__(self) -> str:
        return f"{counted(self.bulls, 'bull')} and {counted(self.cows, 'cow')}"


def score(secret: Code, guess: Code) -> Score:
    """Score a guess. Each symbol of the secret counts at most once."""
    if len(secret) != len(guess):
        raise InvalidCodeError(f"{secret} and {guess} differ in length.")
    bulls = sum(map(eq, secret, guess))
    unmatched = secret
    for symbol in guess:
        unmatched = unmatched.replace(symbol, "", 1)
    return Score(bulls, len(secret) - len(unmatched) - bulls)


@dataclass(frozen=True)
class Rules:
    """One variant of the game: which codes there are, and how many guesses a side gets.

    The name is only a label. Rules that differ in nothing else are equal.
    """

    symbols: str
    length: int
    repeats: bool
    turns: int = 7
    name: str = field(default=CUSTOM, compare=False)

    def __post_init__(self) -> None:
        if not self.symbols or len(set(self.symbols)) != len(self.symbols):
            raise ValueError("Rules need at least one symbol, and each symbol only once.")
        if self.length < 1 or self.turns < 1:
            raise ValueError("Rules need at least one place and one turn.")
        if not self.repeats and self.length > len(self.symbols):
            raise ValueError(f"{self.symbols} has too few symbols for {self.length} places.")

    @property
    def codes(self) -> tuple[Code, ...]:
        """Every valid code, in order, or ValueError if there are too many to hold."""
        return _codes(self.symbols, self.length, self.repeats)

    def __contains__(self, code: object) -> bool:
        return (
            isinstance(code, str)
            and len(code) == self.length
            and not code.strip(self.symbols)
            and (self.repeats or len(set(code)) == self.length)
        )

    @property
    def description(self) -> str:
        """What a code looks like: "4 different digits, 0 to 9"."""
        count = counted(self.length, self._noun if self.repeats else f"different {self._noun}")
        if len(self.symbols) > 2 and self.symbols in "0123456789":
            return f"{count}, {self.symbols[0]} to {self.symbols[-1]}"
        return f"{count}, each {' or '.join(self.symbols)}"

    @property
    def _noun(self) -> str:
        if self.symbols.isdecimal():
            return "digit"
        return "letter" if self.symbols.isalpha() else "symbol"

    @property
    def counts(self) -> range:
        """The numbers that a score's bulls or cows can be."""
        return range(self.length + 1)

    def random_code(self) -> Code:
        """A code from the system's own randomness, which no seed or guess can give away."""
        return secrets.choice(self.codes)

    def parse(self, text: str) -> Code:
        """Read a code as a person would type it, or raise InvalidCodeError."""
        code, noun = as_meant(text, self.symbols), self._noun
        if strangers := [char for char in code if char not in self.symbols]:
            reason = f"“{strangers[0]}” does not belong in a code."
            raise InvalidCodeError(f"{reason} Use {self.description}.")
        if len(code) != self.length:
            raise InvalidCodeError(
                f"That has {counted(len(code), noun)}, and a code needs {self.length}."
            )
        if not self.repeats and len(set(code)) < len(code):
            repeated = next(symbol for symbol in code if code.count(symbol) > 1)
            raise InvalidCodeError(f"The {noun} {repeated} is repeated. Use each {noun} only once.")
        return code


@lru_cache(maxsize=8)
def _codes(symbols: str, length: int, repeats: bool) -> tuple[Code, ...]:
    # Two symbols pass the limit long before 64 places, so no larger power need be worked out.
    count = len(symbols) ** min(length, 64) if repeats else math.perm(len(symbols), length)
    if count > MOST_CODES:
        raise ValueError(f"These rules have too many codes. The limit is {MOST_CODES:,}.")
    ordered = sorted(symbols)
    rows = product(ordered, repeat=length) if repeats else permutations(ordered, length)
    return tuple(map("".join, rows))


CLASSIC = Rules(symbols="0123456789", length=4, repeats=False, name="classic")
BINARY = Rules(symbols="01", length=9, repeats=True, name="binary")
THREE = Rules(symbols="0123456789", length=3, repeats=False, name="three")
FIVE = Rules(symbols="0123456789", length=5, repeats=False, turns=8, name="five")
REPEATS = Rules(symbols="123456", length=4, repeats=True, name="repeats")
PRESETS = {rules.name: rules for rules in (CLASSIC, BINARY, THREE, FIVE, REPEATS)}


def require_code(guess: Code, rules: Rules) -> None:
    """Raise InvalidCodeError unless the guess is a code just as it stands."""
    if guess not in rules:
        raise InvalidCodeError(f"{guess!r} is not a code of {rules.description}.")


def preset_name(rules: Rules) -> str:
    """The name of the preset that these rules equal, whatever they call themselves."""
    return next((name for name, preset in PRESETS.items() if preset == rules), CUSTOM)


def with_usual_turns(rules: Rules) -> Rules:
    """The preset that has these codes, if one has. A reopened log may have had more turns."""
    alike = (preset for preset in PRESETS.values() if replace(preset, turns=rules.turns) == rules)
    return next(alike, rules)


def turn_word(rules: Rules) -> str:
    """What a turn is called. Only the 0/1 game has trials."""
    return "trial" if rules == BINARY else "turn"
