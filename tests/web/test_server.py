"""`bullscows serve` stays reachable, whatever its other visitors do."""

import signal
import socket
import sys
from contextlib import ExitStack, suppress

import pytest

from tests.support.servers import BULLSCOWS, Server, wait_until
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

MAX_BODY_MB = 16
POSIX = pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit and POSIX signals")
FORM = b"POST / HTTP/1.1\r\nHost: game\r\nContent-Type: application/x-www-form-urlencoded\r\n"


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), 20)


def limited(option):
    return ["sh", "-c", f'ulimit {option} 256 && exec "$0" serve --port={{port}}', BULLSCOWS]


@pytest.mark.parametrize("sent", [b"", FORM + b"Content-Length: 9000\r\n\r\nfirst="])
def test_idle_connections_and_slow_uploads_hold_up_nobody(sqlite_url, sent):
    with Server(sqlite_url) as server, ExitStack() as held:
        for _ in range(450):
            held.enter_context(connect(server)).sendall(sent)
        assert Visitor(server.address).duel("hard", "easy").winner


@POSIX
def test_it_raises_a_low_limit_on_open_files(sqlite_url):
    with Server(sqlite_url, limited("-Sn")) as server, ExitStack() as held:
        for _ in range(300):
            held.enter_context(connect(server))
        assert Visitor(server.address).duel("hard", "easy").winner
        assert "open files" not in server.output()


@POSIX
def test_under_a_limit_that_it_cannot_raise_further_connections_wait(sqlite_url):
    with Server(sqlite_url, limited("-n")) as server, ExitStack() as held:
        visitor = Visitor(server.address)
        page = visitor.known_duel()
        for _ in range(300):
            held.enter_context(connect(server))
        assert visitor.guess(page, "4281").winner == "1"
        assert "open files" not in server.output()


def test_a_huge_body_is_refused_before_any_of_it_is_sent(sqlite_url):
    with Server(sqlite_url) as server, connect(server) as link:
        link.sendall(FORM + b"Content-Length: 900000000\r\n\r\n")
        assert link.makefile().read().startswith("HTTP/1.1 413")


def test_an_endless_body_is_cut_off(sqlite_url):
    megabytes = 0
    with Server(sqlite_url) as server, connect(server) as link:
        link.sendall(FORM + b"Transfer-Encoding: chunked\r\n\r\n")
        with suppress(ConnectionError):
            while megabytes < 4 * MAX_BODY_MB:
                link.sendall(b"100000\r\n" + bytes(2**20) + b"\r\n")
                megabytes += 1
        assert MAX_BODY_MB - 1 <= megabytes < 4 * MAX_BODY_MB
        assert Visitor(server.address).get("/").status == 200


@POSIX
def test_ctrl_c_stops_it_cleanly(sqlite_url):
    with Server(sqlite_url) as server:
        Visitor(server.address).known_duel()
        server.process.send_signal(signal.SIGINT)
        wait_until(lambda: server.process.poll() is not None, "the server to stop")
        assert server.process.returncode == 0
        assert server.output().splitlines() == [
            f"Play at {server.address}/ and press Ctrl+C to stop."
        ]


def test_the_cookie_is_secure_behind_an_https_proxy(sqlite_url):
    with Server(sqlite_url) as server:
        page = Visitor(server.address).get("/", headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in page.response.headers["Set-Cookie"]
