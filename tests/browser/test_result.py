"""The end of a game."""

import re
import zlib

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import key_at, touch, touch_keys
from tests.browser.scenes import PHONE, SCENES, challenged, enter, known_duel, send, settled
from tests.support.games import MISSES

pytestmark = pytest.mark.slow

IPHONE = PHONE | {"viewport": {"width": 390, "height": 750}}
# Before Safari 18.4, a container also contained its layout.
AS_OLDER_SAFARI = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("main, .boards { contain: layout }");
    document.adoptedStyleSheets = [sheet];
}"""
ENDINGS = {
    "daily": SCENES["daily"],
    "duel": SCENES["draw"],
    "challenge": challenged(*MISSES[:6], "4281"),
}


@pytest.fixture
def page(open_page):
    return open_page(**IPHONE, reduced_motion="reduce")


@pytest.mark.parametrize("ending", ENDINGS)
def test_after_seven_guesses_one_main_button_and_an_even_grid_are_on_the_first_screen(page, ending):
    ENDINGS[ending](page)
    assert page.evaluate("scrollY") == 0
    expect(page.locator(".result .primary")).to_have_count(1)
    others = page.locator(".others :is(button, .button)").all()
    boxes = [button.bounding_box() for button in others]
    assert len({(round(box["width"]), box["height"]) for box in boxes}) == 1
    assert (len({box["x"] for box in boxes}), len(boxes) % 2) == (2, 0)
    for part in *others, *page.locator("#nickname, [data-attempt]:first-child").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_played_rows_stay_and_the_empty_ones_go(page):
    challenged("1234")(page)
    before = page.locator("[data-guess]").bounding_box()
    enter(page, "4281")
    assert page.locator("[data-guess]").first.bounding_box() == before
    expect(page.locator(".blank:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("summary", "opened"), [("Expert’s guesses", ".experts"), ("another name", ".save")]
)
def test_what_opens_lies_inside_the_page_in_an_older_safari_too(page, summary, opened):
    SCENES["daily"](page)
    page.evaluate(AS_OLDER_SAFARI)
    page.get_by_text(summary).tap()
    expect(page.locator(opened)).to_be_in_viewport(ratio=0.99)
    part, whole = (page.locator(selector).bounding_box() for selector in (opened, ".ending"))
    assert part["y"] + part["height"] <= whole["y"] + whole["height"] + 1
    assert (
        whole["x"] - 1 <= part["x"] < part["x"] + part["width"] <= whole["x"] + whole["width"] + 1
    )


def test_the_log_is_saved_with_one_tap(page):
    SCENES["win"](page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the log").tap()
    assert download.value.path().read_text().endswith("Interactive Player wins! :)\n")


def test_typing_on_past_the_last_guess_opens_nothing_until_the_taps_pause(page):
    known_duel(page, "9876", *MISSES[:6])
    settled(page)
    address, places = page.url, [key_at(page, key) for key in [*"12346789", "enter"]]
    touch_keys(page, [*"4281", "enter"])
    for place in places:
        touch(page, place, between_ms=250)
    assert (page.url, page.locator("[data-winner]").count()) == (address, 1)
    send(page, page.get_by_role("link", name="Review").tap)


def bulls_in_print(page):
    """How often the printed page is painted in a bull's colour, #b0341f, with backgrounds off."""
    streams = re.findall(rb"stream\n(.*?)\nendstream", page.pdf(print_background=False), re.S)
    drawing = b"".join(zlib.decompress(stream) for stream in streams if stream.startswith(b"x"))
    return drawing.count(b".6902 .2039 .1216 rg")


def test_a_game_and_its_review_keep_their_bulls_in_print(open_page):
    page = open_page(color_scheme="dark", reduced_motion="reduce")
    known_duel(page, "9876", "1234", "4271", "4281")
    assert bulls_in_print(page) >= 3
    send(page, page.get_by_role("link", name="Review").click)
    page.evaluate("document.querySelector('figure').remove()")  # Its line has the same colour.
    assert bulls_in_print(page) >= 3
