"""Hints on a phone."""

import pytest
from playwright.sync_api import expect

from bullscows import BINARY
from tests.browser.scenes import PHONE, enter, known_duel, press
from tests.support.games import MISSES, solo

pytestmark = pytest.mark.slow


@pytest.fixture
def page(open_page):
    return open_page(**PHONE, reduced_motion="reduce")


@pytest.mark.parametrize("script", [True, False])
def test_what_a_hint_proved_can_be_read_on_later_turns_and_covers_no_row(open_page, plant, script):
    page = open_page(**PHONE, java_script_enabled=script)
    plant(page, solo("9057", "9460", "3578", "0693"))
    for _ in range(2):
        press(page, "Hint")
    proof = page.locator("#hints li").last.inner_text().strip()
    enter(page, "1234", "1235", "1236")
    page.get_by_text("Reread").tap()
    expect(page.get_by_text(proof)).to_be_in_viewport(ratio=0.99)
    row, proofs = (page.locator(part).bounding_box() for part in (".current", ".reread ol"))
    assert row["y"] + row["height"] <= proofs["y"] + 1
    expect(page.locator("#hints")).to_have_count(0)


def test_a_hint_shows_with_notes_on(page):
    known_duel(page, "9876", "1234")
    page.get_by_role("button", name="Notes").tap()
    press(page, "Hint")
    expect(page.get_by_text("216 codes still fit.").first).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (375, 553), (390, 844), (568, 320)])
@pytest.mark.parametrize(
    "game",
    [
        solo("9057", "9460", "3578", "0693"),
        solo("4281", *MISSES[:6]),
        solo("000011111", "110011000", "110010111", rules=BINARY),
    ],
    ids=["early", "last turn", "longest"],
)
def test_every_hint_is_in_view_and_covers_no_row_in_play(open_page, plant, game, width, height):
    page = open_page(**PHONE | {"viewport": {"width": width, "height": height}})
    plant(page, game)
    for _ in range(3):
        press(page, "Hint")
        for part in "#hints", ".keypad":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        row, hints = (page.locator(part).bounding_box() for part in (".current", "#hints"))
        assert row["y"] + row["height"] <= hints["y"] + 1 or row["x"] + row["width"] <= hints["x"]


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
