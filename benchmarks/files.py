"""How the time and memory of reading a guess file grow with its size."""

import tracemalloc
from contextlib import suppress
from io import BytesIO

from benchmarks.timing import seconds
from bullscows.players import read_guess_file
from bullscows.text import UnusableFileError
from bullscows.text.decoding import read_text

LINES = {
    "valid": b"1234\n",
    "invalid": b"1123\n",
    "invalid, shortest": b"1\n",
    "one line": b"1234,",
}


def read(data: bytes) -> None:
    with suppress(UnusableFileError):
        read_guess_file(read_text(BytesIO(data)))


def cost(data: bytes) -> tuple[float, int]:
    """Seconds, and the peak of bytes allocated."""
    tracemalloc.start()
    read(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds(lambda: read(data), runs=3), peak


def main() -> None:
    for name, line in LINES.items():
        small, large = (cost(line * (size // len(line))) for size in (100_000, 1_000_000))
        print(
            f"{name}: 100 KB {small[0] * 1e3:.0f} ms, {small[1] / 1e6:.1f} MB; "
            f"1 MB {large[0] * 1e3:.0f} ms, {large[1] / 1e6:.1f} MB; "
            f"time x {large[0] / small[0]:.1f}, memory x {large[1] / small[1]:.1f}"
        )


if __name__ == "__main__":
    main()
