"""Every failure gets a page that says what happened and leads back to play."""

from flask import Flask, Response, current_app, make_response, render_template, url_for
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from bullscows.game.daily import PAST_DAYS
from bullscows.storage import DatabaseError, UnreadableGameError
from bullscows.text.decoding import MAX_FILE_MB
from bullscows.web.identity import SIGNED_OUT_ELSEWHERE
from bullscows.web.pages.lookup import ClosedPuzzleError, UnfinishedGameError, UnknownChallengeError
from bullscows.web.safety import MAX_FORM_KB
from bullscows.web.session import session

_EXPLANATIONS = {
    400: ("That request made no sense", "Nothing was changed. Go back, reload and try again."),
    404: (
        "Nothing here",
        "There is no such page or game. A game opens only in the browser that started it, "
        "or one that is signed in to its history, and it must allow cookies.",
    ),
    405: ("That page cannot do that", "Nothing was changed. Use the buttons on the game's pages."),
    413: (
        "That is too big",
        f"A file can be up to {MAX_FILE_MB} MB, and any other form up to {MAX_FORM_KB} KB. "
        "Nothing was changed. Go back and send something smaller.",
    ),
    415: ("That was not a form", "Nothing was changed. Send form fields, not JSON."),
    500: ("Something broke", "The fault is ours. Every move that you have seen is saved."),
}


def register_error_pages(app: Flask) -> None:
    """Replace the stock error pages with ours."""
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(CSRFError, _foreign_form)
    app.register_error_handler(UnknownChallengeError, _unknown_challenge)
    app.register_error_handler(ClosedPuzzleError, _closed_puzzle)
    app.register_error_handler(UnfinishedGameError, _not_over)
    app.register_error_handler(UnreadableGameError, _unreadable_game)
    app.register_error_handler(DatabaseError, _database_down)


def _page(
    status: int, title: str, explanation: str, onward: tuple[str, str] | None = None
) -> Response:
    """An error page. Onward is the text and address of the best way on, if there is one."""
    page = render_template(
        "error.html", status=status, title=title, explanation=explanation, onward=onward
    )
    return make_response(page, status)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    response = _page(status, *_EXPLANATIONS.get(status, (error.name, error.description or "")))
    response.headers.update(error.get_headers())
    return response


def _not_over(error: UnfinishedGameError) -> Response:
    explanation = "Its log and review would give the secret away. Finish it first."
    game = url_for("play.show", game_id=error.args[0])
    return _page(409, "The game is not over", explanation, ("Back to the game", game))


def _closed_puzzle(_error: ClosedPuzzleError) -> Response:
    explanation = f"Only today’s puzzle and those of the past {PAST_DAYS} days can be started."
    return _page(
        404, "That puzzle is not open", explanation, ("Today’s puzzle", url_for("daily.show"))
    )


def _unknown_challenge(_error: UnknownChallengeError) -> Response:
    explanation = (
        "The link may have been cut short, or it may be old. Ask your friend for a new one."
    )
    onward = "Make a challenge", url_for("challenge.own_code")
    return _page(404, "There is no such challenge", explanation, onward)


def _foreign_form(_error: CSRFError) -> Response:
    if session.was_cut_off:
        onward = "Sign in", url_for("devices.sign_in")
        return _page(400, "Nothing was changed", SIGNED_OUT_ELSEWHERE, onward)
    if session.browser:
        explanation = (
            "Nothing was changed. A form stops working when its browser signs in or out, "
            "or loses its cookie. Open the page afresh."
        )
        return _page(400, "That form is out of date", explanation)
    return _page(
        400,
        "That form was not for this browser",
        "Nothing was changed. Allow cookies for this site, then go back, reload and try again.",
    )


def _unreadable_game(error: UnreadableGameError) -> Response:
    current_app.logger.warning("%s Cause: %r", error, error.__cause__)
    return _page(409, "This game cannot be opened", f"{error} Your other games are fine.")


def _database_down(error: DatabaseError) -> Response:
    current_app.logger.error("%s", error)
    response = _page(
        503,
        "The barn door is stuck",
        "We cannot reach the saved games just now. Every move that you have seen is saved. "
        "Try again in a moment.",
    )
    response.headers["Retry-After"] = "5"
    return response
