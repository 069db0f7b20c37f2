"""Who plays. A player is immutable and sees only its own board, never the other secret."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from bullscows.board.board import Board
from bullscows.board.kernel import every_code
from bullscows.chance import new_seed, pick
from bullscows.players.book import book_move
from bullscows.players.guessfile import GuessFile
from bullscows.players.strategy import best_guess
from bullscows.rules import Code, Rules


@dataclass(frozen=True)
class Player:
    """Gives one secret, then guesses. An answer of None means that a person must be asked."""

    kind: ClassVar[str]
    name: ClassVar[str]

    def choose_secret(self, rules: Rules) -> Code | None:
        """The code for the other side to break."""
        return None

    def guess(self, board: Board) -> Code | None:
        """The next guess on this board."""
        return None

    def afresh(self) -> Self:
        """The same player, ready to play differently in another game."""
        return self


@dataclass(frozen=True)
class Human(Player):
    """You: type a secret, then reason your way to the other one."""

    kind = "human"
    name = "Interactive Player"


class Guest(Player):
    """Someone known only from a log."""

    kind = "guest"
    name = "Guest"


class Codemaker(Player):
    """The computer in a game where it only keeps a secret."""

    kind = "computer"
    name = "Computer"

    def choose_secret(self, rules: Rules) -> Code:
        return rules.random_code()


@dataclass(frozen=True)
class Computer(Player, ABC):
    """Picks among its options. The pick depends only on the seed and the board."""

    seed: int = field(default_factory=new_seed)

    def choose_secret(self, rules: Rules) -> Code:
        return rules.random_code()

    def guess(self, board: Board) -> Code:
        options = self.options(board)
        if not options:
            raise ValueError(f"{self.name} has no code left to guess on this board.")
        return pick(options, self.seed, board.turn)

    def afresh(self) -> Self:
        return replace(self, seed=new_seed())

    @abstractmethod
    def options(self, board: Board) -> Sequence[Code]:
        """The codes that this player is equally willing to guess."""


class Easy(Computer):
    """Guesses at random, and may even repeat itself."""

    kind = "easy"
    name = "Easy AI"

    def options(self, board: Board) -> Sequence[Code]:
        return board.rules.codes


@dataclass(frozen=True)
class FilePlayer(Easy):
    """Plays a text file: the first code is its secret, the rest its guesses. Then it’s Easy."""

    kind = "file"
    name = "File Player"

    file: GuessFile = field(kw_only=True)

    def choose_secret(self, rules: Rules) -> Code:
        return self.file.codes[0]

    def options(self, board: Board) -> Sequence[Code]:
        return self.file.codes[board.turn :][:1] or super().options(board)


class Medium(Computer):
    """Guesses at random, but never the same code twice."""

    kind = "medium"
    name = "Medium AI"

    def options(self, board: Board) -> Sequence[Code]:
        return every_code(board.rules).without(board.guesses)


class Hard(Computer):
    """Guesses only codes that fit every clue so far."""

    kind = "hard"
    name = "Hard AI"

    def options(self, board: Board) -> Sequence[Code]:
        return board.candidates


class Expert(Hard):
    """Plays from an optimal book. Nothing does better on average, and it always finishes."""

    kind = "expert"
    name = "Expert AI"

    def options(self, board: Board) -> Sequence[Code]:
        if board.on_last_turn or len(board.candidates) <= 2:
            return super().options(board)
        return [book_move(board, self.seed) or best_guess(board)]


AIS: dict[str, type[Computer]] = {ai.kind: ai for ai in (Easy, Medium, Hard, Expert)}
# What a duel can be set up with.
DUELLISTS: dict[str, type[Player]] = {Human.kind: Human, **AIS, FilePlayer.kind: FilePlayer}
KINDS: dict[str, type[Player]] = {**DUELLISTS, Codemaker.kind: Codemaker, Guest.kind: Guest}
