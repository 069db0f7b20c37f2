"""A challenge's results."""

from typing import NamedTuple

from bullscows.board import Clue
from bullscows.game import Match
from bullscows.rules import score
from bullscows.storage import Finisher, Link
from bullscows.text import counted
from bullscows.web.shown.paging import Paging


class Standing(NamedTuple):
    """One row. The role is "you", "sender", or empty for a friend."""

    nickname: str
    role: str
    found_in: int | None
    assisted: bool
    result: str
    clues: list[Clue]


class Results(NamedTuple):
    """One page of the table."""

    match: Match
    rows: list[Standing]
    paging: Paging
    finished: int
    playing: int
    nickname: str | None  # The person's own, or None if they cannot give one.


def standings_of(match: Match, sent: Link | None, friends: list[Finisher]) -> list[Standing]:
    """A row for each of these friends, and for the sender if they played, best first."""
    rows = [_row(match, friend, "") for friend in friends]
    if match.sender and match.sender.guesses:
        sender = Finisher(match.sender, sent.nickname if sent else "", bool(sent and sent.is_mine))
        rows.insert(0, _row(match, sender, "sender"))
    return sorted(rows, key=lambda row: (not row.found_in, row.found_in or 0, row.assisted))


def _row(match: Match, finisher: Finisher, role: str) -> Standing:
    attempt, secret = finisher.attempt, match.game.maker.secret or ""
    found_in = len(attempt.guesses) if secret in attempt.guesses else None
    if found_in:
        result = counted(found_in, "guess")
    elif attempt.gave_up or len(attempt.guesses) == match.game.rules.turns:
        result = "gave up" if attempt.gave_up else "not found"
    else:
        result = f"duel over after {counted(len(attempt.guesses), 'guess')}"
    clues = [Clue(guess, score(secret, guess)) for guess in attempt.guesses]
    role = "you" if finisher.is_me else role
    return Standing(finisher.nickname, role, found_in, attempt.assisted, result, clues)
