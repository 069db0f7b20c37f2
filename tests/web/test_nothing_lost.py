"""Refresh, Back, double clicks, tabs and old cookies."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bullscows.storage import Games
from bullscows.web import create_app
from tests.support.games import MISSES
from tests.support.visitor import KNOWN_FILE, Visitor


def test_refreshing_plays_nothing(visitor):
    page = visitor.guess(visitor.known_duel(), "1234")
    assert [response.status_code for response in page.response.history] == [303]
    assert visitor.get(page.path).guesses(1) == ["1234"]


def test_a_double_click_plays_once_and_says_why(visitor):
    page = visitor.known_duel()
    visitor.guess(page, "1234")
    again = visitor.guess(page, "1234")
    assert (again.status, again.guesses(1)) == (422, ["1234"])
    assert "out of date" in again.alert


def test_a_second_tab_is_brought_up_to_date_and_keeps_what_was_typed(visitor):
    tab = visitor.known_duel()
    visitor.guess(tab, "1234")
    tab = visitor.guess(tab, "1345")
    assert tab.guesses(1) == ["1234"]
    assert visitor.submit(tab, **tab.form("guess")[1]).guesses(1) == ["1234", "1345"]


def test_back_cannot_change_a_secret_or_reopen_a_game(visitor):
    asks_secret = visitor.duel("human", "file", second_file=KNOWN_FILE)
    last_turn = visitor.guess(visitor.submit(asks_secret, secret="9876"), *MISSES[:6])
    assert "out of date" in visitor.submit(asks_secret, secret="0129").alert
    visitor.guess(last_turn, MISSES[6])
    page = visitor.guess(last_turn, "4281")
    assert (page.winner, page.guesses(1)) == ("none", MISSES)


def test_a_move_that_loses_the_race_to_save_shows_the_one_that_won(visitor, monkeypatch):
    page, save = visitor.known_duel(), Games.save

    def save_second(games, saved, game):
        save(games, saved, saved.match.at(saved.game.play("5940").advance()))
        save(games, saved, game)

    monkeypatch.setattr(Games, "save", save_second)
    page = visitor.guess(page, "1234")
    assert (page.status, page.guesses(1)) == (422, ["5940"])


def test_twenty_tabs_keep_every_move(visitor):
    tabs = [visitor.known_duel() for _ in range(20)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda tab: visitor.guess(tab, *MISSES[:3]), tabs))
    assert [visitor.get(tab.path).guesses(1) for tab in tabs] == [MISSES[:3]] * 20


def test_an_old_cookie_cannot_rewind(visitor):
    page = visitor.known_duel()
    old = dict(visitor.client.cookies)
    visitor.guess(page, "1234")
    visitor.client.cookies = old
    assert visitor.get(page.path).guesses(1) == ["1234"]


def test_an_open_form_still_works_next_month(visitor, monkeypatch):
    page = visitor.known_duel()
    next_month = time.time() + 31 * 86400
    monkeypatch.setattr(time, "time", lambda: next_month)
    assert visitor.guess(page, "4281").winner == "1"


@pytest.mark.parametrize("skew", [-2, -86400, 86400])
def test_a_server_whose_clock_differs_knows_the_player(visitor, monkeypatch, skew):
    page, now = visitor.known_duel(), time.time
    monkeypatch.setattr(time, "time", lambda: now() + skew)
    assert visitor.guess(visitor.get(page.path), "4281").winner == "1"


def test_two_sites_on_one_host_each_keep_their_player(visitor, tmp_path):
    page = visitor.known_duel()
    elsewhere = Visitor(create_app(f"sqlite:///{tmp_path}/other.sqlite3"))
    elsewhere.client.cookies = visitor.client.cookies
    other = elsewhere.known_duel()
    visitor.client.cookies = elsewhere.client.cookies
    assert (visitor.get(page.path).status, elsewhere.get(other.path).status) == (200, 200)


def test_a_cookie_with_the_released_name_is_renamed_before_another_site_can_overwrite_it(visitor):
    page = visitor.known_duel()
    visitor.client.cookies = {"bullscows": next(iter(visitor.client.cookies.values()))}
    assert visitor.get(page.path).status == 200
    visitor.client.cookies.set("bullscows", "another site's")
    assert visitor.get(page.path).status == 200
