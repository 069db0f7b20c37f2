import pickle
from dataclasses import replace

import pytest

from bullscows import Easy, Hard, InvalidCodeError
from bullscows.game import Due, Ending, Game, HandScoring, IllegalMoveError, Match, Origin
from bullscows.players import Codemaker, FilePlayer, GuessFile, Human
from tests.support.games import MISSES, duel


def test_the_sides_take_turns_and_are_scored_against_each_other():
    game = duel("4568", "4281", "1234", "5940", "1345")
    assert [side.board.clues for side in game.sides] == [
        (("1234", (1, 2)), ("1345", (0, 2))),
        (("5940", (0, 2)),),
    ]
    assert (game.mover.number, game.over, game.winner) == (2, False, None)


@pytest.mark.parametrize(("guesses", "winner"), [(["4281"], 1), (["1234", "4568"], 2)])
def test_the_first_correct_guess_wins_at_once(guesses, winner):
    game = duel("4568", "4281", *guesses)
    assert (game.due, game.winner.number) == (Due.NOTHING, winner)
    with pytest.raises(IllegalMoveError):
        game.play("1234")


def test_seven_misses_each_is_a_draw():
    almost = duel("4568", "4281", *MISSES, *MISSES[:6])
    assert not almost.over
    assert (almost.play("0123").over, almost.play("0123").winner) == (True, None)


def test_a_secret_never_changes():
    with pytest.raises(IllegalMoveError):
        duel("4568", "4281").with_secret("0123")


def test_an_invalid_guess_is_refused():
    with pytest.raises(InvalidCodeError):
        duel("4568", "4281", "1123")


def test_computers_play_to_the_end_under_numbered_names():
    game = Game.duel(Easy(), Easy()).advance()
    assert game.over
    assert [side.name for side in game.sides] == ["Easy AI 1", "Easy AI 2"]


@pytest.mark.parametrize(
    ("guesses", "results"),
    [
        (["4281", "1234"], ["win", "loss"]),
        (["4281", "4568"], ["draw", "draw"]),
        (["1234", "4568"], ["loss", "win"]),
    ],
)
def test_equal_turns_give_the_second_player_a_last_reply(guesses, results):
    assert not duel("4568", "4281", guesses[0], equal_turns=True).over
    game = duel("4568", "4281", *guesses, equal_turns=True)
    assert (game.over, [game.outcome.result_for(side) for side in game.sides]) == (True, results)


def test_a_rematch_swaps_seats_keeps_the_option_and_plays_afresh():
    again = duel(
        "4568", "4281", "4281", "1234", players=(Human(), Easy(1)), equal_turns=True
    ).rematch()
    assert [side.name for side in again.sides] == ["Easy AI", "Interactive Player"]
    assert (again.equal_turns, again.due, again.sides[0].board.clues) == (True, Due.SECRET, ())
    assert again.sides[0].player.seed != 1


def test_a_rematch_against_a_file_says_that_its_secret_is_known():
    file = FilePlayer(file=GuessFile(("4281",)))
    assert Match(Game.duel(Human(), file)).rematch().origin is Origin.KNOWN_SECRET
    assert Match(Game.duel(Human(), Easy())).rematch().origin is Origin.PLAYED


def solo(*guesses):
    game = Game.solo(Human(), Codemaker()).dealt("4281")
    for guess in guesses:
        game = game.play(guess)
    return game


@pytest.mark.parametrize(
    ("game", "ending", "winner", "results"),
    [
        (duel("4568", "4281", "1234", "4568"), Ending.BROKEN, 2, ["loss", "win"]),
        (
            duel("4568", "4281", "4281", "4568", equal_turns=True),
            Ending.BOTH_BROKEN,
            None,
            ["draw"] * 2,
        ),
        (duel("4568", "4281", *MISSES, *MISSES), Ending.NEITHER_BROKEN, None, ["draw"] * 2),
        (solo("4281"), Ending.BROKEN, 1, ["win", "loss"]),
        (solo(*MISSES), Ending.HELD, None, ["loss", "win"]),
    ],
)
def test_the_outcome_says_why_the_game_ended_and_who_won(game, ending, winner, results):
    outcome = game.outcome
    assert (outcome.ending, outcome.winner and outcome.winner.number) == (ending, winner)
    assert list(map(outcome.result_for, game.sides)) == results
    assert pickle.loads(pickle.dumps(game)) == game


def test_no_duel_can_have_a_guess_that_waits_for_a_score():
    with pytest.raises(ValueError, match="by hand"):
        replace(duel("4568", "4281"), by_hand=HandScoring(asking="1234"))


def test_a_secret_that_is_dealt_must_be_a_code():
    with pytest.raises(InvalidCodeError):
        Game.duel(Hard(), Hard()).dealt("1123", "4568")


def test_a_name_does_not_make_an_ai_the_person():
    class You(Hard):
        pass

    assert [side.is_you for side in Game.duel(You(), Human()).sides] == [False, True]
