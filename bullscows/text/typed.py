"""A code as people type it: with spaces, commas or dashes, or in the digits of another script."""

import unicodedata

from bullscows.text.lines import visible

# What may stand between the digits of a typed code. A dash at either end is a minus sign.
DASHES = "-‐‑‒–—−－ー"
COMMAS = ",，、"


def as_meant(text: str, symbols: str) -> str:
    """What was meant: "０-1 2,3" gives "0123". These symbols are always taken as they are."""
    typed = [c for c in visible(text) if c in symbols or not (c.isspace() or c in COMMAS)]
    return "".join(
        char if char in symbols else _plain_digit(char)
        for place, char in enumerate(typed, 1)
        if char in symbols or char not in DASHES or place in (1, len(typed))
    )


def _plain_digit(char: str) -> str:
    # Unlike isdigit and NFKC, decimal takes the digits of every script and leaves out ².
    return str(unicodedata.decimal(char, char))
