"""The database and cookies that version 1.4 made. Never edit these fixtures.

"player" has joined "laptop" by its private link, and both had begun one challenge. "left" joined
them and left again. "bob" solved a challenge of twelve turns on the tenth.
"""

import json
import logging

import pytest

from bullscows.log import read_log, write_log
from bullscows.web import create_app
from tests.released.databases import FOLDER, restore
from tests.support.visitor import Page, Visitor

COOKIES = json.loads((FOLDER / "format-5/cookies.json").read_text())
LINK = "http://game.test/join/ftslnovslaneebkzzvacpaapgubc"
PAST_PUZZLE = "/games/daily-2026-12-20"


@pytest.fixture
def browser(database_url, sql):
    restore("format-5", sql, database_url.startswith("sqlite"))
    app = create_app(database_url)

    def called(name):
        visitor = Visitor(app)
        for cookie in COOKIES.get(name, {}).items():
            visitor.client.cookies.set(*cookie, domain="game.test")
        return visitor

    return called


def opens(visitor):
    return visitor.get(PAST_PUZZLE).status == 200 and visitor.get(PAST_PUZZLE).winner == "1"


def test_each_cookie_opens_its_games_and_they_give_the_same_logs(browser):
    logs = list((FOLDER / "format-5").glob("*.txt"))
    assert len(logs) == 3
    for visitor in map(browser, ("player", "laptop")):
        for log in logs:
            text = log.read_text()
            assert visitor.log(visitor.get(f"/games/{log.stem}")) == text
            assert write_log(read_log(text)) == text
        history = visitor.get("/history")
        assert (history.data("best-streak"), len(history.html.select("a.opens"))) == (["1"], 6)
        assert "Past puzzle, 20 Dec" in history.text
    assert len(browser("left").get("/history").html.select("a.opens")) == 1


def test_the_second_attempt_waits_for_the_first(browser):
    page = browser("player").get("/games/1db48d420866")
    assert (page.guesses(1), page.html.select("[name=give_up]")) == (["5678"], [])


def test_opening_a_private_link_only_leads_to_the_sign_in(browser):
    finder = browser("new")
    assert (finder.get(LINK).path, opens(finder)) == ("/sign-in", False)


@pytest.mark.parametrize("pasted", [LINK, f" {LINK.upper()}. ", f"{LINK}?from=chat"])
def test_a_private_link_works_once_and_a_key_takes_its_place(browser, pasted):
    home, late, phone = map(browser, ("new", "new", "new"))
    (key,) = home.sign_in(pasted).data("device")
    assert late.sign_in(pasted).status == 422
    phone.sign_in(key)
    assert list(map(opens, (home, phone, browser("player"), browser("laptop")))) == [True] * 4


def test_looking_at_the_key_keeps_the_link_working(browser):
    key = browser("laptop").key()
    assert browser("new").sign_in(LINK).data("device") == [key]


def test_a_link_that_a_browser_remembers_opens_nothing_once_it_has_signed_out(browser):
    school = browser("player")
    school.sign_out()
    assert school.sign_in(LINK).status == 422
    assert (opens(school), opens(browser("laptop"))) == (False, True)


def test_a_private_link_stays_out_of_the_servers_logs(browser, caplog):
    logging.getLogger("gunicorn.access").warning('"%s" 303', f"GET {LINK} HTTP/1.1")
    assert "GET http://game.test/join/(private) HTTP/1.1" in caplog.text


def test_a_link_of_twelve_turns_opens_and_its_next_game_has_seven(browser):
    bob = browser("bob")
    page = bob.get("/c/addyrzrpyltl")
    assert (page.winner, "I found it in 10." in page.words("#share")) == ("1", True)
    token = page.form("nickname")[1]["csrf_token"]
    again = bob.client.post(f"{page.path}/rematch", data={"csrf_token": token})
    assert Page(again).words(".progress") == "Turn 1/7"
