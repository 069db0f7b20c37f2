"""Limits on what a request may send, and what every response carries."""

from flask import Flask, Response, abort, request

MAX_FORM_KB = 16
_MAX_FORM_BYTES = MAX_FORM_KB * 1024
# Far more than a file may be, so that one that is too large, or hidden, still reaches its form.
MAX_UPLOAD_BYTES = 16 * 2**20
_TAKING_FILES = ("setup.duel", "review.replay")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def protect(app: Flask) -> None:
    """Install the limits and headers. Do it before anything else that reads a request's body."""
    app.config.update(MAX_CONTENT_LENGTH=_MAX_FORM_BYTES, MAX_FORM_PARTS=20)
    app.before_request(_refuse_json)
    app.before_request(_limit_body)
    app.after_request(_add_headers)


def is_https() -> bool:
    """Whether the browser used HTTPS. A forged header misleads only its sender."""
    return request.is_secure or request.headers.get("X-Forwarded-Proto", "").startswith("https")


def _refuse_json() -> None:
    """Flask-WTF would take it for a form."""
    if request.method == "POST" and request.is_json:
        abort(415)


def _limit_body() -> None:
    if request.endpoint in _TAKING_FILES and request.mimetype == "multipart/form-data":
        request.max_content_length = MAX_UPLOAD_BYTES
    if (request.content_length or 0) > (request.max_content_length or 0):
        abort(413)


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    if request.endpoint != "static":
        # Back must fetch the game as it stands, and a shared computer must keep no secret.
        response.headers["Cache-Control"] = "no-store"
    return response
