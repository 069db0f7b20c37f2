import pytest

from bullscows import PRESETS, Casual, Computer, Rules, measure
from bullscows.players import guesses_needed


def test_each_secret_takes_as_many_guesses_as_it_does_in_a_game_of_its_own():
    rules, player = PRESETS["three"], Casual(seed=1)
    expected = {secret: guesses_needed(player, secret, rules) for secret in rules.codes}
    assert measure(player, rules) == expected


class Stuck(Computer):
    def options(self, board):
        return ["12"]


def test_a_player_that_never_finds_a_secret_is_stopped():
    assert measure(Stuck(), Rules("12", 2, repeats=False)) == {"12": 1, "21": None}


def test_a_crash_names_the_clues_that_led_to_it():
    class Crash(Computer):
        def options(self, board):
            return [["12"]][len(board.clues)]

    with pytest.raises(IndexError) as crash:
        measure(Crash(), Rules("12", 2, repeats=False))
    assert crash.value.__notes__ == ["It happened after 12 scored 0B 2C."]
