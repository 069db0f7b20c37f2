"""What the history needs to know of a game. It is kept in columns, so that none is replayed."""

from dataclasses import dataclass
from datetime import date

from bullscows.game import Match, Mode, Origin, Result, extends_streak
from bullscows.rules import preset_name
from bullscows.text import visible

_COUNTED = (Origin.PLAYED, Origin.DAILY, Origin.CHALLENGE)


@dataclass(frozen=True)
class Summary:
    """A game in a row of the history. Each field has a column in `tables.py`."""

    mode: Mode
    origin: Origin
    rules: str  # A preset's name, or "custom".
    first: str  # The sides' labels.
    second: str
    person: int  # The side that a human plays, or 0.
    turn: int  # The turn being played, or the last one that was.
    assisted: bool
    result: Result | None  # For the person, or else for side 1. None until the game is over.
    counted: bool  # Whether it has a part in the person's figures.
    rival: str | None  # In a duel, the kind of the person's opponent.
    found_on: int | None  # 0 if the person missed or gave up; None if their rival won sooner.
    day: str | None  # A daily puzzle's date.
    in_streak: bool
    winner: str | None  # The label of the side that won.

    @classmethod
    def of(cls, match: Match, today: date) -> "Summary":
        """The summary of a game whose latest move was made on this date of the player's."""
        game = match.game
        side = game.person or game.guesser
        board, guessed = side.board, game.person in game.guessers
        counted = game.over and guessed and match.origin in _COUNTED
        missed = 0 if game.given_up or len(board.clues) == game.rules.turns else None
        # PostgreSQL's text cannot hold a NUL.
        labels = {side.number: visible(side.label) for side in game.sides}
        return cls(
            game.mode,
            match.origin,
            preset_name(game.rules),
            labels[1],
            labels[2],
            person=game.person.number if game.person else 0,
            turn=game.turn,
            assisted=bool(match.hints),
            result=game.outcome.result_for(side) if game.outcome else None,
            counted=counted,
            rival=game.opponent(side).player.kind if game.mode is Mode.DUEL else None,
            found_on=len(board.clues) if board.solved else missed,
            day=match.day.isoformat() if match.day else None,
            in_streak=extends_streak(match, today),
            winner=labels[game.winner.number] if game.winner else None,
        )
