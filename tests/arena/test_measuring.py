import random

import pytest

from bullscows import PRESETS, Casual, Computer, Rules, measure
from bullscows.arena.measuring import Played, maker_of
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


class Switched(Computer):
    def __init__(self, is_last=False, keeps=random):
        super().__init__()
        self.is_last, self.keeps = is_last, keeps

    def options(self, board):
        return [board.candidates[-1 if self.is_last else 0]]


def test_an_ai_that_keeps_a_module_is_measured_with_its_settings():
    assert measure(Switched(is_last=True), Rules("12", 2, repeats=False)) == {"12": 2, "21": 1}


def test_an_ai_that_cannot_be_copied_is_refused():
    with pytest.raises(TypeError, match=r"Switched cannot be measured.*generator"):
        measure(Switched(keeps=(n for n in range(3))), Rules("12", 2, repeats=False))


@pytest.mark.parametrize("call", ["super().__init__()", "Computer.__init__(self)", "pass"])
def test_an_init_that_takes_no_seed_can_use_the_one_that_it_is_made_with(call):
    made = {"Computer": Computer}
    init = f"    def __init__(self):\n        {call}\n        self.seen = self.seed"
    exec(f"class AI(Computer):\n{init}\n    def options(self, board): pass", made)
    player = maker_of(made["AI"])(7)
    assert (player.seed, player.seen) == (7, 7)
    assert player.afresh().seed != 7


def test_an_ai_keeps_a_seed_that_it_sets_itself_and_its_helpers_get_their_own():
    class Panel(Stuck):
        def __init__(self, seed):
            self.seed = seed + 1
            super().__init__()
            self.helpers = [Casual(), Casual()]

    player = maker_of(Panel)(7)
    assert (player.seed, len({helper.seed for helper in player.helpers} - {7, 8})) == (8, 2)
