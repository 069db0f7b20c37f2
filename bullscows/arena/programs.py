"""Plays a program in any language: it prints a guess, and reads the score."""

import os
import shlex
import signal
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread

from bullscows.arena.jobs import EntryError
from bullscows.arena.measuring import MOST_GUESSES, Deal, Played, what_led_here
from bullscows.board import Clue
from bullscows.players import AIS
from bullscows.rules import Code, InvalidCodeError, Rules, score

_LONGEST_LINE = 200


def command_for(player: str) -> list[str] | str:
    """What starts this program, or EntryError if it is none."""
    path = Path(player)
    if player.startswith("run:") and (command := player.removeprefix("run:").strip()):
        return command if os.name == "nt" else shlex.split(command)
    if path.is_dir():
        raise EntryError(f"{player} is a folder. Give the files in it, as in {path / '*.py'}.")
    if not path.is_file():
        raise EntryError(f"{player} is no player. Give {', '.join(AIS)}, a file or run:COMMAND.")
    if launcher := {".java": ["java"], ".jar": ["java", "-jar"]}.get(path.suffix):
        return [*launcher, player]
    if path.suffix in (".c", ".cpp") or not os.access(path, os.X_OK):
        raise EntryError(f"{player} cannot be run. Compile it first, or give run:COMMAND.")
    return [str(path.absolute())]


def games_of(command: list[str] | str, rules: Rules, deals: Iterable[Deal]) -> Iterator[Played]:
    """One game for each secret. The program is started again whenever it has to be."""
    program = None
    for _, secret in deals:
        if not program or program.has_ended():  # It may exit after a win.
            program = _Program(command)
        clues: list[Clue] = []
        while len(clues) < MOST_GUESSES and (not clues or clues[-1].guess != secret):
            guess = _next_guess(program, rules, clues)
            clues.append(Clue(guess, got := score(secret, guess)))
            program.write(f"{got.bulls} {got.cows}\n")
        if clues[-1].guess != secret:  # No score says "give up".
            program.close()
            program = None
        yield Played(secret, tuple(clue.guess for clue in clues))
    if program:
        program.close()


def _next_guess(program: "_Program", rules: Rules, clues: list[Clue]) -> Code:
    if program.has_ended():
        status = program.process.returncode
        how = signal.strsignal(-status) if status < 0 else f"status {status}"
        when = f"in mid-game ({how}). {what_led_here(clues)}" if clues else f"at once ({how})."
        raise EntryError("\n".join([f"It exited {when}", *program.last_errors]))
    line = program.read().strip()
    try:
        return rules.parse(line)
    except InvalidCodeError as error:
        raise EntryError(
            f"It printed “{line}”, which is no code. {error}\n{what_led_here(clues)}\n"
            "Print only guesses. Anything else can go to standard error."
        ) from None


class _Program:
    """A running program, and the last lines of its standard error."""

    def __init__(self, command: list[str] | str) -> None:
        try:
            self.process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        except OSError as error:
            name = error.filename or command
            raise EntryError(f"The command {name} cannot be started: {error.strerror}.") from None
        assert self.process.stdin
        assert isinstance(self.process.stdout, BufferedReader)
        self._input, self._output = self.process.stdin, self.process.stdout
        self.last_errors: deque[str] = deque(maxlen=8)
        self._listener = Thread(target=self._pass_errors_on, daemon=True)
        self._listener.start()

    def has_ended(self) -> bool:
        """Wait until it prints, or until its output ends."""
        if self._output.peek(1):
            return False
        self.close()
        return True

    def read(self) -> str:
        return self._output.readline(_LONGEST_LINE).decode(errors="replace")

    def write(self, line: str) -> None:
        with suppress(OSError):  # If it has exited, the next read shows that.
            os.write(self._input.fileno(), line.encode())

    def close(self) -> None:
        """Close its input, and give it a second to finish."""
        self._input.close()
        self._output.close()
        with suppress(TimeoutExpired):
            self.process.wait(1)
        self.process.kill()
        self.process.wait()
        self._listener.join(1)

    def _pass_errors_on(self) -> None:
        while self.process.stderr and (line := self.process.stderr.readline(_LONGEST_LINE)):
            self.last_errors.append(line.decode(errors="replace").rstrip())
            sys.stderr.buffer.write(line)
