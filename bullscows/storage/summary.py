"""What queries need to know of a game. It is kept in columns, so that they replay none."""

from datetime import date

from bullscows.game import Match, Mode, Origin, extends_streak
from bullscows.rules import preset_name

_COUNTED = (Origin.PLAYED, Origin.DAILY, Origin.PAST, Origin.CHALLENGE)


def summary_of(match: Match, today: date) -> dict[str, object]:
    """The columns of a game whose latest move was made on this date of the player's."""
    game = match.game
    side = game.person or game.guesser
    has_rival = game.person is not None and game.mode is Mode.DUEL
    missed = 0 if game.given_up or len(side.board.clues) == game.rules.turns else None
    return {
        "result": game.outcome.result_for(side) if game.outcome else None,
        "counted": game.over and game.person in game.guessers and match.origin in _COUNTED,
        "rules": preset_name(game.rules),
        "assisted": bool(match.hints),
        "rival": game.opponent(side).player.kind if has_rival else None,
        "found_on": len(side.board.clues) if side.board.solved else missed,
        "link": match.link,
        "day": match.puzzle_day.isoformat() if match.puzzle_day else None,
        "in_streak": extends_streak(match, today),
    }
