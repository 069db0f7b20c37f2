import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from bullscows.game import daily
from tests.browser.scenes import PHONE, SCENES, enter, known_duel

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


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_first_visit_to_a_dates_own_address_stays_on_that_date(open_page, zone):
    page, day = open_page(timezone_id=zone), datetime.now(ZoneInfo(zone)).date()
    for asked in day - daily.DAY, day:
        page.context.clear_cookies()
        page.goto(f"/games/daily-{asked}")
        expect(page.locator("#game")).to_have_attribute("data-today", f"{day}")
        expect(page.locator("#game")).to_have_attribute("data-day", f"{asked}")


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
    assert page.evaluate("shared").endswith(f"\n{server.address}/games/daily-{daily.today()}")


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


def test_a_home_page_left_open_overnight_offers_the_new_puzzle_and_keeps_the_streak(open_page, key):
    page = open_page(timezone_id="Etc/GMT+12")
    page.clock.install(time=datetime.now(UTC))
    page.goto("/help")
    page.goto("/daily")
    enter(page, daily.puzzle(daily.today(ZoneInfo("Etc/GMT+12")), key).game.maker.secret)
    page.goto("/")
    expect(page.locator(".today")).to_contain_text("next in")
    with page.expect_response("**/"):  # The phone's day turns a little before the server's.
        page.clock.fast_forward(24 * 3600 * 1000)
    # For the server, a day passes when the player's zone moves 24 hours east.
    page.context.add_cookies([{"name": "zone", "value": "720", "url": page.context.site}])
    page.clock.fast_forward(15_000)
    expect(page.locator(".today")).to_have_text(re.compile(r"Streak\s1\s+Play"))


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_first_visitors_home_page_is_that_of_their_own_day(open_page, zone):
    page = open_page(timezone_id=zone)
    page.goto("/")
    day = f"{datetime.now(ZoneInfo(zone)):%F}"
    expect(page.locator(f"[data-today='{day}']")).to_contain_text("The same code for everyone")
