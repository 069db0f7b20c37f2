"""Step 2: which codes are guesses, and with what scores."""

import re
from itertools import groupby
from statistics import mode

from bullscows.log.faults import unread
from bullscows.log.tokens import CodeToken, ScoreToken, Token
from bullscows.log.transcript import Guess
from bullscows.rules import Rules, Score

_EXAMPLE = "A line such as “Ann guessed 1234: 1 bull, 2 cows” would do."
_CALLED_A_GUESS = re.compile(r"(?:guess(?:e[ds])?|trie[ds])\W*+$", re.I)


def guesses_in(tokens: list[Token], rules: Rules) -> list[Guess]:
    """The log's guesses in order, or UnreadLogError."""
    codes = [token for token in tokens if isinstance(token, CodeToken)]
    scored = _scored([t for t in tokens if isinstance(t, ScoreToken) or not t.is_secret], rules)
    if not scored:
        raise unread(0, f"No guess has a score that can be read. {_EXAMPLE}")
    lengths = [len(token.digits) for token, _ in scored]
    if mode(lengths) > rules.length or rules.length not in lengths:
        reason = f"Its guesses do not have {rules.length} digits."
        raise unread(0, f"{reason} Other rules need a line such as “Rules: three”.")
    guesses = [Guess(t.line, t.words, t.code, _score(got), got.line) for t, got in scored]
    secrets, wins = {token.code for token in codes if token.is_secret}, {}
    for token in _unscored(codes, guesses, rules):
        if token.code not in secrets:
            raise unread(
                token.line, f"{token.code} looks like a guess, but has no score. {_EXAMPLE}"
            )
        wins[token.code] = Guess(token.line, token.words, token.code, Score(rules.length, 0), 0)
    return sorted([*guesses, *wins.values()], key=lambda guess: guess.line)


def wording(words: str) -> str:
    """The words without their numbers, which change from turn to turn."""
    return " ".join(re.sub(r"\d\w*|\|", " ", words).casefold().split())


def _scored(tokens: list[Token], rules: Rules) -> list[tuple[CodeToken, ScoreToken]]:
    """A score takes the last code before it. Two scores together take the last two."""
    scored: list[tuple[CodeToken, ScoreToken]] = []
    waiting: list[CodeToken] = []
    for _, group in groupby(tokens, type):
        run = list(group)
        scores = [token for token in run if isinstance(token, ScoreToken)]
        scored += zip(waiting[-len(scores) :], scores, strict=False)
        for spare in scores[len(waiting) :]:
            # "4 bulls" may explain the game before it starts, or cheer its end.
            talk = [spare, scored[-1][1]] if scored else [spare]
            if any(token.counts.get("bulls") != rules.length for token in talk):
                reason = f"This score has no guess of {rules.description}: not words or letters."
                raise unread(spare.line, f"{reason} {_EXAMPLE}")
        waiting = [token for token in run if isinstance(token, CodeToken)]
    return scored


def _score(token: ScoreToken) -> Score:
    bulls, cows = token.counts.get("bulls", 0), token.counts.get("cows", 0)
    if bulls is None or cows is None:
        raise unread(
            token.line, f"Bulls and cows do not each have a small whole number here. {_EXAMPLE}"
        )
    return Score(bulls, cows)


def _unscored(codes: list[CodeToken], guesses: list[Guess], rules: Rules) -> list[CodeToken]:
    """The valid codes that may well be guesses, but are neither scored nor echoed."""
    scored, wordings = {guess.code for guess in guesses}, {wording(g.words) for g in guesses}
    open_lines = {guess.line for guess in guesses if not _CALLED_A_GUESS.search(guess.words)}
    return [
        token
        for token in codes
        if token.code in rules and token.code not in scored and not token.is_secret
        if wording(token.words) in wordings
        or _CALLED_A_GUESS.search(token.words)
        or token.line in open_lines
    ]
