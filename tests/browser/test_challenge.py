import re
from functools import reduce

import pytest
from playwright.sync_api import expect

from bullscows import BINARY, Game
from bullscows.game import Match, challenge
from tests.browser.scenes import DESKTOP, PHONE, SCENES, challenged, enter, known_duel, press
from tests.support.games import MISSES, solo

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("script", [True, False])
def test_a_challenge_between_two_browsers(open_page, script):
    sender = open_page(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    known_duel(sender, "9876", "1345", "4271", "4281")
    press(sender, "Challenge a friend")
    sender.get_by_role("button", name="Share").tap()
    expect(sender.get_by_role("button", name="Copied")).to_be_visible()
    link = sender.evaluate("navigator.clipboard.readText()").split()[-1]

    friend = open_page(**PHONE, java_script_enabled=script)
    friend.goto(link)
    enter(friend, "1234", "4281")
    expect(friend.locator(".result")).to_contain_text("You were quicker!")
    friend.get_by_label("Your name").fill("moo42")
    press(friend, re.compile("^Save$"))
    friend.get_by_text("The sender").tap()
    expect(friend.get_by_text("4271")).to_be_visible()
    sender.reload()
    expect(sender.locator("[data-attempt='2']")).to_contain_text("moo42")
    expect(friend.locator("#share")).to_be_visible(visible=not script)


def test_the_text_to_share_shows_when_it_cannot_be_copied(open_page):
    page = open_page()
    page.add_init_script("delete Navigator.prototype.clipboard; document.execCommand = () => false")
    page.goto("/challenge")
    page.get_by_label("Your secret code").fill("4281")
    press(page, "Make the link")
    expect(page.locator("#share")).to_be_hidden()
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#share")).to_be_visible()


def test_a_challenge_in_the_binary_game_has_room_for_its_tiles(open_page, plant):
    page = open_page(**PHONE, reduced_motion="reduce")
    match = challenge.following(Match(solo("110010000", "000000011", "110010000", rules=BINARY)))
    for guesses, least in (["000011111"], 25), (["000011111", "110010000"], 17):
        plant(page, match.at(reduce(Game.play, guesses, match.game)))
        assert page.locator("[data-digit]").first.bounding_box()["width"] >= least
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_page_with_the_qr_code_shows_no_secret_or_guess_until_it_is_tapped(open_page):
    page = open_page(**PHONE)
    SCENES["challenge-link"](page)
    shown = page.locator("main").inner_text().replace(page.url, "") + page.title()
    assert "4281" not in shown
    assert "4271" not in shown
    page.get_by_text("Show the secret").tap()
    assert "4281" in page.locator("main").inner_text().replace(page.url, "")


@pytest.mark.parametrize("screen", [PHONE, DESKTOP])
def test_a_friends_result_asks_their_name_and_starts_the_table_on_the_first_screen(
    open_page, screen
):
    page = open_page(**screen, reduced_motion="reduce")
    challenged(*MISSES[:6], "4281")(page)
    assert page.evaluate("scrollY") == 0
    for part in page.get_by_label("Your name"), page.locator("[data-attempt]").first:
        expect(part).to_be_in_viewport(ratio=0.99)
