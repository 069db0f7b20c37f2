"""Reading and writing text.

`decoding` is left out here: it loads a library, and only the web app and the commands need it.
"""

from bullscows.text.lines import JOINERS, UnusableFileError, lines_of, visible
from bullscows.text.typed import COMMAS, DASHES, as_meant
from bullscows.text.words import counted, listed, percent, spelled, whose, wins

__all__ = [
    "COMMAS",
    "DASHES",
    "JOINERS",
    "UnusableFileError",
    "as_meant",
    "counted",
    "lines_of",
    "listed",
    "percent",
    "spelled",
    "visible",
    "whose",
    "wins",
]
