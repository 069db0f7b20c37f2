import pytest

from bullscows import Hard
from bullscows.game import IllegalMoveError
from bullscows.log import write_log
from bullscows.players import Human
from tests.support.games import MISSES, duel

WON = """\
Bulls & Cows game result
Interactive Player's code: 4568
Hard AI's code: 4281
---
Turn 1:
Interactive Player guessed 1234, scoring 1 bull and 2 cows
Hard AI guessed 5940, scoring 0 bulls and 2 cows
---
Turn 2:
Interactive Player guessed 4281, scoring 4 bulls and 0 cows
---
Interactive Player wins! :)
"""


def test_a_won_duel_is_written_in_the_fixed_layout():
    assert write_log(duel("4568", "4281", "1234", "5940", "4281", players=(Human(), Hard()))) == WON


def test_a_draw_says_so_and_numbers_players_of_one_kind():
    lines = write_log(duel("4568", "4281", *MISSES, *MISSES)).splitlines()
    assert lines[1:3] == ["Easy AI 1's code: 4568", "Easy AI 2's code: 4281"]
    assert lines[-1] == "The game is a draw."


def test_an_unfinished_game_has_no_log():
    with pytest.raises(IllegalMoveError):
        write_log(duel("4568", "4281", "1234"))
