from dataclasses import replace
from itertools import combinations, product

import pytest

from bullscows import BINARY, CLASSIC, Board, Easy, Expert, Hard, Score
from bullscows.board import smallest_conflict, wrong_scores
from bullscows.game import Due, Game, HandScoring, IllegalMoveError
from bullscows.game.handscoring import correct_score, give_score, reveal
from bullscows.players import Human
from tests.support import naive
from tests.support.games import hand_scored


def asked(guess, rules=CLASSIC):
    return replace(Game.solo(Hard(1), Human(), rules, hand_scored=True), by_hand=HandScoring(guess))


def finish(game, secret):
    while (game := game.advance()).due is Due.SCORE:
        game = give_score(game, Score(*naive.score(secret, game.by_hand.asking)))
    return game


def test_true_scores_lead_to_the_secret():
    game = hand_scored("4281", Expert(1))
    assert (game.winner.number, game.makers[0].secret) == (1, "4281")


@pytest.mark.parametrize(
    ("rules", "guess", "score", "reason"),
    [
        (CLASSIC, "0123", (3, 1), "nowhere else to go"),
        (CLASSIC, "0123", (2, 3), "only 4 digits"),
        (CLASSIC, "0123", (-1, 0), "no code gives"),
        (BINARY, "000001111", (4, 3), "pairs"),
        (BINARY, "000000001", (3, 4), "no code gives 000000001"),
    ],
)
def test_an_impossible_score_is_refused_with_the_reason(rules, guess, score, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        give_score(asked(guess, rules), Score(*score))


@pytest.mark.parametrize(("rules", "guess"), [(CLASSIC, "0123"), (BINARY, "000000111")])
def test_exactly_the_scores_that_no_secret_gives_are_refused(rules, guess):
    taken = set()
    for score in product(rules.counts, repeat=2):
        try:
            give_score(asked(guess, rules), Score(*score))
        except IllegalMoveError:
            continue
        taken.add(score)
    assert taken == set(naive.part_sizes(rules.codes, guess))


@pytest.mark.parametrize("seed", range(12))
def test_one_slip_is_named_in_a_smallest_conflict_and_can_be_put_right(seed):
    secret, turn = CLASSIC.codes[seed * 401], 1 + seed % 3
    honest = hand_scored(secret, Hard(seed)).sides[0].board.clues[turn - 1].score
    game = hand_scored(secret, Hard(seed), lies={turn: (1, 1) if honest != (1, 1) else (0, 2)})
    assert (game.due, game.over) == (Due.CORRECTION, False)

    board = game.sides[0].board
    conflict = smallest_conflict(board)
    fits = {clue: set(naive.fitting(CLASSIC.codes, [clue])) for clue in board.clues}
    assert turn in conflict
    assert not set.intersection(*(fits[clue] for clue in conflict.values()))
    assert all(set.intersection(*fewer) for fewer in combinations(fits.values(), len(conflict) - 1))
    assert wrong_scores(board, secret) == {turn: honest}

    corrected = correct_score(game, turn, honest)
    assert (corrected.mover.board.turn, corrected.by_hand.dropped) == (
        turn + 1,
        len(board.clues) - turn,
    )
    assert naive.fitting([secret], finish(corrected, secret).sides[0].board.clues)


@pytest.mark.parametrize("seed", range(20))
def test_a_slip_never_earns_a_win_over_the_expert(seed):
    secret = CLASSIC.codes[seed * 251]
    honest = hand_scored(secret, Expert(seed)).sides[0].board.clues[0].score
    slipped = hand_scored(secret, Expert(seed), lies={1: (0, 1) if honest != (0, 1) else (0, 2)})
    assert finish(correct_score(slipped, 1, honest), secret).winner.number == 1


def test_a_correction_that_changes_nothing_drops_nothing():
    game = hand_scored("4281", Expert(1))
    assert correct_score(game, 1, game.sides[0].board.clues[0].score) == game


def test_clues_that_agree_have_no_conflict():
    assert smallest_conflict(Board(CLASSIC).after("0123", (0, 0))) == {}


def test_a_win_that_contradicts_an_earlier_score_waits_for_a_correction():
    game = give_score(
        replace(give_score(asked("0123"), Score(0, 0)), by_hand=HandScoring("0456")), Score(4, 0)
    )
    assert (game.due, game.winner) == (Due.CORRECTION, None)
    assert correct_score(game, 2, Score(1, 0)).due is Due.SCORE


def test_correcting_an_earlier_guess_to_a_win_ends_the_game_there():
    game = give_score(give_score(asked("0123"), Score(2, 0)).advance(), Score(1, 1))
    won = correct_score(game, 1, Score(4, 0))
    assert (won.sides[0].board.guesses, won.makers[0].secret, won.over) == (("0123",), "0123", True)


def test_a_revealed_secret_holds_the_game_until_its_scores_are_right():
    game = reveal(give_score(asked("0123"), Score(0, 0)), "4281")
    assert game.due is Due.CORRECTION
    assert reveal(game, "4987").due is Due.SCORE
    assert finish(correct_score(game, 1, Score(0, 2)), "4281").winner


def test_a_secret_that_was_never_found_can_be_told_once():
    lost = hand_scored("4281", Easy(1))
    assert (lost.over, lost.makers[0].secret) == (True, None)
    told = reveal(lost, "4281")
    assert (told.over, told.makers[0].secret) == (True, "4281")
    with pytest.raises(IllegalMoveError):
        reveal(told, "0123")
    with pytest.raises(IllegalMoveError):
        correct_score(told, 1, Score(0, 0))
