"""A challenge's table of results."""

from typing import NamedTuple

from bullscows.board import Clue
from bullscows.game import Attempt, Match
from bullscows.rules import Rules, score
from bullscows.storage import Finisher, Link
from bullscows.text import counted
from bullscows.web.forms.nickname import NicknameForm
from bullscows.web.paging import Paging
from bullscows.web.session import session

ROWS_ON_A_PAGE = 50


class Standing(NamedTuple):
    """One row. The role is "you", "sender", or empty for a friend."""

    nickname: str
    role: str
    found_in: int | None
    assisted: bool
    result: str
    clues: list[Clue]


class Standings(NamedTuple):
    """The rows, best first. A link that has been pruned takes no more names."""

    link: str
    rules: Rules
    rows: list[Standing]
    paging: Paging
    playing: int
    form: NicknameForm | None


def standings_of(match: Match, sent: Link | None) -> Standings:
    """One page of a link's results. The sender's row and one's own are on every page."""
    assert match.link is not None
    finished, playing = session.challenges.turnout(match.link)
    paging = Paging.asked_for("page", finished, ROWS_ON_A_PAGE)
    finishers = session.challenges.finishers(match.link, paging.size, paging.offset)
    rows = [_row(match, friend, "") for friend in finishers]
    sender = Finisher(
        match.sender or Attempt(), sent.nickname if sent else "", bool(sent and sent.is_mine)
    )
    if sender.attempt.guesses:
        rows.insert(0, _row(match, sender, "sender"))
    rows.sort(key=lambda row: (not row.found_in, row.found_in or 0, row.assisted))
    me = next((one for one in (sender, *finishers) if one.is_me), None)
    form = NicknameForm(formdata=None, nickname=me.nickname) if sent and me else None
    return Standings(match.link, match.game.rules, rows, paging, playing, form)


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
