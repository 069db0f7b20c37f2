"""Finds the game that an address names: a stored one, or a puzzle or challenge not yet begun."""

from flask import abort, current_app

from bullscows.game import challenge, daily
from bullscows.storage import SavedGame
from bullscows.web.session import session, told_zone


class ClosedPuzzleError(Exception):
    """The puzzle of this date was never started, and cannot be now."""


class UnfinishedGameError(Exception):
    """The game with this id still has a secret to keep."""


def game_or_404(game_id: str) -> SavedGame:
    """The game with this id. One that is not yet begun is stored at its first move."""
    if saved := session.games.load(game_id):
        return saved
    if link := challenge.link_of(game_id):
        match = session.challenges.attempt(link)
    elif not (day := daily.day_of(game_id)):
        abort(404)
    elif daily.can_start(day, told_zone()):
        match = daily.puzzle(day, current_app.config["SECRET_KEY"])
    else:
        raise ClosedPuzzleError(day)
    return SavedGame(game_id, 1, daily.now(), match, stored=False)


def finished_game(game_id: str) -> SavedGame:
    """The game with this id, or UnfinishedGameError."""
    saved = game_or_404(game_id)
    if not saved.game.over:
        raise UnfinishedGameError(game_id)
    return saved
