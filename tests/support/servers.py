"""Real server processes on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).parents[2]
BULLSCOWS = str(Path(sys.executable).with_name("bullscows"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(ready, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not ready():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)


def _heed_signals():
    """Under nohup or in the background, a test run ignores these, and would hand that on."""
    for stop in signal.SIGHUP, signal.SIGINT:
        signal.signal(stop, signal.SIG_DFL)


class Server:
    """Runs a command that listens on the port written as {port} in it."""

    def __init__(
        self, database_url, command=(BULLSCOWS, "serve", "--port={port}"), cwd=None, **env
    ):
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self._command = [str(part).replace("{port}", str(self.port)) for part in command]
        self._options = {
            "env": os.environ | {"BULLSCOWS_DATABASE_URL": database_url} | env,
            "cwd": cwd or tempfile.gettempdir(),
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (open until `kill`)
        self.process = subprocess.Popen(
            self._command,
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,
            preexec_fn=_heed_signals if os.name == "posix" else None,
            **self._options,
        )
        wait_until(self._listening, "the server")

    def kill(self):
        """Stop at once, as `kill -9` does, with any workers."""
        if self.process.poll() is None:
            if os.name == "posix":
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                self.process.kill()
        self.process.wait()
        self._log.close()

    def output(self):
        self._log.seek(0)
        return self._log.read().decode()

    def _listening(self):
        assert self.process.poll() is None, self.output()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
