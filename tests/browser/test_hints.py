"""Hints on a phone."""

import pytest
from playwright.sync_api import expect

from bullscows import BINARY
from tests.browser.fingers import middle, touch
from tests.browser.scenes import PHONE, answered, enter, known_duel, played, press, settled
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


def test_enter_on_hint_gives_hints_and_never_plays_the_row(page):
    known_duel(page, "9876", "1234")
    page.keyboard.type("1290")
    page.get_by_role("button", name="Hint").focus()
    for hints in 1, 2, 3, 3:
        page.keyboard.press("Enter")
        answered(page)
        expect(page.locator("#hints li")).to_have_count(hints)
        expect(page.get_by_role("button", name="Hint")).to_be_focused()
    assert played(page) == ["1234"]


def test_enter_on_notes_or_in_reread_never_plays_the_row(page):
    known_duel(page, "9876", "5679")
    for _ in range(2):
        press(page, "Hint")
    enter(page, "1234")
    page.keyboard.type("1290")
    page.get_by_text("Reread").tap()
    page.locator(".reread ol").press("Enter")
    page.get_by_role("button", name="Notes").focus()
    page.keyboard.type("\n\n")
    assert played(page) == ["5679", "1234"]


@pytest.mark.parametrize(("width", "height"), [(360, 640), (375, 553), (1280, 720)])
@pytest.mark.parametrize("size", ["100%", "200%"])
def test_hint_keeps_its_place_and_the_newest_is_in_view(open_page, plant, width, height, size):
    page = open_page(**PHONE | {"viewport": {"width": width, "height": height}})
    plant(page, solo("4281", *MISSES[:6]))
    page.evaluate(f"document.documentElement.style.fontSize = '{size}'")
    settled(page)
    hint = page.get_by_role("button", name="Hint")
    place, box = middle(hint), hint.bounding_box()
    for hints in 1, 2, 3:
        touch(page, place)
        expect(page.locator("#hints li")).to_have_count(hints)
        expect(page.locator("#hints li").last).to_be_in_viewport(ratio=0.99)
        assert hint.bounding_box() == box


def test_reread_lights_the_rows_that_it_names_and_no_others(page, plant):
    def lit():
        rows = page.locator("[data-guess]").evaluate_all(
            "rows => rows.map(row => getComputedStyle(row).outlineStyle)"
        )
        return [turn for turn, outline in enumerate(rows, 1) if outline == "solid"]

    plant(page, solo("9057", "1234"))
    for guesses in ["5678"], []:
        for _ in range(2):
            press(page, "Hint")
        enter(page, *guesses)
    assert lit() == [1, 2]
    page.get_by_text("Reread").tap()
    expect(page.locator(".reread li")).to_contain_text("Turn 1 proves")
    assert lit() == [1]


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
