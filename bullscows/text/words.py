"""Small matters of reading and writing text."""

import unicodedata

# Marks and fillers that show nothing, yet are in neither of Unicode's control categories.
_BLANK_MARKS = frozenset(map(chr, [0x034F, 0x115F, 0x1160, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)]))


def visible(text: str) -> str:
    """Drop the invisible characters that come along with pasted text. Spaces stay."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(char for char in text if char.isspace() or not _is_invisible(char))


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf") or char in _BLANK_MARKS


def counted(number: int, noun: str) -> str:
    """Write a count with its noun: "1 bull", "5,040 codes", "2 guesses"."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def percent(share: float) -> str:
    """Write a share with enough decimals that "almost" never reads as "never" or "always"."""
    margin = round(min(share, 1 - share), 9)
    decimals = 0 if margin <= 0 or margin >= 0.05 else 1 if margin >= 0.002 else 2
    return f"{abs(share):.{decimals}%}"
