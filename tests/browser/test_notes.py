"""The person's marks."""

import pytest
from playwright.sync_api import expect

from bullscows import BINARY
from bullscows.game import Game
from bullscows.players import Codemaker, Human
from tests.browser.scenes import PHONE, enter, known_duel, mark, played, press, tap_tile

pytestmark = pytest.mark.slow


@pytest.fixture
def page(open_page):
    page = open_page(**PHONE, reduced_motion="reduce")
    known_duel(page, "9876", "1234", "2567")
    return page


def marks(page, digit):
    """The marks on the digit's tiles, and then on its key."""
    found = page.locator(f"[data-digit='{digit}'], [data-key='{digit}']").all()
    return [each.get_attribute("data-mark") for each in found]


def test_taps_go_through_out_in_here_and_clear(page):
    expect(page.get_by_text("Tap a played digit")).to_be_visible()
    for expected in ["out"] * 3, ["in"] * 3, ["here", "in", "in"], [None] * 3:
        mark(page, 1, 2, 1)
        assert marks(page, 2) == expected
    expect(page.get_by_text("Tap a played digit")).to_have_count(0)


def test_a_digit_marked_here_shows_in_the_hidden_secret_and_completes_no_guess(page):
    mark(page, 1, 4, 3)
    page.focus("#guess")
    page.keyboard.type("578\n")
    expect(page.get_by_role("alert")).to_contain_text("3 digits")
    tap_tile(page, 4)
    expect(page.locator("#guess")).to_have_value("578")
    secret = page.get_by_role("img", name="Your notes: unknown, unknown, unknown, 4")
    expect(secret).to_have_text("? ? ? 4")
    assert played(page) == ["1234", "2567"]


def test_one_digits_mark_never_changes_anothers(page):
    mark(page, 1, 1, 3)
    for _ in range(4):
        mark(page, 2, 1, 1)
        assert marks(page, 1) == ["here", "in"]
    assert marks(page, 2) == [None] * 3


def test_notes_turns_the_keys_into_markers(page):
    page.get_by_role("button", name="Notes").press("Enter")
    page.keyboard.type("800")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("222")
    assert [marks(page, digit) for digit in (8, 0, 2)] == [["out"], ["in"], ["here", "in", "in"]]
    page.get_by_role("button", name="Notes").tap()
    page.tap("[data-key='8']")
    expect(page.locator("#guess")).to_have_value("8")


def test_marks_survive_moves_and_reloads_and_two_tabs_agree(page):
    other = page.context.new_page()
    other.goto(page.url)
    mark(page, 1, 1, 1)
    expect(other.locator("[data-digit='1']")).to_have_attribute("data-mark", "out")
    mark(other, 2, 2, 2)
    enter(page, "8903")
    for tab in page, other:
        tab.reload()
        assert (marks(tab, 1), marks(tab, 5)) == (["out"] * 2, ["in"] * 2)


def test_the_binary_game_has_only_here(open_page, plant):
    page = open_page()
    plant(page, Game.solo(Human(), Codemaker(), BINARY).dealt("110010000").play("000000011"))
    for place in 8, 9:
        mark(page, 1, place, 1)
    assert marks(page, 1) == ["here", "here", None]
    mark(page, 1, 8, 1)
    assert marks(page, 1) == [None, "here", None]


def test_a_hint_turns_notes_off_so_that_its_guess_can_be_typed(page):
    page.get_by_role("button", name="Notes").tap()
    for _ in range(3):
        press(page, "Hint")
    advised = page.locator("[data-hint]").get_attribute("data-hint")
    page.keyboard.type(f"{advised}\n")
    expect(page.locator("[data-mark]")).to_have_count(0)
    assert played(page) == ["1234", "2567", advised]


def test_with_notes_on_the_board_says_so_beside_a_hint_and_when_guess_is_pressed(page):
    press(page, "Hint")
    page.get_by_role("button", name="Notes").tap()
    for part in page.locator("#hints"), page.locator(".slot").get_by_text("The keys now mark"):
        expect(part).to_be_in_viewport(ratio=0.99)
    page.keyboard.type("8905\n")
    expect(page.get_by_role("alert")).to_contain_text("The keys are marking")
