"""Serves the app with waitress, through its documented options alone."""

import errno
import logging
import socket
import sys

import waitress
from flask import Flask

from bullscows.web.safety import MAX_UPLOAD_BYTES

# Waitress watches its sockets with select, which takes 512 of them on Windows, and elsewhere only
# handles numbered below 1,024. That leaves 480 connections: 80 browsers that hold six each.
_HANDLES = 1024
_HANDLES_EACH = 2  # The socket, and an upload's temporary file.
_SPARE_HANDLES = 64  # For the database, templates and static files.
_IDLE_SECONDS = 30


class AddressError(Exception):
    """The server cannot listen where it was asked to."""


def listen(host: str, port: int) -> socket.socket:
    """A socket that accepts connections, or AddressError."""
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


def serve_forever(app: Flask, listener: socket.socket) -> None:
    """Answer requests until Ctrl+C."""
    # A class that moves at once makes a short queue, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    handles = _claim_file_handles(_HANDLES)
    waitress.serve(
        app,
        sockets=[listener],
        ident="bullscows",
        connection_limit=(handles - _SPARE_HANDLES) // _HANDLES_EACH,
        channel_timeout=_IDLE_SECONDS,
        cleanup_interval=5,
        # It reads a body whole, to disk past 512 KB, so a slow upload takes no thread.
        max_request_body_size=MAX_UPLOAD_BYTES,
        # The app reads only X-Forwarded-Proto, to mark its cookie Secure.
        clear_untrusted_proxy_headers=False,
    )


def _claim_file_handles(wanted: int) -> int:
    """Raise this process's limit on open files, and say how many of those wanted it may have."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = (
        wanted if limit == resource.RLIM_INFINITY else limit
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    if soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard), hard))
    return min(wanted, hard)
