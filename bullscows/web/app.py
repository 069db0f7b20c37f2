"""Builds the web app."""

import mimetypes
import os
import weakref
from datetime import timedelta
from pathlib import Path

from flask import Flask
from flask_wtf import CSRFProtect

from bullscows.storage import Database, configured_url
from bullscows.web import errors, safety
from bullscows.web.identity import identify
from bullscows.web.pages import about, challenge, daily, devices, history, logs, play, review, setup
from bullscows.web.session import GameSessionInterface, cookie_name
from bullscows.web.templating import equip_templates

_PACKAGE = Path(__file__).parents[1]
# A wheel carries templates/ and static/ inside the package; a checkout keeps them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
# Python would ask the Windows registry, which can call a script "text/plain".
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


def create_app(database_url: str | None = None) -> Flask:
    """Build the app on this database, or else on the one that the environment names."""
    database = Database(database_url or configured_url())
    stored_key = database.set_up()
    key = os.environ.get("BULLSCOWS_SECRET_KEY") or stored_key
    app = Flask("bullscows", root_path=str(_ASSETS))
    weakref.finalize(app, database.close)  # At exit, SQLite then tidies its -wal file away.
    app.config.update(
        SECRET_KEY=key,
        SESSION_COOKIE_NAME=cookie_name(key),
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),  # The most that browsers allow.
        WTF_CSRF_TIME_LIMIT=None,  # A game left open for a week must still take a move.
        # The token is the protection. Some browsers and privacy tools send no Referer at all.
        WTF_CSRF_SSL_STRICT=False,
        WTF_I18N_ENABLED=False,
        SEND_FILE_MAX_AGE_DEFAULT=timedelta(minutes=10),
    )
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    equip_templates(app)
    app.session_interface = GameSessionInterface(database)
    safety.protect(app)
    app.before_request(identify)
    CSRFProtect(app)
    errors.register_error_pages(app)
    for pages in setup, daily, challenge, play, logs, review, history, devices, about:
        app.register_blueprint(pages.blueprint)
    return app
