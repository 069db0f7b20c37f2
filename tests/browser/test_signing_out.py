"""What a shared computer keeps after Sign out."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import leaving, press, sign_in
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


def sign_out(page):
    leaving(page)
    press(page, "Yes, sign out")
    expect(page.get_by_text("You are signed out")).to_be_visible()


@pytest.fixture
def phone(server):
    phone = Visitor(server.address)
    phone.game = phone.guess(phone.known_duel(), "5940").path
    return phone


@pytest.mark.parametrize("script", [True, False])
def test_back_finds_neither_the_key_nor_the_games(open_page, phone, script):
    page, key = open_page(java_script_enabled=script), phone.key()
    page.goto("/help")
    sign_in(page, key)
    page.goto(phone.game)
    expect(page.locator("[data-guess='5940']")).to_be_visible()
    sign_out(page)
    visited = []
    while not page.url.endswith("/help"):
        page.go_back()
        expect(page.locator("h1")).to_be_visible()
        visited.append(page.url)
        typed = [field.input_value() for field in page.locator("[type=text]").all()]
        assert not any(typed)
        for private in key, phone.game + '">', 'data-guess="5940"':
            assert private not in page.locator("main").inner_html()
    assert any(url.endswith("/sign-in") for url in visited)
    assert any(url.endswith(phone.game) for url in visited)


def test_the_next_person_gets_none_of_the_notes(open_page):
    page = open_page(reduced_motion="reduce")
    page.goto("/daily")
    press(page, "Hint")
    page.get_by_role("button", name="Notes").click()
    page.keyboard.type("777")
    expect(page.locator("[data-mark]").first).to_be_visible()
    sign_out(page)
    page.goto("/daily")
    expect(page.locator("[data-key='7']")).to_be_visible()
    expect(page.locator("[data-mark]")).to_have_count(0)
    assert "notes" not in page.evaluate("JSON.stringify(localStorage)")


def test_notes_that_are_set_aside_come_back(open_page, phone):
    page = open_page(reduced_motion="reduce")
    page.goto("/daily")
    page.get_by_role("button", name="Notes").click()
    page.keyboard.type("7")
    sign_in(page, phone.key())
    page.goto("/daily")
    expect(page.locator("[data-key='7']:not([data-mark])")).to_be_visible()
    sign_out(page)
    page.goto("/daily")
    expect(page.locator("[data-key='7']")).to_have_attribute("data-mark", "out")


def test_another_tab_drops_the_key_and_the_game(open_page, phone):
    page = open_page()
    sign_in(page, phone.key())
    tabs = {"/device": "[data-device]", phone.game: "[data-guess='5940']"}
    for path, private in list(tabs.items()):
        tab = page.context.new_page()
        tab.goto(path)
        tabs[path] = tab.locator(private)
        expect(tabs[path]).to_be_visible()
    sign_out(page)
    for private in tabs.values():
        expect(private).to_have_count(0)
