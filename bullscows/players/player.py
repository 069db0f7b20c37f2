"""Who plays. A player sees only its own board, never the other secret."""

from typing import ClassVar, Self

from bullscows.board import Board
from bullscows.rules import Code, Rules


class Player:
    """Gives one secret, then guesses. An answer of None means that a person must be asked."""

    kind: ClassVar[str]  # What forms, commands and stored games call it.
    name: ClassVar[str]
    is_you: ClassVar[bool] = False  # Whether pages call it "You".

    def choose_secret(self, rules: Rules) -> Code | None:
        """The code for the other side to break."""
        return None

    def guess(self, board: Board) -> Code | None:
        """The next guess on this board."""
        return None

    def afresh(self) -> Self:
        """The same player, ready to play differently in another game."""
        return self

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(type(self))


class Human(Player):
    """You: type a secret, then reason your way to the other one."""

    kind = "human"
    name = "Interactive Player"
    is_you = True


class Codemaker(Player):
    """The computer in a game where it only keeps a secret."""

    kind = "computer"
    name = "Computer"

    def choose_secret(self, rules: Rules) -> Code:
        return rules.random_code()
