"""Which id a browser has: a new visitor's, the one that a sign-in gives, and the one after that."""

import hmac
import secrets
import time
from hashlib import sha256

from flask import current_app, flash, request
from flask_wtf.csrf import generate_csrf

from bullscows.storage import successor
from bullscows.web.session import session

MINUTES_TO_ADD = 10
SIGNED_OUT_ELSEWHERE = (
    "This browser has been signed out. If you changed the key on another device, "
    "sign in with the new one."
)


def identify() -> None:
    """Before each page, see that the browser has a working id, and a CSRF token to go with it.

    A POST gets no first id. One that is sent from another site arrives without the cookie, and a
    new id would replace the one that the person's games belong to.
    """
    if request.endpoint in (None, "static", "about.health"):
        return
    is_visit = request.method in ("GET", "HEAD")
    if is_visit and not session.browser:
        session.browser = secrets.token_hex(16)
    if session.browser:
        settle()
    if is_visit:
        if session.was_cut_off:
            flash(SIGNED_OUT_ELSEWHERE)
        session.permanent = True  # This sends the cookie again, so it lasts while they keep coming.
        generate_csrf()


def settle() -> None:
    """If the id is cut off, here or from elsewhere, take the earlier one, or else the next."""
    came_as = session.browser
    while not (owner := session.history_keys.owner()):
        _become(session.pop("earlier", None) or successor(session.browser))
    session.was_cut_off = session.browser != came_as
    key = current_app.config["SECRET_KEY"].encode()
    session.history_name = hmac.digest(key, f"history {owner}".encode(), "sha256").hex()[:16]


def sign_in_as(browser: str) -> None:
    """Take the id that a key gave, and set the present one aside."""
    session.update(earlier=session.browser, signed_in=time.time())
    _become(browser)


def signed_in_lately() -> bool:
    """Whether games may still be added. Later on, someone else may be at the keyboard."""
    return bool(time.time() - session.get("signed_in", 0) < MINUTES_TO_ADD * 60)


def _become(browser: str) -> None:
    """No form from before acts for the new id. Tabs that notice at once all get the same token."""
    session.browser = browser
    session.forget_seen()
    session["csrf_token"] = sha256(f"{session.get('csrf_token')} {browser}".encode()).hexdigest()
