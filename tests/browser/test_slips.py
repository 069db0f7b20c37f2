"""A tap too many, and things that open."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import middle
from tests.browser.scenes import (
    PHONE,
    SCENES,
    give_score,
    known_duel,
    settled,
    start_duel,
    start_solo,
)
from tests.support.servers import PROJECT
from tests.support.visitor import KNOWN_FILE

pytestmark = pytest.mark.slow


@pytest.fixture
def page(open_page):
    return open_page(**PHONE, reduced_motion="reduce")


@pytest.mark.parametrize("button", ["Start the duel", "Rematch"])
def test_a_second_tap_types_nothing_on_the_next_page(page, button):
    known_duel(page, "9876", "4281")
    if button != "Rematch":
        page.goto("/")
    settled(page)
    place = middle(page.get_by_role("button", name=button))
    with page.expect_navigation(wait_until="commit"):
        page.touchscreen.tap(*place)
    # The keys lie where the button was, or where it would be at some other scroll.
    landing = page.locator("[data-key='4']").evaluate("""key => {
        for (const animation of document.getAnimations()) animation.currentTime = 400;
        const {x, y} = key.getBoundingClientRect();
        return document.elementFromPoint(x + 9, y + 9).className;
    }""")
    assert landing == "stage"
    page.tap("[data-key='5']")
    expect(page.locator("#secret")).to_have_value("5")


def delete(page):
    for _ in range(4):
        start_solo(page, "/solo", "You break my code")
    page.goto("/history")
    return page.locator(".games summary").last


def correct(page):
    start_solo(page, "/solo", "Think of a number")
    give_score(page, 1, 1)
    return page.get_by_text("Correct a score")


def save(page):
    SCENES["draw"](page)
    return page.get_by_text("under another name")


@pytest.mark.parametrize("prepare", [delete, correct, save])
def test_what_opens_at_the_foot_of_the_screen_comes_into_view_and_escape_closes_it(page, prepare):
    summary = prepare(page)
    summary.evaluate("summary => summary.scrollIntoView(false)")
    summary.tap()
    opened = page.locator("details[open] form")
    for part in opened, summary:
        expect(part).to_be_in_viewport(ratio=0.98)
    assert middle(opened)[1] > middle(summary)[1]
    page.keyboard.press("Escape")
    expect(opened).to_have_count(0)


def test_on_a_short_phone_see_why_leaves_the_row_in_view_with_the_keys(open_page):
    page = open_page(**PHONE | {"viewport": {"width": 375, "height": 553}})
    start_duel(page, "human", "file", b"a\nb\nc\nd\ne\n" * 4 + KNOWN_FILE)
    expect(page.get_by_text("lines 1, 2, 3, 4, 5")).to_be_in_viewport(ratio=0.99)
    page.get_by_text("See why").tap()
    for line in page.locator("[data-skipped-line]").all():
        line.scroll_into_view_if_needed()
        expect(line).to_be_in_viewport(ratio=0.95)
    page.tap("[data-key='0']")
    for part in ".current", "[data-key='0']":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_back_describes_the_players_that_were_chosen(page):
    start_duel(page, "hard", "expert")
    page.go_back()
    expect(page.locator("#first")).to_have_value("hard")
    expect(page.locator(".about-player:visible b")).to_have_text(["Hard AI:", "Expert AI:"])


def test_no_underline_is_a_shorthand_with_a_thickness_which_older_safaris_drop(page):
    styles = "".join(path.read_text("utf-8") for path in (PROJECT / "static").rglob("*.css"))
    assert set(re.findall(r"text-decoration: (.*);", styles)) <= {"none", "underline"}
    page.goto("/history")
    expect(page.locator(".filter [aria-current]")).to_have_css("text-decoration-thickness", "3px")


def test_a_good_question_carries_no_red_mark(page):
    SCENES["review"](page)
    expect(page.locator(".good[data-ignores]")).not_to_have_count(0)
    expect(page.locator(".good .ruled-out")).to_have_count(0)
    expect(page.locator(".weak .ruled-out").first).to_be_visible()


def test_a_reviews_notes_are_legible_and_apart(page):
    SCENES["review"](page)
    left, ruled_out = page.locator(".says:has(.ruled-out)").first.locator("small").all()
    for note in left, ruled_out:
        assert note.evaluate("note => parseFloat(getComputedStyle(note).fontSize)") >= 12
    above, below = left.bounding_box(), ruled_out.bounding_box()
    assert below["y"] - above["y"] - above["height"] >= 2
