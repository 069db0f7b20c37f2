"""Serves the app with waitress."""

import errno
import logging
import socket

from flask import Flask
from waitress.server import BaseWSGIServer, create_server


class AddressError(Exception):
    """The server cannot listen where it was asked to."""


def listen(app: Flask, host: str, port: int) -> BaseWSGIServer:
    """A server that already accepts connections. Its `run` answers them."""
    # A class that moves at once makes a short queue, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[_bind(host, port)],
        ident="bullscows",
        # The app reads only X-Forwarded-Proto, to mark its cookie Secure.
        clear_untrusted_proxy_headers=False,
        # Each browser holds up to six connections open, so the default of 100 is half a class.
        connection_limit=400,
    )
    assert isinstance(server, BaseWSGIServer)
    return server


def _bind(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise AddressError(
                f"Port {port} is already in use. Stop the program that has it, or choose another: "
                f"bullscows serve --port {port + 1}, or make run PORT={port + 1}"
            ) from None
        raise AddressError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None
