"""The app on other stock servers: what a move costs, and whether a newcomer gets an answer.

First: pip install a2wsgi cheroot granian uvicorn
"""

import socket
import sys
import tempfile
from contextlib import ExitStack
from http.client import HTTPConnection

from benchmarks.load import Run, version_1_0
from tests.support.servers import BULLSCOWS, PROJECT, Server

ROUNDS = 2
_GRANIAN = "granian --interface=wsgi --port={port} --backpressure=1000 app:app --blocking-threads"
_RIVALS = {
    "waitress, 1 thread": "waitress --threads=1 --connection-limit=1000 --listen=127.0.0.1:{port} "
    "app:app",
    "cheroot": "cheroot --bind=127.0.0.1:{port} --request-queue-size=1000 app:app",
    "uvicorn": "uvicorn --interface=wsgi --no-access-log --port={port} app:app",
    "granian, 1 thread": f"{_GRANIAN} 1",
    "granian, 4 threads": f"{_GRANIAN} 4",
    "granian, 64 threads": f"{_GRANIAN} 64",
}
_SLOW_UPLOAD = (
    b"POST / HTTP/1.1\r\nHost: game\r\nContent-Length: 9000\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\n\r\nfirst="
)


def answers_beside(server: Server, connections: int, sent: bytes) -> bool:
    """Whether a page comes within two seconds, while others have sent this much and stalled."""
    with ExitStack() as held:
        try:
            for _ in range(connections):
                link = held.enter_context(socket.create_connection(("127.0.0.1", server.port), 2))
                link.sendall(sent)
            newcomer = HTTPConnection("127.0.0.1", server.port, timeout=2)
            newcomer.request("GET", "/help")
            return newcomer.getresponse().status == 200
        except OSError:
            return False


def main() -> None:
    commands = {"bullscows serve": [BULLSCOWS, "serve", "--port={port}"]}
    commands |= {name: [sys.executable, "-m", *line.split()] for name, line in _RIVALS.items()}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        released = Run(running.enter_context(version_1_0(folder)))
        runs = {
            name: Run(running.enter_context(Server(f"sqlite:///{folder}/{n}", command, PROJECT)))
            for n, (name, command) in enumerate(commands.items())
        }
        for _ in range(ROUNDS):
            for run in released, *runs.values():
                run.duel()
        for name, run in runs.items():
            run.report(name, released)
            print(f"  beside 450 idle connections: {answers_beside(run.server, 450, b'')}")
            print(f"  beside 70 slow uploads: {answers_beside(run.server, 70, _SLOW_UPLOAD)}")


if __name__ == "__main__":
    main()
