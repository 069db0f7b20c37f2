"""Cuts a log into games, or one side's lists, and tells the sides apart.

Secret: 4281           a gap, with a stated secret
Ann 1234 1B 2C         a stretch of guesses...
Ben 5678 0B 1C         ...in two voices, so it is a duel
Secret: 9876           a gap, which ends that stretch
Ann 9876 4B 0C         a second stretch
"""

from collections import defaultdict
from itertools import chain, takewhile
from typing import NamedTuple

from bullscows.board import Board, Clue
from bullscows.log.marks import RulesFault, UnreadLogError, unread
from bullscows.log.mentions import Mention, mentions_in
from bullscows.rules import Code, Rules

Run = list[Mention]  # Some guesses, in order.
Fit = list[tuple[Run, Code]]  # Each side's guesses, with the secret that they are after.


def board_of(run: Run, rules: Rules) -> Board:
    """The guesses, with their scores as they are logged."""
    return Board.of(rules, (Clue(guess.code, guess.score) for guess in run))


def named_board(run: Run, rules: Rules) -> tuple[str, Board]:
    """The same, beside the words before the first guess."""
    return run[0].words.strip(), board_of(run, rules)


class Stretch(NamedTuple):
    """Guesses with no secret between them, and the codes around them that have no score."""

    guesses: Run
    voices: list[Run]  # The guesses again, grouped by the words before them.
    stated: list[Mention]  # The secrets next to it.
    stray: list[Mention]  # The other codes next to it that have no score.
    nearby: list[Mention]  # A little further too: a list may stand under its own side's secret.
    ending: str

    @property
    def wins(self) -> Run:
        """The guesses that are said to score all bulls."""
        return [guess for guess in self.guesses if guess.score.bulls == len(guess.code)]

    @property
    def is_duel(self) -> bool:
        """Two sets of words make two sides, if they have had turns alike."""
        return len(self.voices) == 2 and abs(len(self.voices[0]) - len(self.voices[1])) <= 1


def stretches_in(lines: list[str], rules: Rules) -> list[Stretch]:
    """One ends where a secret comes between guesses, or the turns are numbered afresh."""
    runs, gaps = _runs_and_gaps(mentions_in(lines, rules), rules)
    opening = set(lines[: runs[0][0].line - 1])  # Such as a menu, which may begin each game.
    last_lines = [later[0].line - 1 for later in runs[1:]] + [len(lines)]
    stretches = []
    for n, guesses in enumerate(runs):
        voices = defaultdict(list)
        for guess in guesses:
            voices[guess.voice].append(guess)
        around, nearby = gaps[n] + gaps[n + 1], list(chain(*gaps[max(0, n - 1) : n + 3]))
        stated = [code for code in around if code.is_secret and code.voice not in voices]
        stray = [code for code in around if code not in stated]
        after = (line for line in lines[guesses[-1].score_line : last_lines[n]] if line.strip("-"))
        ending = " ".join(takewhile(lambda line: line not in opening, after))
        stretches.append(Stretch(guesses, [*voices.values()], stated, stray, nearby, ending))
    return stretches


def _runs_and_gaps(mentions: list[Mention], rules: Rules) -> tuple[list[Run], list[list[Mention]]]:
    """Each run of guesses, and the codes with no score before each run and after the last."""
    runs: list[Run] = []
    gaps: list[list[Mention]] = [[]]
    has_ended = True
    for mention in mentions:
        if mention.code not in rules:
            if mention.counts or mention.is_secret:
                reason = f"{mention.code} is not a code of {rules.description}."
                raise UnreadLogError(RulesFault(mention.line, reason))
        elif not mention.counts:
            gaps[-1].append(mention)
            has_ended |= mention.is_secret
        elif has_ended or _numbers_afresh(mention, previous=runs[-1][-1]):
            runs.append([mention])
            gaps.append([])
            has_ended = False
        else:
            runs[-1].append(mention)
    if not runs:
        raise unread(0, "No guess has a score that can be read, such as “1234: 1 bull, 2 cows”.")
    return runs, gaps


def _numbers_afresh(guess: Mention, previous: Mention) -> bool:
    """In a duel both sides have a turn 1, so it takes a later turn before it."""
    return guess.turn == 1 and previous.turn > 1
