from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import PHONE, SCENES, known_duel

pytestmark = pytest.mark.slow


# At any moment, at least one of these is on another date than UTC.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_very_first_visit_shows_the_players_own_day(open_page, zone):
    page = open_page(timezone_id=zone)
    page.goto("/daily")
    expect(page.locator("#game")).to_have_attribute(
        "data-day", f"{datetime.now(ZoneInfo(zone)):%F}"
    )
    expect(page.locator("#earlier")).to_be_hidden()


def test_a_page_left_open_past_midnight_leads_to_todays_puzzle(open_page):
    page = open_page(timezone_id="UTC")
    page.clock.install(time=datetime.now(UTC))
    page.goto("/daily")
    page.clock.fast_forward(24 * 3600 * 1000)
    expect(page.get_by_role("link", name="Go to today’s")).to_be_visible()


def test_the_result_goes_to_the_share_sheet_where_there_is_one(open_page, server):
    page = open_page(**PHONE)
    page.add_init_script("navigator.share = async (data) => { window.shared = data.text; }")
    SCENES["daily"](page)
    page.get_by_role("button", name="Share").tap()
    assert page.evaluate("shared").endswith(f"\n{server.address}/daily")


def test_elsewhere_the_result_is_copied(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    SCENES["daily"](page)
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.locator("#share").text_content()


def test_the_history_gives_the_players_own_time(open_page):
    page = open_page(timezone_id="Asia/Kolkata", locale="en-GB")
    known_duel(page)
    page.goto("/history")
    created = datetime.fromisoformat(page.locator("time").get_attribute("datetime"))
    expect(page.locator("time")).to_contain_text(
        f"{created.astimezone(ZoneInfo('Asia/Kolkata')):%H:%M}"
    )


def test_a_home_page_left_open_overnight_offers_the_new_puzzle(open_page):
    page = open_page()
    page.clock.install(time=datetime.now(UTC))
    SCENES["daily"](page)
    page.goto("/")
    expect(page.locator(".today")).to_contain_text("next in")
    page.clock.fast_forward(24 * 3600 * 1000)
    expect(page.locator(".today a")).to_have_text("Play")
