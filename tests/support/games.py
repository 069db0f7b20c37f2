"""Games with chosen secrets and guesses."""

import random
from functools import reduce

from bullscows import BINARY, CLASSIC, PRESETS, Board, Casual, Easy, Expert, Hard, Score
from bullscows.chance import roll
from bullscows.game import Due, Game
from bullscows.game.handscoring import give_score
from bullscows.players import Codemaker, Human
from tests.support import naive

MISSES = ["1234", "1345", "4271", "5940", "1279", "4890", "3056"]


def duel(first_secret, second_secret, *guesses, players=None, **options):
    game = Game.duel(*players or (Easy(1), Easy(2)), **options)
    return reduce(Game.play, guesses, game.dealt(first_secret, second_secret))


def hand_scored(secret, breaker, rules=CLASSIC, lies=None):
    """Score the computer's guesses until it stops asking. `lies` gives false scores by turn."""
    game = Game.solo(breaker, Human(), rules, hand_scored=True).advance()
    while game.due is Due.SCORE:
        given = (lies or {}).get(game.mover.board.turn, naive.score(secret, game.by_hand.asking))
        game = give_score(game, Score(*given)).advance()
    return game


def solo(secret, *guesses, rules=CLASSIC):
    return reduce(Game.play, guesses, Game.solo(Human(), Codemaker(), rules).dealt(secret))


def seeded_game(seed, rules=None):
    """A finished game of any kind, between players of any strength."""
    chance = random.Random(seed)
    rules = rules or chance.choice([CLASSIC, BINARY, PRESETS["three"], PRESETS["repeats"]])
    first, second = (chance.choice([Easy, Casual, Hard, Expert, Sloppy])(seed + n) for n in (0, 1))
    secrets = chance.sample(rules.codes, 2)
    if seed % 4 == 0:
        return hand_scored(secrets[0], first, rules)
    if seed % 4 == 1:
        return Game.solo(first, Codemaker(), rules).dealt(secrets[0]).advance()
    return Game.duel(first, second, rules, equal_turns=seed % 4 == 2).dealt(*secrets).advance()


class Sloppy(Easy):
    """Plays like a person: it overlooks a clue now and then."""

    def options(self, board):
        noticed = [clue for clue in board.clues if roll(self.seed, (clue, board.turn)) % 3]
        return Board.of(board.rules, noticed).candidates


def guesses_needed(player, secret, rules=CLASSIC):
    """How long the player takes to find the secret, with no limit on turns."""
    board = Board(rules)
    while (guess := player.guess(board)) != secret:
        board = board.after(guess, naive.score(secret, guess))
    return board.turn
