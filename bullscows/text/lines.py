"""Text as a person sees it: in lines, and without the characters that show nothing."""

import re
import unicodedata

JOINERS = "\u200c\u200d"  # Persian names and emoji need these two invisible characters.

# Marks and fillers that show nothing, yet are in neither of Unicode's control categories.
_BLANK_MARKS = frozenset(map(chr, [0x034F, 0x115F, 0x1160, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)]))
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\v\x85\u2028\u2029]")
_HALF_A_LETTER = re.compile("[\x01-\x08]")


class UnusableFileError(ValueError):
    """A file cannot be used at all. The message says why, in words fit for a player."""


def visible(text: str) -> str:
    """Drop the invisible characters that come along with pasted text. Spaces stay."""
    return text.translate({ord(char): None for char in set(text) if _is_invisible(char)})


def _is_invisible(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cf")
    return (is_control and not char.isspace()) or char in _BLANK_MARKS


def lines_of(text: str) -> list[str]:
    """A file's lines, trimmed, or UnusableFileError if all are blank."""
    # UTF-16 without a mark has a zero beside each ASCII character, so it comes right once
    # invisible characters are gone. But its Cyrillic а is "0\x04", and must not pass for a digit.
    if "\0" in text:
        text = _HALF_A_LETTER.sub("\ufffd", text)
    lines = [line.strip() for line in _LINE_END.split(visible(text))]
    if not any(lines):
        raise UnusableFileError("That file is empty.")
    return lines
