"""Reads a log's text into a transcript: lines to tokens, then tokens to sides."""

import re

from bullscows.log.claims import claims_in
from bullscows.log.faults import unread
from bullscows.log.guesses import guesses_in
from bullscows.log.names import who_in
from bullscows.log.sides import sides_of
from bullscows.log.tokens import CodeToken, ScoreToken, tokens_of
from bullscows.log.transcript import Guess, LoggedSide, Secret, Transcript, misses
from bullscows.log.writer import EQUAL_TURNS
from bullscows.rules import CLASSIC, CUSTOM, PRESETS, Rules
from bullscows.text import lines_of

MOST_CHARACTERS = 30_000
_MOST_FACTS = 100

_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}[A-Za-z]")
_REVEALING = re.compile(r"(?<!guess )\b(?:is|was)\W*+$", re.I)
_LABEL_END = re.compile(r"(?:[:=]|\b(?:is|was|number))[^\w:=]*+$", re.I)


def transcript_of(text: str) -> Transcript:
    """What a log says, or UnreadLogError."""
    lines = _numbered_lines(text)
    rules, equal_turns = _rules_in(lines)
    tokens = tokens_of(lines, rules)
    scores = [token for token in tokens if isinstance(token, ScoreToken)]
    if not scores and _is_guess_file(lines, rules):
        raise unread(0, "That is a guess file, not a log. To play it, choose File in a duel.")
    codes = [token for token in tokens if isinstance(token, CodeToken)]
    secrets = [Secret(token.line, token.words, token.code) for token in codes if token.is_secret]
    if len(secrets) + len(scores) > _MOST_FACTS:
        raise unread(0, f"It has over {_MOST_FACTS} secrets and scores: too many for one game.")
    guesses = _without_encore(guesses_in(tokens, rules), rules)
    _refuse_second_game(guesses, secrets, rules)
    first, second = sides = sides_of(guesses, secrets, rules)
    others = [token for token in codes if token.digits in rules and not token.is_secret]
    if len(secrets) < (2 if first.secrets else 1):
        _refuse_unnamed_secret(others, guesses, sides)
    end = guesses[-1].line
    claims = claims_in({number: line for number, line in lines.items() if number >= end}, sides)
    stray_line = next((token.line for token in others if token.line > end), 0)
    return Transcript(rules, equal_turns, first, second, list(claims), stray_line)


def _numbered_lines(text: str) -> dict[int, str]:
    """The lines that are not blank, by their numbers."""
    if len(text) > MOST_CHARACTERS:
        raise unread(0, f"It has over {MOST_CHARACTERS:,} characters: too many for one game.")
    lines = lines_of(_COLOUR.sub("", text).replace("’", "'"))
    return {number: " ".join(line.split()) for number, line in enumerate(lines, 1) if line}


def _rules_in(lines: dict[int, str]) -> tuple[Rules, bool]:
    """The preset that a `Rules:` line in our own words names, and whether turns are equal."""
    for number, line in lines.items():
        label, _, rest = line.lower().partition(":")
        words = [word.strip() for word in rest.split(",")]
        if label == "rules" and CUSTOM in words:
            raise unread(number, "It was played under custom rules, which a log does not record.")
        if label == "rules" and set(words) <= {*PRESETS, EQUAL_TURNS}:
            return next((PRESETS[w] for w in words if w in PRESETS), CLASSIC), EQUAL_TURNS in words
    return CLASSIC, False


def _is_guess_file(lines: dict[int, str], rules: Rules) -> bool:
    return sum(line in rules for line in lines.values()) > len(lines) / 2


def _without_encore(guesses: list[Guess], rules: Rules) -> list[Guess]:
    """Closing words may tell the winning guess again, score and all."""
    *earlier, last = guesses
    same = [guess for guess in earlier if (guess.code, guess.score) == (last.code, last.score)]
    if not same or last.score.bulls != rules.length:
        return guesses
    who = who_in(last.words)
    is_other_side = all(who != who_in(guess.words) for guess in same)
    is_a_side = len(earlier) == 1 or any(who == who_in(guess.words) for guess in earlier)
    return guesses if is_other_side and is_a_side else earlier  # Both may have the same secret.


def _refuse_second_game(guesses: list[Guess], secrets: list[Secret], rules: Rules) -> None:
    """Play after the end may be a new game, unless it is plainly for the same secret."""
    seats = min(2, len({who_in(guess.words) for guess in guesses}))
    whole = guesses[: rules.turns * seats]
    end = next((guess for guess in whole if guess.score.bulls == rules.length), whole[-1])
    later = [guess for guess in guesses if guess.line > end.line]
    if len(later) < max(seats, 2 if len(secrets) > 1 else 1):  # It may be the other side's reply.
        return
    told_again = any(end.line < secret.line <= later[-1].line for secret in secrets)
    told_first = any(secret.line <= guesses[0].line for secret in secrets)
    if told_again or (end.score.bulls == rules.length and not told_first):
        raise unread(later[0].line, "A second game starts here. Put each in a file of its own.")


def _refuse_unnamed_secret(
    codes: list[CodeToken], guesses: list[Guess], sides: list[LoggedSide]
) -> None:
    """In "The number was 4281", the code may be a secret that shows the scores to be wrong."""
    guessed, start, end = {guess.code for guess in guesses}, guesses[0].line, guesses[-1].line
    labelled = [token for token in codes if token.line < start and _LABEL_END.search(token.words)]
    aside = {token.code: token for token in [*labelled, *(t for t in codes if t.line > end)]}
    for token in aside.values():
        fits = any(side.guesses and not misses(side.guesses, token.code) for side in sides)
        is_revealed = token.line > end and _REVEALING.search(token.words)
        if (is_revealed or token.code not in guessed) and not fits:
            reason = f"{token.code} may be a secret, but is not called one."
            raise unread(token.line, f"{reason} A line such as “The secret was 4568” would do.")
