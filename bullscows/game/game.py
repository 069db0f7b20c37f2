"""The rules of play: whose move is due, what a move does, and when the game ends."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from functools import cached_property

from bullscows.board import Board
from bullscows.game.outcome import Ending, Outcome
from bullscows.game.side import Side
from bullscows.players import Human, Player
from bullscows.rules import CLASSIC, Code, Rules, score, with_usual_turns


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


def _seat(number: int, name: str, player: Player, rules: Rules) -> Side:
    return Side(number, name, player, player.choose_secret(rules), Board(rules))


@dataclass(frozen=True)
class HandScoring:
    """What a game needs only when a person keeps the secret in their head."""

    asking: Code | None = None  # The guess that waits for its score.
    revealed: bool = False  # Whether the person has told their secret.
    dropped: int = 0  # How many scores the latest move took back.


@dataclass(frozen=True)
class Game:
    """A position. Every move returns a new one, and the turn and outcome follow from the boards."""

    mode: Mode
    sides: tuple[Side, Side]
    equal_turns: bool = False  # Whether the second side may answer a winning guess.
    by_hand: HandScoring | None = None
    given_up: bool = False  # By the side whose guess was due.
    stopped: bool = False  # It was read from a log that ends before the game does.

    def __post_init__(self) -> None:
        if (self.mode is Mode.HAND_SCORED) != (self.by_hand is not None):
            raise ValueError("Only a game that is scored by hand has hand scoring, and it must.")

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
        sides = side, _seat(2, maker.name, maker, rules)
        if hand_scored:
            return cls(Mode.HAND_SCORED, sides, by_hand=HandScoring())
        return cls(Mode.SOLO, sides)

    def rematch(self) -> "Game":
        """A new game between the same players. In a duel they swap seats, and keep their names."""
        first, second = (side.player.afresh() for side in self.sides)
        rules = with_usual_turns(self.rules)
        if self.mode is not Mode.DUEL:
            return Game.solo(first, second, rules, self.mode is Mode.HAND_SCORED)
        game = Game.duel(second, first, rules, self.equal_turns)
        for side in game.sides:
            game = game.with_side(replace(side, name=self.opponent(side).name))
        return game

    @property
    def rules(self) -> Rules:
        """The rules that both sides play by."""
        return self.guesser.board.rules

    @property
    def guesser(self) -> Side:
        """The side that guesses in a one-sided game. In a duel, the one that guesses first."""
        return self.sides[0]

    @property
    def maker(self) -> Side:
        """The side whose secret `guesser` is after."""
        return self.sides[1]

    @property
    def guessers(self) -> tuple[Side, ...]:
        """The sides that guess, in order of play."""
        return self.sides if self.mode is Mode.DUEL else (self.guesser,)

    @property
    def makers(self) -> tuple[Side, ...]:
        """The sides whose secrets are guessed at."""
        return self.sides if self.mode is Mode.DUEL else (self.maker,)

    @property
    def mover(self) -> Side:
        """The side that guesses next."""
        return min(self.guessers, key=lambda side: side.board.turn)

    @property
    def turn(self) -> int:
        """The turn being played, or the last one that was."""
        is_played_out = self.over and not self.given_up
        turn = len(self.guesser.board.clues) if is_played_out else self.mover.board.turn
        return min(turn, self.rules.turns)

    @cached_property
    def person(self) -> Side | None:
        """The side that is played at the keyboard, if there is one."""
        return next((side for side in self.sides if isinstance(side.player, Human)), None)

    def opponent(self, side: Side) -> Side:
        """The other side."""
        return self.sides[1 if side.number == 1 else 0]

    @property
    def on_last_reply(self) -> bool:
        """Whether the first side has found the code, and equal turns owe the second a guess."""
        first, second = (side.board for side in self.sides)
        return self.equal_turns and first.solved and second.turn < first.turn

    @property
    def board_to_play(self) -> Board:
        """The mover's board, as whoever chooses the next guess must see it."""
        return self.mover.board.cut_short() if self.on_last_reply else self.mover.board

    @cached_property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self.stopped:
            return Outcome(Ending.STOPPED)
        if self.given_up:
            is_duel = self.mode is Mode.DUEL
            return Outcome(Ending.GIVEN_UP, self.opponent(self.mover) if is_duel else None)
        if self._disputed() or self.on_last_reply:
            return None
        match [side for side in self.guessers if side.board.solved]:
            case [winner]:
                return Outcome(Ending.BROKEN, winner)
            case [_, _]:
                return Outcome(Ending.BOTH_BROKEN)
        if self.mover.board.turn <= self.rules.turns:
            return None
        return Outcome(Ending.NEITHER_BROKEN if self.mode is Mode.DUEL else Ending.HELD)

    @property
    def over(self) -> bool:
        """Whether it has an outcome."""
        return self.outcome is not None

    @property
    def winner(self) -> Side | None:
        """The side that won, or None."""
        return self.outcome.winner if self.outcome else None

    @cached_property
    def due(self) -> Due:
        """The kind of move that comes next."""
        if self.over:
            return Due.NOTHING
        if self.mode is Mode.HAND_SCORED:
            return Due.CORRECTION if self._disputed() else Due.SCORE
        return Due.SECRET if any(side.secret is None for side in self.makers) else Due.GUESS

    def dealt(self, *secrets: Code) -> "Game":
        """This game with the makers' secrets given from outside, in the order of their sides."""
        game = self
        for side, secret in zip(self.makers, secrets, strict=True):
            game = game.with_side(replace(side, secret=self.rules.parse(secret)))
        return game

    def with_secret(self, secret: Code) -> "Game":
        """Set the secret that is due. It never changes afterwards."""
        self.expect(Due.SECRET)
        maker = next(side for side in self.makers if side.secret is None)
        return self.with_side(replace(maker, secret=self.rules.parse(secret)))

    def play(self, guess: Code) -> "Game":
        """Score the mover's guess against the other secret."""
        self.expect(Due.GUESS)
        side = self.mover
        secret = self.opponent(side).secret
        assert secret is not None
        return self.with_side(replace(side, board=side.board.after(guess, score(secret, guess))))

    def give_up(self) -> "Game":
        """End the game as a loss for the side whose guess is due."""
        self.expect(Due.GUESS)
        return replace(self, given_up=True)

    def advance(self) -> "Game":
        """Play the computer's turns, until a person is needed or the game is over."""
        if self.by_hand and self.due is Due.SCORE and self.by_hand.asking is None:
            guess = self.mover.player.guess(self.mover.board)
            return replace(self, by_hand=replace(self.by_hand, asking=guess))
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

    def _disputed(self) -> bool:
        """Whether the hand-given scores contradict each other, or the secret once it is told."""
        if self.mode is not Mode.HAND_SCORED:
            return False
        candidates, secret = self.guesser.board.candidates, self.maker.secret
        return secret not in candidates if secret else not candidates
