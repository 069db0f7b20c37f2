"""What reading guess files and logs costs, and how that grows with their size."""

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
from bullscows.players import read_guess_file
from bullscows.text import UnusableFileError
from bullscows.text.decoding import read_text
from tests.support.servers import BULLSCOWS

LOGS = 1000
CONTENTS = {
    "valid lines": b"1234\n" * 200_000,
    "lines of one digit": b"1\n" * 500_000,
    "one line of invalid codes": b"1123 " * 200_000,
    "random short junk": bytes(random.Random(0).choices(b"0123456789abc ,\n\n\n", k=10**6)),
}


def read(reader: Callable[[str], object], data: bytes) -> None:
    with suppress(UnusableFileError):
        reader(read_text(BytesIO(data)))


def check(folder: Path, pattern: str) -> None:
    subprocess.run([BULLSCOWS, "check", pattern], cwd=folder, check=True, capture_output=True)


def main() -> None:
    for reader in read_guess_file, read_log:
        for name, data in CONTENTS.items():
            small, large = (
                seconds(partial(read, reader, part), 3) for part in (data[: 10**5], data)
            )
            compare(f"{reader.__name__}, {name}, 100 KB", small, large, "1 MB")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for n in range(LOGS):
            (folder / f"{n}.txt").write_text(write_log(Game.duel(Hard(n), Hard(-n)).advance()))
        one, every = (seconds(partial(check, folder, files), 3) for files in ("0.txt", "*.txt"))
        compare("Checking one log", one, every, f"{LOGS:,} logs")


if __name__ == "__main__":
    main()
