"""What queries need to know of a game. It is kept in columns, so that they replay none."""

from dataclasses import dataclass
from datetime import date

from bullscows.game import Match, Mode, Origin, Result, extends_streak
from bullscows.rules import preset_name

_COUNTED = (Origin.PLAYED, Origin.DAILY, Origin.CHALLENGE)


@dataclass(frozen=True)
class Summary:
    """Each field has a column in `tables.py`."""

    result: Result | None  # For the person, or else for side 1. None until the game is over.
    counted: bool  # Whether it has a part in the person's figures.
    rules: str  # A preset's name, or "custom".
    assisted: bool
    rival: str | None  # In a person's duel, the kind of their opponent.
    found_on: int | None  # 0 if the person missed or gave up; None if their rival won sooner.
    link: str | None  # The challenge that it is an attempt at.
    day: str | None  # The date of the puzzle that it is an attempt at.
    in_streak: bool | None  # None while it may yet be.

    @classmethod
    def of(cls, match: Match, today: date) -> "Summary":
        """The summary of a game whose latest move was made on this date of the player's."""
        game = match.game
        side = game.person or game.guesser
        has_rival = game.person is not None and game.mode is Mode.DUEL
        missed = 0 if game.given_up or len(side.board.clues) == game.rules.turns else None
        return cls(
            result=game.outcome.result_for(side) if game.outcome else None,
            counted=game.over and game.person in game.guessers and match.origin in _COUNTED,
            rules=preset_name(game.rules),
            assisted=bool(match.hints),
            rival=game.opponent(side).player.kind if has_rival else None,
            found_on=len(side.board.clues) if side.board.solved else missed,
            link=match.link,
            day=match.puzzle_day.isoformat() if match.puzzle_day else None,
            in_streak=extends_streak(match, today),
        )
