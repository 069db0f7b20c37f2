"""The moves of a person who keeps the secret in their head, and scores the guesses by hand.

A score that contradicts the others is kept, not refused, since the slip may lie in an earlier one.
The game then waits for a correction.
"""

from collections.abc import Iterable
from dataclasses import replace

from bullscows.board import Board, Clue, smallest_conflict, wrong_scores
from bullscows.game.game import Due, Game, HandScoring, IllegalMoveError
from bullscows.rules import Code, Rules, Score


def give_score(game: Game, score: Score) -> Game:
    """Score the guess that the computer is asking about."""
    if not game.by_hand or not (guess := game.by_hand.asking):
        raise IllegalMoveError("No guess is waiting for a score.")
    return _with_clues(game, [*game.mover.board.clues, _possible(game.rules, guess, score)])


def correct_score(game: Game, turn: int, score: Score) -> Game:
    """Change the score given on an earlier turn.

    The later guesses followed a wrong score, so they are dropped and their turns given back.
    """
    clues = list(game.mover.board.clues)
    if not can_amend(game) or not 1 <= turn <= len(clues):
        raise IllegalMoveError("That turn has no score to correct.")
    if score != clues[turn - 1].score:
        clues[turn - 1 :] = [_possible(game.rules, clues[turn - 1].guess, score)]
    if game.winner and not _is_revealed(game):  # The secret came from a score that is in doubt.
        game = game.with_side(replace(game.maker, secret=None))
    return _with_clues(game, clues)


def reveal(game: Game, secret: Code) -> Game:
    """Tell the secret, so that the scores can be checked. The guesser still sees only clues."""
    if not can_amend(game):
        raise IllegalMoveError("This game has no secret to reveal.")
    told = replace(game.dealt(secret), by_hand=HandScoring(revealed=True))
    return _with_clues(told, told.mover.board.clues)


def suspect_scores(game: Game) -> dict[int, Score]:
    """The turns that hold the game up, each with its right score if the secret is told."""
    board, secret = game.mover.board, game.maker.secret
    if game.due is not Due.CORRECTION:
        return {}
    if secret:
        return wrong_scores(board, secret)
    return {turn: clue.score for turn, clue in smallest_conflict(board).items()}


def can_amend(game: Game) -> bool:
    """Whether the person may correct a score or reveal the secret.

    Even a win may have been a slip of the finger. Only a loss that was checked against the secret
    is beyond doubt.
    """
    checked = game.over and game.winner is None and game.maker.secret is not None
    return bool(game.by_hand and game.mover.board.clues) and not checked


def _is_revealed(game: Game) -> bool:
    return bool(game.by_hand and game.by_hand.revealed)


def _with_clues(game: Game, clues: Iterable[Clue]) -> Game:
    """The game with these clues, cut short at the first win that nothing contradicts."""
    board, secret = Board(game.rules), game.maker.secret
    for clue in clues:
        board = board.after(*clue)
        if board.solved and board.candidates and secret in (None, clue.guess):
            game = game.dealt(clue.guess)
            break
    by_hand = HandScoring(None, _is_revealed(game), max(0, game.mover.board.turn - board.turn))
    return replace(game.with_side(replace(game.mover, board=board)), by_hand=by_hand)


def _possible(rules: Rules, guess: Code, score: Score) -> Clue:
    """The clue, or IllegalMoveError if no secret at all could give it."""
    if Board(rules).after(guess, score).candidates:
        return Clue(guess, score)
    if score.bulls + score.cows > rules.length:
        reason = f"a code has only {rules.length} digits, and each counts once"
    elif score == (rules.length - 1, 1):
        reason = "with every other digit in its place, the cow has nowhere else to go"
    elif len(rules.symbols) == 2 and score.cows % 2:
        reason = f"with only {rules.symbols[0]}s and {rules.symbols[1]}s, cows come in pairs"
    else:
        reason = f"no code gives {guess} that score"
    raise IllegalMoveError(f"{score} is impossible: {reason}.")
