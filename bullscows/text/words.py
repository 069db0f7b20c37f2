"""Numbers, lists and names as they stand in a sentence."""

from collections.abc import Sequence

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def spelled(number: int) -> str:
    """Write a number below ten as a word, and any other in digits."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    """Write a count with its noun: "1 bull", "5,040 codes", "2 guesses"."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def percent(share: float) -> str:
    """Write a share with enough decimals that "almost" never reads as "never" or "always"."""
    margin = round(min(share, 1 - share), 9)
    decimals = 0 if margin <= 0 or margin >= 0.05 else 1 if margin >= 0.002 else 2
    return f"{abs(share):.{decimals}%}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    """Write a list: "a", "a and b", "a, b and c"."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else words[0]


def whose(name: str) -> str:
    """Write "Ann's", but "Your"."""
    return {"you": "Your", "i": "My"}.get(name.casefold(), f"{name}'s")


def wins(name: str) -> str:
    """Write "Ann wins", but "You win"."""
    return f"{name} win" if name.casefold() in ("you", "i", "we") else f"{name} wins"
