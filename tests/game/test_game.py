import pytest

from bullscows import Easy, InvalidCodeError
from bullscows.game.game import Due, Game, IllegalMoveError
from bullscows.players.player import Human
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
    assert (game.over, [game.result_for(side) for side in game.sides]) == (True, results)


def test_a_rematch_swaps_seats_keeps_the_option_and_plays_afresh():
    again = duel(
        "4568", "4281", "4281", "1234", players=(Human(), Easy(1)), equal_turns=True
    ).rematch()
    assert [side.name for side in again.sides] == ["Easy AI", "Interactive Player"]
    assert (again.equal_turns, again.due, again.sides[0].board.clues) == (True, Due.SECRET, ())
    assert again.sides[0].player.seed != 1
