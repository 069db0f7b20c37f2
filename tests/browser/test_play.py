"""Each mode, played to its end in each way that a person can play it."""

import pytest
from playwright.sync_api import expect

from bullscows import BINARY
from tests.browser.scenes import DESKTOP, PHONE, press, send, start_duel, start_solo
from tests.support import naive
from tests.support.games import MISSES

slow = pytest.mark.slow


class Keyboard:
    """Never moves the focus, so it works only if the page keeps the focus in the right place."""

    options = DESKTOP

    def __init__(self, page):
        self.page = page

    def code(self, code):
        expect(self.page.locator("#guess, #secret")).to_be_focused()
        self.page.keyboard.type(code)
        send(self.page, lambda: self.page.keyboard.press("Enter"))

    def score(self, bulls, cows):
        self.page.keyboard.type(f"{bulls}{cows}")
        send(self.page, lambda: self.page.keyboard.press("Enter"))


class Touch(Keyboard):
    options = PHONE

    def code(self, code):
        for key in [code[-1], "erase", *code]:
            self.page.tap(f"[data-key='{key}']")
        send(self.page, self.page.locator("[data-key=enter]").tap)

    def score(self, bulls, cows):
        self.page.tap(f"[name=bulls][value='{bulls}']")
        self.page.tap(f"[name=cows][value='{cows}']")
        send(self.page, self.page.locator(".scoring button").tap)


class NoJavaScript(Keyboard):
    options = DESKTOP | {"java_script_enabled": False}

    def score(self, bulls, cows):
        self.page.check(f"[name=bulls][value='{bulls}']")
        self.page.check(f"[name=cows][value='{cows}']")
        press(self.page, "Score")


@pytest.fixture(
    params=[Touch, pytest.param(Keyboard, marks=slow), pytest.param(NoJavaScript, marks=slow)]
)
def person(request, open_page):
    return request.param(open_page(**request.param.options, reduced_motion="reduce"))


def guesses(page):
    return [row.get_attribute("data-guess") for row in page.locator("[data-side='1']").all()]


def guess_to_the_end(person, codes):
    for code in codes:
        if not person.page.locator("[data-winner]").count():
            person.code(code)
    expect(person.page.locator("[data-winner]")).to_be_visible()
    played = guesses(person.page)
    assert played == list(codes[: len(played)])


def test_a_duel(person):
    start_duel(person.page, "human", "file")
    person.code("9876")
    guess_to_the_end(person, ["1234", "4281"])
    expect(person.page.get_by_role("heading", name="You win!")).to_be_visible()


def test_the_daily_puzzle(person):
    person.page.goto("/daily")
    guess_to_the_end(person, MISSES)


def test_breaking_a_binary_code(person):
    start_solo(person.page, "/binary", "You break my code")
    guess_to_the_end(person, BINARY.codes[100:107])


def test_having_a_code_broken(person):
    start_solo(person.page, "/binary", "I break your code")
    person.code("011001000")
    expect(person.page.get_by_role("heading", name="Yeeha! I won!")).to_be_visible()


def test_thinking_of_a_number(person):
    start_solo(person.page, "/solo", "Think of a number")
    asking = person.page.locator("[data-asking]")
    while asking.count():
        person.score(*naive.score("4281", asking.get_attribute("data-asking")))
    assert guesses(person.page)[-1] == "4281"


def test_watching_two_computers(person):
    start_duel(person.page, "easy", "expert")
    expect(person.page.locator("[data-winner]")).to_be_visible()
