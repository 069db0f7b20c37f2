"""A challenge: a solo game that one person sets for any number of friends."""

from dataclasses import replace

from bullscows.game.game import Game, IllegalMoveError, Origin
from bullscows.game.outcome import Result
from bullscows.game.side import Attempt
from bullscows.players import Codemaker, Human
from bullscows.rules import Code, Rules

# The daily is everyone's already, practice starts halfway, and a known secret makes no fair race.
_FROM_THE_START = (Origin.PLAYED, Origin.CHALLENGE)


def with_code(secret: Code, rules: Rules) -> Game:
    """The friends' game, for a code that its sender chose and did not play."""
    game = Game.solo(Human(), Codemaker(), rules).dealt(secret)
    return replace(game, origin=Origin.CHALLENGE, sender=Attempt())


def can_follow(game: Game) -> bool:
    """Whether the game is over, and the person guessed in it from the start."""
    guessed = game.person is not None and bool(game.person.board.clues)
    return game.over and guessed and game.origin in _FROM_THE_START


def following(game: Game) -> Game:
    """The friends' game, for the code that the person was guessing in this one."""
    if not can_follow(game):
        raise IllegalMoveError(
            "A challenge needs a finished game in which you guessed from the start."
        )
    assert game.person is not None
    secret = game.opponent(game.person).secret
    assert secret is not None
    attempt = Attempt(game.person.board.guesses, assisted=bool(game.hints))
    return replace(with_code(secret, game.rules), sender=attempt)


def race(game: Game) -> Result | None:
    """Whether the friend was quicker than the sender. None if neither is known to have been."""
    assert game.sender is not None
    mine, theirs = len(game.guesser.board.clues), len(game.sender.guesses)
    i_found, they_found = game.guesser.board.solved, game.maker.secret in game.sender.guesses
    if not they_found:
        # A sender whose duel ended early might have found the code with their very next guess.
        return Result.WIN if i_found and mine <= theirs else None
    if i_found and mine == theirs:
        return Result.DRAW
    return Result.WIN if i_found and mine < theirs else Result.LOSS
