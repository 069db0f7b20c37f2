"""Plays a program in any language: it prints a guess, and reads the score."""

import os
import shlex
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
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
    program, line = None, ""
    for _, secret in deals:
        if program and not (line := program.read()):  # It may exit after a win.
            program.close()
        if not program or not line:
            program = _Program(command)
            line = program.read()
        clues: list[Clue] = []
        while True:
            guess = _guess_on(line, program, rules, clues)
            clues.append(Clue(guess, got := score(secret, guess)))
            program.write(f"{got.bulls} {got.cows}\n")
            if guess == secret or len(clues) == MOST_GUESSES:
                break
            line = program.read()
        if guess != secret:  # No score says "give up".
            program.close()
            program = None
        yield Played(secret, tuple(clue.guess for clue in clues))
    if program:
        program.close()


def _guess_on(line: str, program: "_Program", rules: Rules, clues: list[Clue]) -> Code:
    if not line:
        program.close()
        cause = f"It exited in mid-game, with status {program.process.returncode}."
        raise EntryError("\n".join([cause, what_led_here(clues), *program.last_errors]))
    try:
        return rules.parse(line.strip())
    except InvalidCodeError as error:
        raise EntryError(
            f"It printed “{line.strip()}”, which is no code. {error}\n{what_led_here(clues)}\n"
            "Print only guesses. Anything else can go to standard error."
        ) from None


class _Program:
    """A running program, and the last lines of its standard error."""

    def __init__(self, command: list[str] | str) -> None:
        try:
            self.process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, errors="replace")
        except OSError as error:
            name = error.filename or command
            raise EntryError(f"The command {name} cannot be started: {error.strerror}.") from None
        assert self.process.stdin
        assert self.process.stdout
        self._input, self._output = self.process.stdin, self.process.stdout
        self.last_errors: deque[str] = deque(maxlen=8)
        self._listener = Thread(target=self._pass_errors_on, daemon=True)
        self._listener.start()

    def read(self) -> str:
        return self._output.readline(_LONGEST_LINE)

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
        self._listener.join(1)

    def _pass_errors_on(self) -> None:
        while self.process.stderr and (line := self.process.stderr.readline(_LONGEST_LINE)):
            self.last_errors.append(line.rstrip())
            sys.stderr.write(line)
