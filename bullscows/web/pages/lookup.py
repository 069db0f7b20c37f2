"""Finds the game that an address names: a stored one, or a puzzle or challenge not yet begun."""

import re

from flask import abort, current_app, request

from bullscows.game import Origin, challenge, daily
from bullscows.storage import Link, SavedGame
from bullscows.web.pages.responses import see_other
from bullscows.web.session import session, today, zone


class ClosedPuzzleError(Exception):
    """The puzzle of this date was never started, and cannot be now."""


class UnknownChallengeError(Exception):
    """No challenge has this link."""


class UnfinishedGameError(Exception):
    """The game with this id still has a secret to keep."""


def game_or_404(game_id: str) -> SavedGame:
    """The game with this id. One that is not yet begun is stored at its first move."""
    if saved := session.games.load(game_id):
        return saved
    if (link := challenge.link_of(game_id)) is not None:
        sent = link_or_404(link)
        if sent.is_mine:
            abort(see_other("challenge.follow", link=link))
        match = sent.match
    elif not (day := daily.day_of(game_id)):
        abort(404)
    elif daily.can_start(day, zone()):
        match = daily.puzzle(day, current_app.config["SECRET_KEY"])
    elif day in daily.past_days(today()):
        match = daily.puzzle(day, current_app.config["SECRET_KEY"], Origin.PAST)
    elif day > today() and request.method != "POST":
        abort(see_other("daily.show"))
    else:
        raise ClosedPuzzleError
    return SavedGame(game_id, 1, daily.now(), match, stored=False)


def link_or_404(link: str) -> Link:
    """The challenge with this link."""
    if not (sent := session.challenges.load(link)):
        raise UnknownChallengeError(link)
    return sent


def link_in(copied: str) -> str:
    """A challenge's link, even in capitals or with a message's punctuation after it."""
    found = re.fullmatch(rf"([a-z]{{{challenge.LINK_LETTERS}}})\W*", copied.lower())
    return found[1] if found else ""


def finished_game(game_id: str) -> SavedGame:
    """The game with this id, or UnfinishedGameError."""
    saved = game_or_404(game_id)
    if not saved.game.over:
        raise UnfinishedGameError(game_id)
    return saved
