from dataclasses import replace

import pytest

from bullscows import CLASSIC, Easy, Game, Hard, Rules
from bullscows.game import IllegalMoveError
from bullscows.log import read_log, write_log
from bullscows.players import Human
from tests.support.games import MISSES, duel
from tests.support.logs import WON, verdict


def test_a_won_duel_is_written_in_the_fixed_layout():
    assert write_log(duel("4568", "4281", "1234", "5940", "4281", players=(Human(), Hard()))) == WON


def test_a_draw_says_so_and_numbers_players_of_one_kind():
    lines = write_log(duel("4568", "4281", *MISSES, *MISSES)).splitlines()
    assert lines[1:3] == ["Easy AI 1's code: 4568", "Easy AI 2's code: 4281"]
    assert lines[-1] == "The game is a draw."


def test_an_unfinished_game_has_no_log():
    with pytest.raises(IllegalMoveError):
        write_log(duel("4568", "4281", "1234"))


def test_a_side_called_you_keeps_its_grammar():
    log = write_log(read_log(WON.replace("Interactive Player", "You").replace("You's", "Your")))
    assert log.splitlines()[1:3] == ["Your code: 4568", "Hard AI's code: 4281"]


@pytest.mark.parametrize(
    ("rules", "line", "reopens"),
    [
        (Rules("0123456789", 3, False), "Rules: three", "ok"),
        (replace(CLASSIC, turns=10), "Rules: 10 turns", "ok"),
        (Rules("12345", 4, False), "Rules: custom", "unread"),
    ],
)
def test_rules_are_named_by_the_preset_that_they_equal(rules, line, reopens):
    log = write_log(Game.duel(Easy(1), Easy(2), rules).advance())
    assert (log.splitlines()[1], verdict(log)[0]) == (line, reopens)
