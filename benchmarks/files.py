"""What reading guess files and logs costs at worst, and checking a thousand logs."""

import random
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path

from benchmarks.timing import compare, seconds
from bullscows import Game, Hard
from bullscows.log import read_log, write_log
from bullscows.log.games import MOST_CHARACTERS
from bullscows.players import read_guess_file
from bullscows.text import UnusableFileError
from bullscows.text.decoding import read_text
from tests.support.servers import BULLSCOWS

LOGS = 3000
SLOW_PIECES = [
    *("Title\nCode: 4281\n4281: 4B\n", "bulls cows\n1234 1 2\n", "bull ", "for ", "(", "Turn 1\n"),
    *("guess ", "code ", "code 1234 ", "guess 1234 ", "1 bull ", "1234 1B 2C ", "1 ", "12-"),
    *("a wins! ", "win-", ":", "Ann guessed 1234 1B 2C\n", "secret: 1234\n", "x\n", "1\n", "win\n"),
]
TOO_LONG = {
    "a closing line of 900,000 dashes": b"a" + b"-" * 900_000 + b"x wins",
    "480 long lines of one word": (b"guess " * 330 + b"\n") * 480,
}
CONTENTS = {
    "valid lines": b"1234\n" * 200_000,
    "lines of one digit": b"1\n" * 500_000,
    "one line of invalid codes": b"1123 " * 200_000,
    "random short junk": bytes(random.Random(0).choices(b"0123456789abc ,\n\n\n", k=10**6)),
}


def read(reader: Callable[[str], object], data: bytes) -> None:
    with suppress(UnusableFileError):
        reader(read_text(BytesIO(data)))


def read_log_or_not(text: str) -> None:
    with suppress(UnusableFileError):
        read_log(text)


def check(folder: Path, *arguments: str) -> None:
    subprocess.run([BULLSCOWS, "check", *arguments], cwd=folder, check=True, capture_output=True)


def main() -> None:
    worst = max(seconds(partial(read, read_guess_file, data), 3) for data in CONTENTS.values())
    for piece in SLOW_PIECES:
        log = "Code: 4281\n4281: 4 bulls\n" + piece * MOST_CHARACTERS
        taken = seconds(partial(read_log_or_not, log[: MOST_CHARACTERS - 9] + " x 9876"), 3)
        compare(f"A log full of {piece!r}", taken, worst, "the worst guess file")
    for name, data in TOO_LONG.items():
        compare(f"A log with {name}", seconds(partial(read, read_log, data)), worst, "the same")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for n in range(LOGS):
            (folder / f"{n}.txt").write_text(write_log(Game.duel(Hard(n), Hard(-n)).advance()))
        one, every = (seconds(partial(check, folder, files), 3) for files in ("0.txt", "*.txt"))
        compare("Checking one log", one, every, f"{LOGS:,} logs")
        for log in list(folder.iterdir()):
            log.with_suffix("").mkdir()
            log.rename(log.with_suffix("") / log.name)
        apart = seconds(partial(check, folder, "-r", "."), 3)
        compare(f"Checking {LOGS:,} logs", every, apart, "each in a folder of its own")


if __name__ == "__main__":
    main()
