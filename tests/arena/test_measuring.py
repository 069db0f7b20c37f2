import random

import pytest

from bullscows import PRESETS, Casual, Computer, Rules, measure
from bullscows.arena.measuring import Played
from bullscows.arena.results import Measured, luck
from tests.support.games import guesses_needed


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


def test_an_ai_keeps_the_settings_that_it_was_made_with_and_the_caller_keeps_its_luck():
    class Nth(Computer):
        def __init__(self, place):
            self.place = place

        def options(self, board):
            return [board.candidates[self.place]]

    luck = random.getstate()
    assert measure(Nth(-1), Rules("12", 2, repeats=False)) == {"12": 2, "21": 1}
    assert random.getstate() == luck


def test_a_setting_that_was_changed_afterwards_is_kept_too():
    class Nth(Computer):
        place = 0

        def options(self, board):
            return [board.candidates[self.place]]

    last = Nth()
    last.place = -1
    assert measure(last, Rules("12", 2, repeats=False)) == {"12": 2, "21": 1}


def test_luck_follows_the_spread_of_the_middle_entry():
    def entry(*lengths):
        return Measured("", "", PRESETS["three"], [Played("", ("",) * n) for n in lengths * 2500])

    # Games of 4 and 6 vary by 1, so two totals of 5,000 differ by 100, and rarely by 196.
    assert luck([entry(5, 5), entry(4, 6), entry(1, 40)]) == 200
