from dataclasses import replace
from datetime import date

import pytest

from bullscows import CLASSIC, Easy, Hard, Rules
from bullscows.game import Game, daily
from bullscows.players import FilePlayer, GuessFile, Human, SkippedLine
from bullscows.storage.record import read_record, write_record
from tests.support.games import hand_scored

FILE = FilePlayer(file=GuessFile(("4281", "0123"), (SkippedLine(1, "Words."),), 3))


@pytest.mark.parametrize(
    "game",
    [
        Game.duel(Easy(1), Easy(2), replace(CLASSIC, turns=10)).dealt("4568", "4281").advance(),
        Game.duel(Hard(1), Easy(2), Rules("ABC", 2, repeats=True), equal_turns=True).advance(),
        Game.duel(Human(), FILE).rematch(),
        daily.puzzle(date(2031, 3, 1), "key"),
        hand_scored("4281", Hard(1), lies={1: (0, 0), 2: (0, 0)}),
    ],
)
def test_a_game_is_stored_with_its_rules_players_and_origin(game):
    loaded = read_record(write_record(game))
    assert (loaded, loaded.rules.name) == (game, game.rules.name)


def test_loading_never_asks_an_ai_again(monkeypatch):
    game = Game.duel(Hard(1), Hard(2)).advance()
    monkeypatch.setattr(Hard, "options", lambda *_: ["0123"])
    assert read_record(write_record(game)) == game
