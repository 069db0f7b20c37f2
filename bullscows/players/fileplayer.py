"""The player that an uploaded guess file becomes."""

from collections.abc import Sequence

from bullscows.board import Board
from bullscows.players.ais import Easy
from bullscows.players.guessfile import GuessFile
from bullscows.rules import Code, Rules


class FilePlayer(Easy):
    """Plays a text file: the first code is its secret, the rest its guesses. Then it’s Easy."""

    kind = "file"
    name = "File Player"

    def __init__(self, seed: int | None = None, *, file: GuessFile) -> None:
        super().__init__(seed)
        self.file = file

    def choose_secret(self, rules: Rules) -> Code:
        return self.file.codes[0]

    def options(self, board: Board) -> Sequence[Code]:
        return self.file.codes[board.turn :][:1] or super().options(board)
