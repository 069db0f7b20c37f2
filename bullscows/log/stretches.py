"""Cuts a log into games, or one side's lists, and tells the sides apart."""

from collections import defaultdict
from itertools import chain, takewhile
from typing import NamedTuple

from bullscows.log.marks import unread
from bullscows.log.mentions import Mention, mentions_in
from bullscows.rules import Rules

Run = list[Mention]  # Some guesses, in order.


class Stretch(NamedTuple):
    """Guesses with no secret between them, and the codes around them that have no score."""

    guesses: Run
    voices: list[Run]  # The guesses again, grouped by the words before them.
    stated: list[Mention]  # The secrets next to it.
    stray: list[Mention]  # The other codes next to it that have no score.
    nearby: list[Mention]  # A little further too: a list may stand under its own side's secret.
    ending: str

    @property
    def is_duel(self) -> bool:
        """Two sets of words make two sides, if they have had turns alike."""
        return len(self.voices) == 2 and abs(len(self.voices[0]) - len(self.voices[1])) <= 1


def stretches_in(lines: list[str], rules: Rules) -> list[Stretch]:
    """One ends where a secret comes between guesses, or the turns are numbered afresh."""
    lists: list[Run] = []
    gaps: list[list[Mention]] = [[]]  # The unscored codes before each list, and after the last.
    has_ended = True
    for mention in mentions_in(lines, rules):
        if mention.code not in rules:
            if mention.counts or mention.is_secret:
                raise unread(mention.line, f"{mention.code} is no code. Does it need --rules?")
        elif not mention.counts:
            gaps[-1].append(mention)
            has_ended |= mention.is_secret
        elif has_ended or mention.turn == 1 < lists[-1][-1].turn:
            lists.append([mention])
            gaps.append([])
            has_ended = False
        else:
            lists[-1].append(mention)
    if not lists:
        raise unread(0, "No guess has a score that can be read, such as “1234: 1 bull, 2 cows”.")
    opening = set(lines[: lists[0][0].line - 1])
    ends, stretches = [later[0].line - 1 for later in lists[1:]] + [len(lines)], []
    for n, guesses in enumerate(lists):
        voices = defaultdict(list)
        for guess in guesses:
            voices[guess.who].append(guess)
        around, nearby = gaps[n] + gaps[n + 1], list(chain(*gaps[max(0, n - 1) : n + 3]))
        stated = [m for m in around if m.is_secret and m.who not in voices]
        stray = [m for m in around if m not in stated]
        closing = (line for line in lines[guesses[-1].score_line : ends[n]] if line.strip("-"))
        ending = " ".join(takewhile(lambda line: line not in opening, closing))
        stretches.append(Stretch(guesses, [*voices.values()], stated, stray, nearby, ending))
    return stretches
