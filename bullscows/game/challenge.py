"""A challenge: a solo game that one person sets for any number of friends."""

from string import ascii_lowercase

from bullscows.chance import new_seed, pick
from bullscows.game.game import Game, IllegalMoveError
from bullscows.game.match import Attempt, Match, Origin
from bullscows.game.outcome import Result
from bullscows.players import Codemaker, Human
from bullscows.rules import Code, Rules

LINK_LETTERS = 12  # 56 bits.
# The daily is everyone's already, practice starts halfway, and a known secret makes no fair race.
_FROM_THE_START = (Origin.PLAYED, Origin.CHALLENGE)


def _link_for(seed: int) -> str:
    """A game's seed fixes its link, so a game that is sent twice has one.

    It has no digits, so that nobody takes a part of it for a code.
    """
    return "".join(pick(ascii_lowercase, seed, f"link {n}") for n in range(LINK_LETTERS))


def id_of(link: str) -> str:
    """The id of a player's attempt. Each player can hold only one game with it."""
    return f"challenge-{link}"


def link_of(game_id: str) -> str | None:
    """The link that such an id names."""
    link = game_id.removeprefix("challenge-")
    return link if game_id == id_of(link) else None


def with_code(secret: Code, rules: Rules) -> Match:
    """The friends' game, for a code that its sender chose and did not play."""
    return _for_friends(secret, rules, Attempt(), new_seed())


def _for_friends(secret: Code, rules: Rules, sender: Attempt, seed: int) -> Match:
    game = Game.solo(Human(), Codemaker(), rules).dealt(secret)
    return Match(game, Origin.CHALLENGE, link=_link_for(seed), sender=sender, seed=seed)


def can_follow(match: Match) -> bool:
    """Whether the game is over, and the person guessed in it from the start."""
    game = match.game
    guessed = game.person is not None and bool(game.person.board.clues)
    return game.over and guessed and match.origin in _FROM_THE_START


def attempt_in(match: Match) -> Attempt:
    """How the person did."""
    assert match.game.person is not None
    return Attempt(match.game.person.board.guesses, bool(match.hints), match.game.given_up)


def following(match: Match) -> Match:
    """The friends' game, for the code that the person was guessing in this one."""
    game = match.game
    if not game.person or not can_follow(match):
        raise IllegalMoveError(
            "A challenge needs a finished game in which you guessed from the start."
        )
    secret = game.opponent(game.person).secret
    assert secret is not None
    return _for_friends(secret, game.rules, attempt_in(match), match.seed)


def race(game: Game, sender: Attempt) -> Result | None:
    """Whether the friend was quicker than the sender. None if neither is known to have been."""
    mine, theirs = len(game.guesser.board.clues), len(sender.guesses)
    i_found, they_found = game.guesser.board.solved, game.maker.secret in sender.guesses
    if not they_found:
        # A sender whose duel ended early might have found the code with their very next guess.
        return Result.WIN if i_found and (mine <= theirs or sender.gave_up) else None
    if i_found and mine == theirs:
        return Result.DRAW
    return Result.WIN if i_found and mine < theirs else Result.LOSS
