"""Plays a program in any language: it prints a guess, and reads the score."""

import os
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

from bullscows.arena.jobs import EntryError, Progress
from bullscows.arena.measuring import MOST_GUESSES, Deal, Played, other_rules, what_led_here
from bullscows.arena.process import LONGEST_LINE, Command, Process
from bullscows.board import Clue
from bullscows.players import AIS
from bullscows.rules import Code, InvalidCodeError, Rules, score

_LAUNCHERS = {".java": ["java"], ".jar": ["java", "-jar"]}
_SILENT = "It may be in an endless loop, or may not flush its output after each guess."
_ONLY_GUESSES = "Print only guesses. Anything else can go to standard error."
_BUILD_IT = (
    'go to the folder of its .java files, run "javac -d build *.java", and there enter '
    '"run:java -cp build Main". In place of Main, put your main class, such as game.Main.'
)
# What `java File.java` says of files as an IDE saves them, and what to do about it.
_JAVA_ADVICE = {
    "does not match its package name": f"Delete its package line. Or {_BUILD_IT}",
    "cannot find symbol": (
        f"If that name is in another file, move its class into this one. Or {_BUILD_IT}"
    ),
}


def command_for(entry: str) -> Command:
    """What starts this program, or EntryError if it is none."""
    if entry.startswith("run:") and (line := entry.removeprefix("run:").strip()):
        return Command(line if os.name == "nt" else shlex.split(line))
    path = Path(entry)
    if not path.is_file() and Path(f"{entry}.exe").is_file():  # As `g++ -o` makes on Windows.
        path = Path(f"{entry}.exe")
    if path.is_dir():
        raise EntryError(f"{entry} is a folder. Give the files in it, as in {path / '*.py'}.")
    if not path.is_file():
        raise EntryError(f"{entry} is no player. Give {', '.join(AIS)}, a file or run:COMMAND.")
    launcher = _LAUNCHERS.get(path.suffix, [])
    if not launcher and (path.suffix in (".c", ".cpp") or not os.access(path, os.X_OK)):
        raise EntryError(f"{entry} cannot be run. Compile it first, or give run:COMMAND.")
    return Command([*launcher, str(path.absolute())], path.parent)


def games_of(
    command: Command, rules: Rules, deals: Iterable[Deal], progress: Progress
) -> Iterator[Played]:
    """One game for each secret. The program is started again whenever it has to be."""
    program = None
    try:
        for _, secret in deals:
            if not program or not _has_line(program, [], progress):  # It may exit after a win.
                program = Process(command)
            yield (played := _play(program, rules, secret, progress))
            if not played.needed:  # No score says "give up".
                program.close()
                program = None
    except EntryError:
        if program:
            program.kill()  # If its input were closed first, it might print a second, false error.
        raise
    finally:  # On Windows, nothing can find a program once the worker that started it has gone.
        if program:
            program.close()


def _play(program: Process, rules: Rules, secret: Code, progress: Progress) -> Played:
    clues: list[Clue] = []
    while len(clues) < MOST_GUESSES and (not clues or clues[-1].guess != secret):
        guess = _next_guess(program, rules, clues, progress)
        clues.append(Clue(guess, got := score(secret, guess)))
        program.write(f"{got.bulls} {got.cows}\n")
    return Played(secret, tuple(clue.guess for clue in clues))


def _has_line(program: Process, clues: list[Clue], progress: Progress) -> bool:
    """Wait until the program has printed a line that is not blank, or has ended."""
    while "\n" not in program.unread and len(program.unread) < LONGEST_LINE:
        progress.doing = f"{_SILENT} {what_led_here(clues)}"
        if program.unread:
            progress.doing = f"It printed “{program.unread}” with no newline. {_ONLY_GUESSES}"
        if not program.read():
            program.close()
            return bool(program.unread)
    return True


def _next_guess(program: Process, rules: Rules, clues: list[Clue], progress: Progress) -> Code:
    if not _has_line(program, clues, progress):
        if clues:
            cause = f"It exited in mid-game ({program.close()}). {what_led_here(clues)}"
        else:
            cause = f"It exited at once ({program.close()})."
        errors = "\n".join(program.last_errors)
        advice = [advice for error, advice in _JAVA_ADVICE.items() if error in errors]
        raise EntryError("\n".join([cause, *program.last_errors, *advice]))
    line = program.take_line()
    try:
        return rules.parse(line)
    except InvalidCodeError as error:
        cause = f"It printed “{line}”, which is no code. {error}{other_rules(line)}"
        raise EntryError("\n".join([cause, what_led_here(clues), _ONLY_GUESSES])) from None
