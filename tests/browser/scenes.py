"""Every kind of page, and how to reach it in a browser. Checks and screenshots both tour these."""

from playwright.sync_api import expect

from bullscows import Hard
from bullscows.game import Game
from bullscows.log import write_log
from bullscows.players import Human
from tests.support.games import MISSES
from tests.support.visitor import KNOWN_FILE

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1100, "height": 800}}


def send(page, action):
    """Do something that sends a form, and wait for the page's main part to be drawn anew."""
    drawn = page.locator("#game" if page.locator("#game").count() else "main")
    drawn.evaluate("element => element.dataset.old = true")
    action()
    expect(page.locator("[data-old]")).to_have_count(0, timeout=15_000)
    page.wait_for_load_state()


def press(page, name):
    send(page, page.get_by_role("button", name=name).first.click)


def enter(page, *codes):
    for code in codes:
        if not page.locator("[data-winner]").count():
            page.locator("#guess, #secret").fill(code)
            send(page, lambda: page.keyboard.press("Enter"))


def upload(page, label, content):
    page.get_by_label(label).set_input_files(
        {"name": "mine.txt", "mimeType": "text/plain", "buffer": content}
    )


def start_duel(page, first, second, file=KNOWN_FILE):
    page.goto("/")
    page.select_option("#first", first)
    page.select_option("#second", second)
    if second == "file":
        upload(page, "Second player’s guess file", file)
    press(page, "Start the duel")


def start_solo(page, path, way):
    page.goto(path)
    press(page, way)


def give_score(page, bulls, cows):
    page.check(f"[name=bulls][value='{bulls}']")
    page.check(f"[name=cows][value='{cows}']")
    press(page, "Score")


def known_duel(page, *codes):
    start_duel(page, "human", "file")
    enter(page, *codes)


def unfinished(scene):
    """Set a scene up again on the rare occasion that chance ends its game."""

    def retrying(page):
        scene(page)
        while page.locator("[data-winner]").count():
            scene(page)

    return retrying


@unfinished
def duel(page):
    start_duel(page, "human", "hard")
    enter(page, "4568", "1234", "5671", "8902")


def hints_and_notes(page):
    known_duel(page, "9876", "1234", "5679")
    for name in ("Hint", "More", "More"):
        press(page, name)
    page.get_by_role("button", name="Notes").click()
    for digit in "567922":
        page.locator(f".notepad button[value='{digit}']").click()
    page.get_by_label("Place 2").select_option("2")


@unfinished
def binary_game(page):
    start_solo(page, "/binary", "You break my code")
    enter(page, "000001111", "001100110")


def broken_code(page):
    start_solo(page, "/binary", "I break your code")
    enter(page, "011001000")


def scoring(page):
    start_solo(page, "/binary", "Think of a number")
    give_score(page, 5, 2)


def conflict(page):
    start_solo(page, "/solo", "Think of a number")
    give_score(page, 0, 0)
    give_score(page, 0, 0)


def revealed(page):
    conflict(page)
    page.get_by_label("Your secret").fill("4281")
    press(page, "Reveal")


def daily(page):
    page.goto("/daily")
    enter(page, *MISSES)


def review(page):
    game = Game.duel(Human(), Hard(seed=4)).dealt("4568", "4281")
    for guess in ["1234", "5671", "3241", "4291", "4201", "4287", "4280"]:
        game = game if game.over else game.play(guess).advance()
    page.goto("/replay")
    upload(page, "The log", write_log(game).encode())
    press(page, "Review it")


def binary_review(page):
    broken_code(page)
    send(page, page.get_by_role("link", name="Review").click)


def history(page):
    for scene in daily, duel, binary_game:
        scene(page)
    page.goto("/history")
    page.locator(".games summary").first.click()


SCENES = {
    "home": lambda page: page.goto("/"),
    "file-refused": lambda page: start_duel(page, "human", "file", b"hello"),
    "secret": lambda page: start_duel(page, "human", "file", b"My codes\n472\n" + KNOWN_FILE),
    "duel": duel,
    "guess-refused": lambda page: known_duel(page, "9876", "1234", "1123"),
    "hints": hints_and_notes,
    "win": lambda page: known_duel(page, "9876", "1234", "4281"),
    "loss": lambda page: known_duel(page, "0124", "1234", "1345"),
    "draw": lambda page: known_duel(page, "9876", *MISSES),
    "watched": lambda page: start_duel(page, "medium", "expert"),
    "solo": lambda page: page.goto("/solo"),
    "binary-game": binary_game,
    "broken-code": broken_code,
    "scoring": scoring,
    "conflict": conflict,
    "revealed": revealed,
    "daily": daily,
    "replay": lambda page: page.goto("/replay"),
    "review": review,
    "binary-review": binary_review,
    "no-history": lambda page: page.goto("/history"),
    "history": history,
    "ladder": lambda page: page.goto("/ladder"),
    "help": lambda page: page.goto("/help"),
    "missing": lambda page: page.goto("/nowhere"),
}
