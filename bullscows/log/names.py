"""Whom some words of a log speak of: "Round 2 - Bot's guess" speaks of Bot."""

import re
from collections.abc import Sequence
from typing import TypeAlias

# The words that tell one side from another, in lower case: {"player", "2"}.
Who: TypeAlias = frozenset[str]

_PROMPT = re.compile(r"\b(?:enter|type|input|please|make|take|what)\b", re.I)
_SECRET = re.compile("secrets?|codes?|answer")
_FILLER = re.compile(
    f"{_PROMPT.pattern}|{_SECRET.pattern}|guess(e[ds]|ing)?|tr(y|ies|ied)|play(s|ed)|again|next"
    "|turn|round|attempt|trial|move|step|no|number|digits?|scor(e|ed|ing)|got|result|info|debug"
    "|the|an|is|was|were|has|have|of|for|by|with|and|hidden|correct|chose|sorry|congratulations"
    "|game|over|entered|it|final"
)
_ORDINAL = "(?:first|second|third|fourth|fifth|sixth|seventh|last) (?=guess|try|attempt)"
_PUNCTUATION = re.compile(rf"{_ORDINAL}|'s\b|player\W?[:=](?=\W*[a-z])|[_,;:=|│()\[\]{{}}]", re.I)
_WORD_AND_NUMBER = re.compile(r"(\S+)(?: #?(\d\d?)(?![\w/]))?")
_PRONOUNS = {"your": "You", "yours": "You", "my": "I", "mine": "I", "me": "I"}
_PEOPLE, _MACHINES = {"you", "player", "human", "user"}, {"i", "computer", "ai", "bot", "cpu"}
_LONGEST_NAME = 60
LONGEST_WORDS = 200  # Of a longer sentence, only the end is read.


def who_in(text: str) -> Who:
    """Whom the text speaks of. It is empty if the text names nobody."""
    words = " ".join(_naming_words(text[-LONGEST_WORDS:])).casefold()
    return frozenset(re.findall(r"[^\W\d]+|\d+", words)) - {"the"}


def name_in(text: str) -> str:
    """The name to show for whom the text speaks of. "Enter your guess" has none."""
    text = _PROMPT.split(text)[0]
    return " ".join(_naming_words(text))[:_LONGEST_NAME] if who_in(text) else ""


def side_named(who: Who, sides: Sequence[Who]) -> int | None:
    """Which of two sides is meant, if just one is. Only what differs between them counts."""
    first, second = sides
    if who and first != second and who in sides:
        return sides.index(who)
    matches = [bool(who & (first - second)), bool(who & (second - first))]
    return matches.index(True) if sum(matches) == 1 else None


def is_owned(text: str) -> bool:
    """Whether it says plainly whose something is: "Ann's code", "your code"."""
    return bool(re.search(r"'s\b|\b(?:my|your|of)\b", text, re.I))


def humanity(who: Who) -> int:
    """1 for the person at the keyboard, -1 for the program, and 0 if the words do not say."""
    return -1 if who & _MACHINES else 1 if who & _PEOPLE else 0


def _naming_words(text: str) -> list[str]:
    """A number is kept after a name ("Player 2") or a secret ("Secret 2"). Others count turns."""
    kept = []
    for word, number in _WORD_AND_NUMBER.findall(_PUNCTUATION.sub(" | ", text)):
        word = word.strip("'\"*-.!?")
        letters = "".join(filter(str.isalpha, word)).casefold()
        is_filler = word == "a" or (_FILLER.fullmatch(letters) and word != "The")
        if letters and not is_filler and not word[0].isdigit():
            kept += [_PRONOUNS.get(letters, word), number]
        elif _SECRET.fullmatch(letters):
            kept.append(number)
    return list(filter(None, kept))
