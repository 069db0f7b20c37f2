from dataclasses import replace
from datetime import date

import pytest

from bullscows import CLASSIC, Easy, Hard, Rules
from bullscows.game import Game, Match, Origin, daily
from bullscows.log import read_log, write_log
from bullscows.players import FilePlayer, GuessFile, Human
from bullscows.players.guessfile import SkippedLine
from bullscows.storage.record import read_record, write_record
from bullscows.storage.summary import summary_of
from bullscows.storage.tables import games
from tests.support.games import hand_scored

FILE = FilePlayer(file=GuessFile(("4281", "0123"), (SkippedLine(1, "Words."),), 3))


@pytest.mark.parametrize(
    "game",
    [
        Game.duel(Easy(1), Easy(2), replace(CLASSIC, turns=10)).dealt("4568", "4281").advance(),
        Game.duel(Hard(1), Easy(2), Rules("ABC", 2, repeats=True), equal_turns=True).advance(),
        Game.duel(Human(), FILE),
        hand_scored("4281", Hard(1), lies={1: (0, 0), 2: (0, 0)}),
    ],
)
def test_a_game_is_stored_with_its_rules_and_players(game):
    loaded = read_record(write_record(Match(game))).game
    assert (loaded, loaded.rules.name) == (game, game.rules.name)


def test_loading_never_asks_an_ai_again(monkeypatch):
    game = Game.duel(Hard(1), Hard(2)).advance()
    monkeypatch.setattr(Hard, "options", lambda *_: ["0123"])
    assert read_record(write_record(Match(game))).game == game


def test_a_match_is_stored_with_where_it_came_from():
    no_secret = read_log(write_log(hand_scored("4281", Easy(1))))
    assert no_secret.by_hand is None
    for match in daily.puzzle(date(2031, 3, 1), "key"), Match(no_secret, Origin.IMPORTED):
        assert read_record(write_record(match)) == match


def test_the_summary_and_its_columns_agree():
    summary = summary_of(Match(hand_scored("4281", Easy(1))), date.min)
    others = {"owner", "id", "version", "record", "created", "updated", "nickname"}
    assert set(summary) == set(games.c.keys()) - others
