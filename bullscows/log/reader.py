"""Reads a log back into a game, and scores every line again on the way."""

import re
from dataclasses import replace

from bullscows.board import smallest_conflict
from bullscows.game import Game, IllegalMoveError, Mode, Origin
from bullscows.game.handscoring import give_score
from bullscows.log.writer import DRAW, EQUAL_TURNS, UNBROKEN, UNKNOWN, closing_line
from bullscows.players import Guest
from bullscows.rules import CLASSIC, PRESETS, InvalidCodeError, Rules, Score
from bullscows.text import UnusableFileError, lines_of

_LONGEST_LINE = 200

# Word processors curl apostrophes, join dashes and turn :) into a face.
_DIVIDER = re.compile(r"[-–—_=* ]*")
_RULES = re.compile(r"Rules: ?(?P<rules>.*)", re.I)
_CODE = re.compile(r"(?P<name>.+?)'s? code: ?(?P<code>[^:]*)", re.I)
_TURN = re.compile(r"Turn (?P<turn>\d+):?", re.I)
_GUESS = re.compile(
    r"(?P<name>.+) guessed (?P<guess>.+?),? scoring "
    r"(?P<bulls>\d+) bull(s|\(s\))? and (?P<cows>\d+) cow(s|\(s\))?\.?",
    re.I,
)
_NO_TITLE = re.compile(
    rf"Rules: ?(({'|'.join([*PRESETS, EQUAL_TURNS])}),? ?)+|.+'s code: ?([\d ,-]+|{UNKNOWN})", re.I
)
_WIN = re.compile(r"(?P<name>.+) wins\W*", re.I)


class _LineError(ValueError):
    """Something is wrong with the line being read."""


def read_log(text: str) -> Game:
    """The finished game that a log describes, or UnusableFileError naming the line at fault."""
    reader = _Reader()
    for number, line in enumerate(lines_of(text), 1):
        try:
            reader.read(" ".join(line.replace("’", "'").split()))
        except (_LineError, InvalidCodeError, IllegalMoveError) as error:
            raise UnusableFileError(f"Line {number}: {error}") from error
        if line:
            last = number
    if not reader.closed:
        raise UnusableFileError(f"Line {last}: The log stops too soon. {reader.expectation()}")
    return reader.game()


class _Reader:
    """Takes a log line by line: a title, the rules, the codes, the turns, then the result."""

    def __init__(self) -> None:
        self.closed = False
        self._started = False
        self._rules: Rules = CLASSIC
        self._equal_turns = False
        self._secrets: list[tuple[str, str | None]] = []
        self._game: Game | None = None

    def game(self) -> Game:
        """The game so far. It begins with the first guess."""
        if self._game is None:
            raise _LineError(self.expectation())
        return self._game

    def expectation(self) -> str:
        """What the next line should be."""
        if not self._secrets:
            return "Expected a line such as “Ann's code: 4568”."
        if self._game is None:
            return "Expected a line such as “Ann guessed 1234, scoring 1 bull and 2 cows”."
        if self._game.over:
            return (
                f"The game is over here, and its last line should be “{closing_line(self._game)}”"
            )
        return (
            f"Expected the guess of {self._game.mover.name} on turn {self._game.mover.board.turn}."
        )

    def read(self, line: str) -> None:
        """Take one line, or raise an error that says what is wrong with it."""
        if _DIVIDER.fullmatch(line):
            return
        if self.closed:
            raise _LineError("Nothing may follow the result.")
        if len(line) > _LONGEST_LINE:
            raise _LineError(f"A log's lines have at most {_LONGEST_LINE} characters.")
        first, self._started = not self._started, True
        if first and not _NO_TITLE.fullmatch(line):
            return  # The title, which may say anything.
        if not self._secrets and (found := _RULES.fullmatch(line)):
            self._read_rules(found["rules"])
        elif self._game is None and len(self._secrets) < 2 and (found := _CODE.fullmatch(line)):
            self._read_code(found["name"], found["code"])
        elif self._secrets and (found := _TURN.fullmatch(line)):
            self._check_turn(int(found["turn"]))
        elif self._secrets and (found := _GUESS.fullmatch(line)):
            self._play(
                found["name"], found["guess"], Score(int(found["bulls"]), int(found["cows"]))
            )
        else:
            self._close(line)

    def _read_rules(self, text: str) -> None:
        for word in filter(None, map(str.strip, text.lower().split(","))):
            if word in PRESETS:
                self._rules = PRESETS[word]
            elif word == EQUAL_TURNS:
                self._equal_turns = True
            else:
                raise _LineError(f"The rules can be {', '.join(PRESETS)} and {EQUAL_TURNS}.")

    def _read_code(self, name: str, text: str) -> None:
        self._secrets.append((name, None if text.lower() == UNKNOWN else self._rules.parse(text)))
        if len(self._secrets) == 2 and not all(secret for _, secret in self._secrets):
            raise _LineError("A duel needs both codes, and one is unknown.")

    def _check_turn(self, turn: int) -> None:
        if self._game and (self._game.over or self._game.mover.number != 1):
            raise _LineError(self.expectation())
        due = self._game.mover.board.turn if self._game else 1
        if turn != due:
            raise _LineError(f"This should be turn {due}.")

    def _play(self, name: str, text: str, claimed: Score) -> None:
        game = self._game = self._game or self._begin(name)
        if game.over or name != game.mover.name:
            raise _LineError(self.expectation())
        guess = game.rules.parse(text)
        if game.mode is Mode.HAND_SCORED:
            self._game = give_score(replace(game, asking=guess), claimed)
            if conflict := smallest_conflict(self._game.mover.board):
                turns = ", ".join(map(str, conflict))
                raise _LineError(f"No code fits the scores of turns {turns} together.")
            return
        self._game = game.play(guess)
        right = self._game.sides[game.mover.number - 1].board.clues[-1].score
        if right != claimed:
            secret = game.opponent(game.mover).secret
            raise _LineError(f"{guess} scores {right} against {secret}, not {claimed}.")

    def _begin(self, guesser: str) -> Game:
        """Set the game up. Whoever guesses first is side 1, in whatever order the codes stand."""
        seats = sorted(self._secrets, key=lambda seat: seat[0] != guesser)
        if len(seats) == 2:
            game = Game.duel(Guest(), Guest(), self._rules, self._equal_turns)
        else:
            game = Game.solo(Guest(), Guest(), self._rules, hand_scored=seats[0][1] is None)
            seats.insert(0, (guesser, None))
        for side, (name, secret) in zip(game.sides, seats, strict=True):
            game = game.with_side(replace(side, name=name, secret=secret))
        return replace(game, origin=Origin.IMPORTED)

    def _close(self, line: str) -> None:
        game, win = self.game(), _WIN.fullmatch(line)
        if game.winner:
            agrees = win is not None and win["name"] == game.winner.name
        else:
            agrees = game.over and f"{line.rstrip('.')}.".lower() in (
                DRAW.lower(),
                UNBROKEN.lower(),
            )
        if not agrees:
            raise _LineError(self.expectation())
        self.closed = True
