"""How pages answer a form: an accepted POST redirects, and a rejected one is drawn again."""

from http import HTTPStatus
from typing import Any

from flask import redirect, request, url_for
from werkzeug import Response

REFUSED = HTTPStatus.UNPROCESSABLE_ENTITY


def see_other(endpoint: str, **values: Any) -> Response:
    """Redirect, so that a refresh cannot send the form again."""
    return redirect(url_for(endpoint, **values), HTTPStatus.SEE_OTHER)


def to_game(game_id: str, anchor: str | None = None) -> Response:
    """Redirect to a game's page."""
    return see_other("play.show", game_id=game_id, _anchor=anchor)


def form_status() -> HTTPStatus:
    """The status of a page with a form: drawn in answer to a POST, it is a rejection."""
    return REFUSED if request.method == "POST" else HTTPStatus.OK
