"""Serves the app with waitress."""

import errno
import logging
import socket
import time
from math import inf
from threading import Thread
from typing import Any

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask, Task, ThreadedTaskDispatcher, WSGITask
from waitress.utilities import RequestEntityTooLarge

# Waitress reads a body whole before the app sees it, to a temporary file past 512 KB. A larger one
# than this is answered from its headers alone, and the connection is closed.
_MAX_BODY_BYTES = 8 * 2**20

_PATIENCE_SECONDS = 0.1
_RELIEF_SECONDS = 0.5
_MOST_THREADS = 4


class AddressError(Exception):
    """The server cannot listen where it was asked to."""


def _error_task(channel: HTTPChannel, request: Any) -> Task:
    """Pass a request whose body is too large to read on to the app, which has a page for it."""
    if not isinstance(request.error, RequestEntityTooLarge):
        return ErrorTask(channel, request)
    request.headers.update(CONTENT_LENGTH=str(_MAX_BODY_BYTES), CONNECTION="close")
    return WSGITask(channel, request)


class _Channel(HTTPChannel):
    error_task_class = staticmethod(_error_task)  # type: ignore[assignment]

    def writable(self) -> bool:
        # A thread that is answering sends its own output. Waitress's main loop would spin on that
        # output meanwhile, and starve the thread of the interpreter lock.
        if (
            self.requests
            and not self.will_close
            and self.total_outbufs_len < self.adj.outbuf_high_watermark
        ):
            return False
        return super().writable()


def _add_threads_when_stuck(pool: ThreadedTaskDispatcher) -> None:
    """Answer on one thread, and on several only while a slow request holds up the queue.

    Python runs one thread at a time anyway. Several pass the work from core to core, which costs
    half as much again for each request.
    """
    last_stuck = -inf
    while True:
        waiting = list(pool.queue)[:1]
        time.sleep(_PATIENCE_SECONDS)
        if waiting and waiting == list(pool.queue)[:1]:
            last_stuck = time.monotonic()
        pool.set_thread_count(
            _MOST_THREADS if time.monotonic() < last_stuck + _RELIEF_SECONDS else 1
        )


def listen(app: Flask, host: str, port: int) -> BaseWSGIServer:
    """A server that already accepts connections. Its `run` answers them."""
    # A class that moves at once makes a short queue, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[_bind(host, port)],
        ident="bullscows",
        threads=1,
        # The app reads only X-Forwarded-Proto, to mark its cookie Secure.
        clear_untrusted_proxy_headers=False,
        # Each browser holds up to six connections open, so the default of 100 is half a class.
        connection_limit=400,
        max_request_body_size=_MAX_BODY_BYTES,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _Channel
    Thread(target=_add_threads_when_stuck, args=[server.task_dispatcher], daemon=True).start()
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
