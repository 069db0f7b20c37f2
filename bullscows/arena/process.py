"""Someone's running program: what it prints, and how it ended."""

import os
import signal
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen, TimeoutExpired, run
from threading import Thread
from typing import IO, NamedTuple

from bullscows.arena.jobs import EntryError

LONGEST_LINE = 200

_WINDOWS_CRASHES = {
    0xC0000005: "a crash: it used memory that is not its own",
    0xC0000094: "a crash: it divided by zero",
    0xC00000FD: "a crash: its stack overflowed",
    0xC0000135: "a DLL that it needs is missing; compile it with -static",
}


class Command(NamedTuple):
    """What starts a program, and in which folder. Windows splits a command line itself."""

    words: list[str] | str
    folder: Path | None = None


def ending_of(status: int) -> str:
    """An exit status, in words."""
    if status >= 0xC0000000:
        return _WINDOWS_CRASHES.get(status, f"a crash, with code {status:#x}")
    return str(signal.strsignal(-status)) if status < 0 else f"status {status}"


def end_process_group(leader: int) -> None:
    """End a process that is still running, and all that it started."""
    if sys.platform == "win32":
        with suppress(OSError, TimeoutExpired):
            taskkill = ["taskkill", "/F", "/T", "/PID", str(leader)]
            run(taskkill, stdout=DEVNULL, stderr=STDOUT, timeout=5)
    else:
        with suppress(ProcessLookupError, PermissionError):  # Either can mean that none is left.
            os.killpg(leader, signal.SIGKILL)


class Process:
    """It is started at once, or raises EntryError."""

    def __init__(self, command: Command) -> None:
        words, folder = command
        try:
            self._popen = Popen(words, cwd=folder, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        except OSError as error:
            name = words.split()[0] if isinstance(words, str) else words[0]
            advice = " Install a JDK, version 11 or later." if name == "java" else ""
            raise EntryError(
                f"The command {name} cannot be started: {error.strerror}.{advice}"
            ) from None
        assert self._popen.stdin
        assert self._popen.stdout
        self._input, self._output = self._popen.stdin, self._popen.stdout
        self.unread = ""  # What it has printed. Blank lines are passed over.
        self.last_errors: deque[str] = deque(maxlen=8)
        self._listener = Thread(target=self._listen, args=[self._popen.stderr], daemon=True)
        self._listener.start()

    def read(self) -> bool:
        """Wait for more of its output, and say whether there was any."""
        more = b"" if self._output.closed else os.read(self._output.fileno(), LONGEST_LINE)
        self.unread = (self.unread + more.decode(errors="replace")).lstrip()
        return bool(more)

    def take_line(self) -> str:
        """The first unread line."""
        line, _, rest = self.unread.partition("\n")
        self.unread = rest.lstrip()
        return line.strip()

    def write(self, line: str) -> None:
        """If it has exited, the next read shows that."""
        with suppress(OSError, ValueError):
            os.write(self._input.fileno(), line.encode())

    def kill(self) -> None:
        """End it at once, if it is still running."""
        if self._popen.poll() is None:
            end_process_group(self._popen.pid)  # On Windows, `java` may only launch the real one.
            self._popen.kill()

    def close(self) -> str:
        """Close its input, give it a second to finish, and say how it ended."""
        self._input.close()
        self._output.close()
        with suppress(TimeoutExpired):
            self._popen.wait(1)
        self.kill()
        self._listener.join(1)
        return ending_of(self._popen.wait())

    def _listen(self, errors: IO[bytes]) -> None:
        """Java names an exception and then lists its calls. Only the author's first is kept."""
        has_call = False
        while data := errors.readline(LONGEST_LINE):
            sys.stderr.buffer.write(data)
            line = data.decode(errors="replace")
            is_call = line.startswith("\tat ")
            if not is_call or not (has_call or "/" in line):  # As in java.base/java.util.Scanner
                self.last_errors.append(line.expandtabs(2).rstrip())
                has_call = is_call
