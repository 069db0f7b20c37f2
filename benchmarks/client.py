"""A pupil at a keyboard, light enough to leave the processor to the server."""

import re
import time
from http.client import HTTPConnection
from urllib.parse import urlencode

from bullscows import CLASSIC, Board, Hard

_HIDDEN = re.compile(r'name="(csrf_token|version)" value="([^"]+)"')
_CLUE = re.compile(r'data-side="1" data-guess="(\d+)" data-bulls="(\d)" data-cows="(\d)"')


class Pupil:
    """Plays duels against Hard over one kept-alive connection, guessing as Hard does."""

    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self._headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            # As the page's script sends it.
            "Prefer": "return=representation",
        }
        self.shown: dict[str, str] = {}  # The latest page of each game, by address.
        self.played: dict[str, list[str]] = {}

    def visit(self, path: str, form: dict[str, str] | None = None) -> tuple[str, str]:
        """Get a page or send a form, and return the address and page that it leads to."""
        body = urlencode(form).encode() if form else None
        self._connection.request("POST" if form else "GET", path, body, self._headers)
        response = self._connection.getresponse()
        page = response.read().decode()
        if cookie := response.getheader("Set-Cookie"):
            self._headers["Cookie"] = cookie.partition(";")[0]
        if response.status == 303:
            return self.visit(response.headers["Location"])
        if response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}")
        return path, page

    def submit(self, path: str, page: str, **fields: str) -> tuple[str, str]:
        """Send a page's form."""
        return self.visit(path, dict(_HIDDEN.findall(page)) | fields)

    def set_up(self, duels: int) -> None:
        """Start some duels, up to their first guess."""
        for _ in range(duels):
            path, page = self._start()
            self.shown[path], self.played[path] = page, []

    def _start(self) -> tuple[str, str]:
        asks_secret = self.submit(*self.visit("/"), first="human", second="hard")
        return self.submit(*asks_secret, pick="y")

    def play(self) -> list[float]:
        """Finish every open duel. Returns the seconds that each move took to show."""
        latencies = []
        for path, page in self.shown.items():
            while "data-winner" not in page:
                guess = Hard().guess(_board(page))
                started = time.perf_counter()
                _, page = self.submit(path, page, guess=guess)
                latencies.append(time.perf_counter() - started)
                self.played[path].append(guess)
            self.shown[path] = page
        return latencies

    def moves_lost(self) -> int:
        """How many of the guesses that were accepted are missing from the games now."""
        boards = {path: _board(self.visit(path)[1]) for path in self.played}
        return sum(len(set(self.played[path]) - set(boards[path].guesses)) for path in boards)


def _board(page: str) -> Board:
    board = Board(CLASSIC)
    for guess, bulls, cows in _CLUE.findall(page):
        board = board.after(guess, (int(bulls), int(cows)))
    return board
