"""Each answer that a share sheet can give, with a stand-in for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import PHONE, SCENES, settled

pytestmark = pytest.mark.slow

SHEET = """
window.shared = [];
navigator.share = async ({text, files}) => {
    const answer = window.answers.shift();
    if (answer) throw new DOMException("", answer);
    shared.push(files ? [files[0].name, await files[0].text()] : text);
};
"""
HOME_SCREEN = "navigator.standalone = true;"


def with_sheet(open_page, *answers, screen=PHONE, more=""):
    page = open_page(**screen, permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script(f"window.answers = {list(answers)}; {SHEET} {more}")
    return page


@pytest.mark.parametrize("answer", ["AbortError", "NotAllowedError"])
def test_a_cancelled_sheet_copies_nothing_and_shows_no_failure_but_offers_a_copy(open_page, answer):
    page = with_sheet(open_page, answer)
    SCENES["challenge-link"](page)
    page.evaluate("navigator.clipboard.writeText('as it was')")
    page.get_by_role("button", name="Share").tap()
    expect(page.get_by_role("button", name="Copy", exact=True)).to_be_visible()
    expect(page.locator("#share")).to_be_hidden()
    assert page.evaluate("navigator.clipboard.readText()") == "as it was"
    page.get_by_role("button", name="Copy").tap()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "/c/" in page.evaluate("navigator.clipboard.readText()")


def test_a_second_tap_while_the_sheet_is_open_does_nothing(open_page):
    page = with_sheet(open_page, "", "InvalidStateError")
    SCENES["challenge-link"](page)
    for _ in range(2):
        page.get_by_role("button", name="Share").tap()
    assert (page.evaluate("shared.length"), page.locator("#copy").count()) == (1, 0)


def test_a_laptop_copies_even_if_it_has_a_sheet(open_page):
    page = with_sheet(open_page, screen={})
    SCENES["challenge-link"](page)
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("shared") == []


@pytest.mark.parametrize(("answer", "complaints"), [("AbortError", 0), ("NotAllowedError", 1)])
def test_on_an_iphones_home_screen_a_log_goes_to_the_sheet(open_page, answer, complaints):
    page = with_sheet(open_page, answer, more=HOME_SCREEN)
    SCENES["win"](page)
    settled(page)
    address = page.url
    page.get_by_text("under another name").tap()
    page.get_by_label("File name").fill("Zoë's 100% 对局")
    page.get_by_role("button", name="Download").tap()
    page.wait_for_function("() => !answers.length")
    expect(page.get_by_role("alert")).to_have_count(complaints)
    page.get_by_role("button", name="Download").tap()
    page.wait_for_function("() => shared.length")
    log = page.request.get(f"{address}/log.txt").text()
    assert (page.evaluate("shared"), page.url) == ([["Zoë's 100% 对局.txt", log]], address)


def test_so_does_a_log_in_the_history(open_page):
    page = with_sheet(open_page, more=HOME_SCREEN)
    SCENES["win"](page)
    page.goto("/history", wait_until="networkidle")
    page.get_by_role("link", name="Log", exact=True).tap()
    page.wait_for_function("() => shared.length")
    assert page.evaluate("shared[0][0]").endswith("human-vs-file.txt")
