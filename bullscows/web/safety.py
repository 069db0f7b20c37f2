"""Limits on what a request may send, and the headers that every response carries."""

from flask import Flask, Response, abort, request

from bullscows.text.decoding import MAX_FILE_BYTES

MAX_FORM_KB = 16
_MAX_FORM_BYTES = MAX_FORM_KB * 1024
_FILES_TAKEN = {"setup.duel": 2, "review.replay": 1}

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
    app.before_request(_limit_body)
    app.after_request(_add_headers)


def _limit_body() -> None:
    files = _FILES_TAKEN.get(request.endpoint or "", 0)
    if files and request.mimetype == "multipart/form-data":
        request.max_content_length = _MAX_FORM_BYTES + files * MAX_FILE_BYTES
    if (request.content_length or 0) > (request.max_content_length or 0):
        abort(413)


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    if request.endpoint != "static":
        # Back must fetch the game as it stands, and a shared computer must keep no secret.
        response.headers["Cache-Control"] = "no-store"
    return response
