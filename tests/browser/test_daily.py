from playwright.sync_api import expect

from tests.browser.scenes import SCENES


def test_the_daily_result_can_be_copied(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    SCENES["daily"](page)
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.locator("#share").text_content()
