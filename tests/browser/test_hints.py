"""Hints on a phone."""

import pytest
from playwright.sync_api import expect

from bullscows import BINARY
from tests.browser.scenes import PHONE, enter, known_duel, press
from tests.support.games import MISSES, solo


@pytest.fixture
def page(open_page):
    return open_page(**PHONE, reduced_motion="reduce")


def test_every_hint_of_a_turn_can_be_read_again(page, plant):
    plant(page, solo("9057", "9460", "3578", "0693"))
    for _ in range(3):
        press(page, "Hint")
    for number in 1, 0, 2, 1:
        page.get_by_role("button", name="Reread").tap()
        expect(page.locator("#hints li").nth(number)).to_be_in_viewport(ratio=0.99)
        outline = "solid" if number == 1 else "none"
        expect(page.locator(".proof").first).to_have_css("outline-style", outline)


def test_without_a_script_they_are_all_there(open_page, plant):
    page = open_page(**PHONE, java_script_enabled=False)
    plant(page, solo("9057", "9460", "3578", "0693"))
    for _ in range(3):
        press(page, "Hint")
    assert len({hint.bounding_box()["x"] for hint in page.locator("#hints li").all()}) == 1


def test_a_hint_shows_with_notes_on(page):
    known_duel(page, "9876", "1234")
    page.get_by_role("button", name="Notes").tap()
    press(page, "Hint")
    expect(page.get_by_text("216 codes still fit.").first).to_be_in_viewport(ratio=0.99)


def test_the_longest_kind_of_hint_covers_no_row(page, plant):
    plant(page, solo("000011111", "110011000", "110010111", rules=BINARY))
    for _ in range(2):
        press(page, "Hint")
    row, hint = (page.locator(part).last.bounding_box() for part in (".turn", "#hints li"))
    assert row["y"] + row["height"] <= hint["y"] + 1


def test_a_refusal_lies_over_a_hint_even_where_a_container_stacks(page):
    known_duel(page, "9876", *MISSES[:6])
    page.locator("main").evaluate("""() => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(".boards { contain: layout } .error { pointer-events: auto }");
        document.adoptedStyleSheets = [sheet];
    }""")
    for _ in range(2):
        press(page, "Hint")
    enter(page, "1123")
    assert page.get_by_role("alert").evaluate("""error => {
        const {x, y, width, height} = error.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height - 2) === error;
    }""")
