"""The costliest uploads beside a move, and checking many logs."""

import random
import subprocess
import tempfile
from collections.abc import Iterable
from functools import partial
from itertools import product
from pathlib import Path
from time import process_time
from timeit import repeat

from benchmarks.timing import compare, seconds
from bullscows import PRESETS, Game, Hard
from bullscows.log import write_log
from bullscows.log.reader import MOST_CHARACTERS
from bullscows.web import create_app
from tests.support.games import MISSES
from tests.support.servers import BULLSCOWS
from tests.support.visitor import Visitor

LOGS = 3000


def megabyte(pieces: Iterable[str]) -> bytes:
    data = ("0123\n" + "".join(pieces)).encode()
    return (data + data[5:] * (10**6 // len(data[5:])))[: 10**6]


GUESS_FILES = {
    "bad lines that all differ": megabyte(
        f"{''.join(s)}\n" for s in product("0123456789,.-;:!?$%&()", repeat=4)
    ),
    "numbered codes": megabyte(f"{n}. {c}\n" for n, c in enumerate(PRESETS["classic"].codes)),
    "every five-digit code": "\n".join(PRESETS["five"].codes).encode(),
    "one code again and again": megabyte(["1234\n"]),
    "lines of one digit": megabyte(["1\n"]),
    "blank lines": megabyte(["\n"]),
    "long lines of arrays": megabyte(f"{'[1,2,3,4] ' * 3900}#{n}\n" for n in range(60)),
    "letters that all differ": megabyte(map(chr, range(0x10000, 0x50000))),
    "random bytes": random.Random(0).randbytes(10**6),
}
LOG_PIECES = [
    *(
        "code 1234 ",
        "1234 1B 2C ",
        "Ann 1234 1B 2C\n",
        "1 ",
        "1,",
        "bull ",
        "a wins! ",
        "Turn 1\n",
        "x\n",
        "1\n",
        "\n",
    ),
    *("Title\nCode: 4281\n4281: 4B\n", "bulls cows\n1234 1 2\n", "secret: 1234\n", "(", "for "),
    "Ann guessed 1234, scoring 1 bull and 2 cows\n",
]


def uploads(visitor: Visitor) -> None:
    """Each is timed up to its redirect or refusal. A duel takes two files at once."""

    def cost(path: str, fields: dict[str, str], files: dict[str, bytes]) -> float:
        request = visitor.client.build_request("POST", path, data=token | fields, files=files)
        request.read()
        send = partial(visitor.client.send, request, follow_redirects=False)
        return min(repeat(send, timer=process_time, number=1, repeat=3))

    token = {"csrf_token": visitor.get("/").form("first")[1]["csrf_token"]}
    game, moves = visitor.known_duel(), []
    for guess in MISSES[:6]:
        start = process_time()
        fields = token | {"guess": guess, "version": str(len(moves) + 2)}
        visitor.client.post(game.path, data=fields).raise_for_status()
        moves.append(process_time() - start)
    move = min(moves)
    for name, data in GUESS_FILES.items():
        duel = {"first": "file", "second": "file", "rules": "five" if "five" in name else "classic"}
        files = {"first_file": data, "second_file": data}
        compare("A move", move, cost("/", duel, files), f"two files of {name}")
    for piece in LOG_PIECES:
        pieces = piece * (990 if "4" in piece else MOST_CHARACTERS)  # More codes are refused.
        log = ("Code: 4281\n4281: 4 bulls\n" + pieces + "a " * MOST_CHARACTERS)[:MOST_CHARACTERS]
        log = "\n".join(log.split("\n")[:1000])  # More lines are refused at once.
        compare("A move", move, cost("/replay", {}, {"log": log.encode()}), f"a log of {piece!r}")


def check(folder: Path, *arguments: str) -> None:
    subprocess.run([BULLSCOWS, "check", *arguments], cwd=folder, check=True, capture_output=True)


def marking(folder: Path) -> None:
    for n in range(LOGS):
        (folder / f"{n}.txt").write_text(write_log(Game.duel(Hard(n), Hard(-n)).advance()))
    one, every = (seconds(partial(check, folder, files), 2) for files in ("0.txt", "*.txt"))
    compare("Checking one log", one, every, f"{LOGS:,} logs")
    for log in list(folder.iterdir()):
        log.with_suffix("").mkdir()
        log.rename(log.with_suffix("") / log.name)
    apart = seconds(partial(check, folder, "-r", "."), 2)
    compare(f"Checking {LOGS:,} logs", every, apart, "each in a folder of its own")


def main() -> None:
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryDirectory() as logs:
        uploads(Visitor(create_app(f"sqlite:///{data}/games.sqlite3")))
        marking(Path(logs))


if __name__ == "__main__":
    main()
