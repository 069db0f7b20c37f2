"""Games with chosen secrets and guesses."""

from functools import reduce

from bullscows import Easy
from bullscows.game import Game

MISSES = ["1234", "1345", "4271", "5940", "1279", "4890", "3056"]


def duel(first_secret, second_secret, *guesses, players=None, **options):
    game = Game.duel(*players or (Easy(1), Easy(2)), **options)
    return reduce(Game.play, guesses, game.dealt(first_secret, second_secret))
