"""A game: two sides, whose move is due, and how it ended."""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from functools import cached_property

from bullscows.board.board import Board
from bullscows.chance import new_seed
from bullscows.players.player import Computer, Guest, Human, Player
from bullscows.rules import CLASSIC, Code, Rules, score

HINT_GRADES = 3


class IllegalMoveError(ValueError):
    """The game does not allow this move now. The message says why, in words fit for a player."""


class Mode(StrEnum):
    """Who guesses, and who scores."""

    DUEL = "duel"  # Each side guesses the other's secret.
    SOLO = "solo"  # Side 1 guesses the secret of side 2.
    HAND_SCORED = "hand-scored"  # The same, but side 2 keeps its secret and gives the scores.


class Due(Enum):
    """What a game is waiting for."""

    SECRET = auto()
    GUESS = auto()
    SCORE = auto()
    CORRECTION = auto()
    NOTHING = auto()


class Result(StrEnum):
    """How a game went for one side."""

    WIN = auto()
    DRAW = auto()
    LOSS = auto()


@dataclass(frozen=True)
class Side:
    """A player, its own secret, and its board of guesses at the other secret."""

    number: int
    name: str
    player: Player
    secret: Code | None
    board: Board


def _seat(number: int, name: str, player: Player, rules: Rules) -> Side:
    return Side(number, name, player, player.choose_secret(rules), Board(rules))


@dataclass(frozen=True)
class Game:
    """A position. Every move returns a new one, and the turn and outcome follow from the boards."""

    mode: Mode
    sides: tuple[Side, Side]
    equal_turns: bool = False  # Whether the second side may answer a winning guess.
    asking: Code | None = None  # The guess that waits for a hand-given score.
    hints: tuple[int, ...] = ()  # The turn of each hint taken.
    seed: int = field(default_factory=new_seed)  # Makes all the hints those of one Expert.

    @classmethod
    def duel(
        cls, first: Player, second: Player, rules: Rules = CLASSIC, equal_turns: bool = False
    ) -> "Game":
        """A new duel, with the secrets of those players that choose their own."""
        names = [first.name, second.name]
        if first.name == second.name:
            names = [f"{first.name} 1", f"{second.name} 2"]
        sides = _seat(1, names[0], first, rules), _seat(2, names[1], second, rules)
        return cls(Mode.DUEL, sides, equal_turns)

    @classmethod
    def solo(
        cls, guesser: Player, maker: Player, rules: Rules = CLASSIC, hand_scored: bool = False
    ) -> "Game":
        """A new one-sided game."""
        side = Side(1, guesser.name, guesser, None, Board(rules))
        mode = Mode.HAND_SCORED if hand_scored else Mode.SOLO
        return cls(mode, (side, _seat(2, maker.name, maker, rules)))

    def rematch(self) -> "Game":
        """A new game between the same players. In a duel they swap seats."""
        first, second = (side.player.afresh() for side in self.sides)
        if self.mode is Mode.DUEL:
            return Game.duel(second, first, self.rules, self.equal_turns)
        return Game.solo(first, second, self.rules, self.mode is Mode.HAND_SCORED)

    def dealt(self, *secrets: Code) -> "Game":
        """This game with the makers' secrets given from outside, in the order of their sides."""
        game = self
        for side, secret in zip(self.makers, secrets, strict=True):
            game = game.with_side(replace(side, secret=secret))
        return game

    @property
    def rules(self) -> Rules:
        """The rules that both sides play by."""
        return self.sides[0].board.rules

    @property
    def guessers(self) -> tuple[Side, ...]:
        """The sides that guess, in order of play."""
        return self.sides if self.mode is Mode.DUEL else self.sides[:1]

    @property
    def makers(self) -> tuple[Side, ...]:
        """The sides whose secrets are guessed at."""
        return self.sides if self.mode is Mode.DUEL else self.sides[1:]

    @property
    def mover(self) -> Side:
        """The side that guesses next."""
        return min(self.guessers, key=lambda side: side.board.turn)

    @property
    def board_to_play(self) -> Board:
        """The mover's board, as whoever chooses the next guess must see it."""
        return self.mover.board.cut_short() if self.on_last_reply else self.mover.board

    @cached_property
    def person(self) -> Side | None:
        """The side that a human plays, if any."""
        return next((side for side in self.sides if isinstance(side.player, Human)), None)

    @property
    def imported(self) -> bool:
        """Whether it was read from a log, not played here."""
        return isinstance(self.sides[0].player, Guest)

    @property
    def plays_itself(self) -> bool:
        """Whether the computer has played it to the end, with no guess or score from a person."""
        unattended = all(isinstance(side.player, Computer) for side in self.guessers)
        return self.over and unattended and self.mode is not Mode.HAND_SCORED

    @property
    def hints_this_turn(self) -> int:
        """How many hints the person has taken for the guess that is due."""
        return self.hints.count(self.mover.board.turn) if self.due is Due.GUESS else 0

    @property
    def has_hint(self) -> bool:
        """Whether this turn has a further grade of hint to give."""
        return self.due is Due.GUESS and self.hints_this_turn < HINT_GRADES

    def shown_secret(self, side: Side) -> Code | None:
        """The side's secret, if the person may see it: their own, or anyone's once it is over."""
        return side.secret if self.over or side is self.person else None

    def opponent(self, side: Side) -> Side:
        """The other side."""
        return self.sides[1 if side.number == 1 else 0]

    @property
    def disputed(self) -> bool:
        """Whether the hand-given scores contradict each other, or the secret once it is told."""
        if self.mode is not Mode.HAND_SCORED:
            return False
        candidates, secret = self.sides[0].board.candidates, self.sides[1].secret
        return secret not in candidates if secret else not candidates

    @property
    def on_last_reply(self) -> bool:
        """Whether the first side has found the code, and equal turns owe the second a guess."""
        first, second = self.sides[0].board, self.sides[1].board
        return self.equal_turns and first.solved and second.turn < first.turn

    @cached_property
    def over(self) -> bool:
        """Whether a code is broken or the turns have run out."""
        if self.disputed or self.on_last_reply:
            return False
        first, last = self.guessers[0].board, self.guessers[-1].board
        return first.solved or last.solved or last.turn > self.rules.turns

    @property
    def winner(self) -> Side | None:
        """The side that alone broke a code, once the game is over."""
        solvers = [side for side in self.guessers if side.board.solved]
        return solvers[0] if self.over and len(solvers) == 1 else None

    def result_for(self, side: Side) -> Result:
        """How the finished game went for one side."""
        if self.winner is not None:
            return Result.WIN if side.number == self.winner.number else Result.LOSS
        if self.mode is Mode.DUEL:
            return Result.DRAW
        return Result.WIN if side in self.makers else Result.LOSS

    @cached_property
    def due(self) -> Due:
        """The kind of move that comes next."""
        if self.over:
            return Due.NOTHING
        if self.mode is Mode.HAND_SCORED:
            return Due.CORRECTION if self.disputed else Due.SCORE
        return Due.SECRET if self._owing_a_secret() else Due.GUESS

    def with_secret(self, secret: Code) -> "Game":
        """Set the secret that is due. It never changes afterwards."""
        self.expect(Due.SECRET)
        return self.with_side(replace(self._owing_a_secret()[0], secret=self.rules.parse(secret)))

    def play(self, guess: Code) -> "Game":
        """Score the mover's guess against the other secret."""
        self.expect(Due.GUESS)
        side = self.mover
        secret = self.opponent(side).secret
        assert secret is not None
        return self.with_side(replace(side, board=side.board.after(guess, score(secret, guess))))

    def with_hint(self) -> "Game":
        """Note that the person took a hint. It costs no turn."""
        if not self.has_hint:
            raise IllegalMoveError("There is no further hint for this turn.")
        return replace(self, hints=(*self.hints, self.mover.board.turn))

    def advance(self) -> "Game":
        """Play the computer's turns, until a person is needed or the game is over."""
        if self.due is Due.SCORE and self.asking is None:
            return replace(self, asking=self.mover.player.guess(self.mover.board))
        game = self
        while game.due is Due.GUESS and (guess := game.mover.player.guess(game.board_to_play)):
            game = game.play(guess)
        return game

    def expect(self, due: Due) -> None:
        """Raise IllegalMoveError unless this kind of move is due."""
        if self.due is not due:
            raise IllegalMoveError(f"No {due.name.lower()} is due in this game.")

    def with_side(self, side: Side) -> "Game":
        """The same game with one side replaced."""
        first, second = self.sides
        return replace(self, sides=(side, second) if side.number == 1 else (first, side))

    def _owing_a_secret(self) -> list[Side]:
        return [side for side in self.makers if side.secret is None]
