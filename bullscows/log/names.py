"""Whom some words of a log speak of: "Round 2 - Bot's guess" speaks of Bot."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from bullscows.log.scores import FLAGS

# The words that tell one side from another, in lower case: {"player", "2"}.
Who: TypeAlias = frozenset[str]

YOU = Who({"you"})
_TURN_NUMBER = r"""
    (?P<turn>\d\d?) (?: \s?(?:/|of)\s? \d\d? )?                     # 2, or 2 of 7
    (?! \d | [\s-]? (?:[a-z]++\s)? (?:left|remain|digit|bit) )  # But not "3 guesses left"
"""
TURN = re.compile(
    rf"""
    (?: \b (?:turn|round|trial|attempt|guess|try|move|step) (?:\snumber)? [\s:=\#]{{0,3}}  # Turn 2
      | \b (?: r | no\.\s? )      # R2, No. 2
      | (?<!\d) (?= \d\d? /\d )   # 2/7
    ) {_TURN_NUMBER}
    """,
    FLAGS,
)
LEADING_TURN = re.compile(rf"^ \W{{0,3}} {_TURN_NUMBER}", FLAGS)  # 2) at the start of a line
_PROMPTS = {"enter", "type", "input", "please", "make", "what"}
_FILLER = re.compile(
    r"""
    guess(?:es|ed|ing)? | try | trie[sd] | play(?:s|ed) | entered | scor(?:ed|ing) | got
    | turn | round | attempts? | trial | move | next | last | again | left
    | first | second | third | fourth | fifth | sixth | seventh
    | secret | code | answer | number | digits? | hidden | info
    | an | the | is | was | has | of | with | and
    """,
    re.VERBOSE,
)
_PRONOUNS = {"your": "You", "my": "I", "me": "I"}
_PUNCTUATION = re.compile(r"'s\b | [_,;:=|│()\[\]{}]", FLAGS)
_LABEL = re.compile(r"player \W? [:=] (?= \W*+ [a-z] )", FLAGS)  # In "Player: Ann"
_WORD_AND_NUMBER = re.compile(r"(\S+) (?: \s \#? (\d\d?) (?![\w/-]) )?", re.VERBOSE)  # Player 2
_LONGEST_NAME = 60


def who_in(text: str) -> Who:
    """Whom the text speaks of. It is empty if the text names nobody."""
    return Who(re.findall(r"[^\W\d]+|\d+", " ".join(_naming_words(text)).casefold())) - {"the"}


def name_in(text: str) -> str:
    """The name to show for whom the text speaks of. A prompt is no name."""
    text = re.split(rf"(?i)\b(?:{'|'.join(_PROMPTS)})\b", text)[0]
    return " ".join(_naming_words(text))[:_LONGEST_NAME] if who_in(text) else ""


def side_named(who: Who, sides: Sequence[Who]) -> int | None:
    """Which of two sides is meant, if just one is. Only what differs between them counts."""
    first, second = sides
    if who and first != second and who in sides:
        return sides.index(who)
    matches = [bool(who & (first - second)), bool(who & (second - first))]
    return matches.index(True) if sum(matches) == 1 else None


def humanity(who: Who) -> int:
    """1 for the person at the keyboard, -1 for the program, and 0 if the words do not say."""
    if who & {"i", "computer", "ai", "bot", "cpu"}:
        return -1
    return 1 if who & {"you", "player", "human", "user"} else 0


def _naming_words(text: str) -> list[str]:
    """A number is kept only after a name or a secret: "Player 2", "Secret 2"."""
    for noise in LEADING_TURN, TURN, _LABEL, _PUNCTUATION:
        text = noise.sub(" | ", text)
    kept = []
    for word, number in _WORD_AND_NUMBER.findall(text):
        word = word.strip("'\"*-.!?")
        letters = "".join(filter(str.isalpha, word)).casefold()
        is_filler = word == "a" or letters in _PROMPTS or _FILLER.fullmatch(letters)
        if word == "The" or (letters and not is_filler and not word[0].isdigit()):
            kept += [_PRONOUNS.get(letters, word), number]
        elif letters in ("secret", "code"):
            kept.append(number)
    return list(filter(None, kept))
