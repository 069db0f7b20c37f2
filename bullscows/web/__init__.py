"""The web app, and the server that runs it."""

from bullscows.web.app import create_app
from bullscows.web.server import AddressError, listen, serve_forever

__all__ = ["AddressError", "create_app", "listen", "serve_forever"]
