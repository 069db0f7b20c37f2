"""Limits on what a request may send, what every response carries, and what no log may."""

import logging
import re

from flask import Flask, Response, abort, request

MAX_FORM_KB = 16
_MAX_FORM_BYTES = MAX_FORM_KB * 1024
# Far more than a file may be, so that one that is too large, or hidden, still reaches its form.
MAX_UPLOAD_BYTES = 16 * 2**20
_TAKING_FILES = ("setup.duel", "review.replay")

# One from version 1.3 or 1.4 works until it is pasted, and people may still open it.
_PRIVATE_LINK = re.compile("/join/[a-z]+", re.IGNORECASE)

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
    for server in app.logger.name, "waitress", "werkzeug", "gunicorn.access", "gunicorn.error":
        logging.getLogger(server).addFilter(_hide_private_links)


def is_https() -> bool:
    """Whether the browser used HTTPS. A forged header misleads only its sender."""
    return request.is_secure or request.headers.get("X-Forwarded-Proto", "").startswith("https")


def _hide_private_links(record: logging.LogRecord) -> bool:
    record.msg, record.args = _PRIVATE_LINK.sub("/join/(private)", record.getMessage()), ()
    return True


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
