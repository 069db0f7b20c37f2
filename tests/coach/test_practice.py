from bullscows.coach import practice
from tests.support.games import solo


def test_practice_draws_from_every_code_that_fits_the_old_one_too():
    game = solo("5918", "4819", "1834", "4985", "0489", "5918")
    drawn = {practice(game, 5).game.maker.secret for _ in range(60)}
    assert drawn == set(game.guesser.board.before(5).candidates)
    assert (len(drawn), "5918" in drawn) == (2, True)
