"""Every kind of page, and how to reach it in a browser. Checks and screenshots both tour these."""

from playwright.sync_api import expect

from bullscows import Hard
from bullscows.game import Game
from bullscows.log import write_log
from bullscows.players import Human
from tests.support.games import MISSES
from tests.support.visitor import KNOWN_FILE, Visitor

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
LANDSCAPE = PHONE | {"viewport": {"width": 844, "height": 340}}
SETTLED = "() => !document.getAnimations().some(a => a.animationName === 'glass')"
# Lines that get the longest reason.
JUNK = "1234\u00a0,\n".encode() * 25


def send(page, action):
    """Do something that sends a form, and wait for the page's main part to be drawn anew."""
    drawn = page.locator("#game" if page.locator("#game").count() else "main")
    drawn.evaluate("element => element.dataset.old = true")
    action()
    expect(page.locator("[data-old]")).to_have_count(0, timeout=15_000)
    page.wait_for_load_state()


def press(page, name):
    send(page, page.get_by_role("button", name=name).first.click)


def answer_late(page, *delays_ms):
    """From now on, the server's answers reach the page this late, each by the next delay."""
    page.evaluate(
        """delays => {
            const send = fetch;
            let count = 0;
            window.fetch = async (...request) => {
                const response = await send(...request);
                await new Promise(done => setTimeout(done, delays[count++ % delays.length]));
                return response;
            };
        }""",
        delays_ms,
    )


def answered(page):
    """Wait until no move is on its way."""
    expect(page.locator("[aria-busy]")).to_have_count(0, timeout=15_000)


def played(page):
    """The first side's guesses, on the server's word."""
    answered(page)
    page.reload()
    return [row.get_attribute("data-guess") for row in page.locator("[data-side='1']").all()]


def enter(page, *codes):
    for code in codes:
        if not page.locator("[data-winner]").count():
            page.locator("#guess, #secret").fill(code)
            send(page, lambda: page.keyboard.press("Enter"))


def upload(page, label, content):
    page.get_by_label(label).set_input_files(
        {"name": "mine.txt", "mimeType": "text/plain", "buffer": content}
    )


def start_duel(page, first, second, file=KNOWN_FILE, rules="classic"):
    page.goto("/")
    page.select_option("#rules", rules)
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
    """A duel against the secret 4281. For speed, all but the last code go straight over HTTP."""
    visitor = Visitor(page.context.site)
    game = visitor.duel("human", "file", *codes[:-1][:1], second_file=KNOWN_FILE)
    game = visitor.guess(game, *codes[1:-1])
    ((name, value),) = visitor.client.cookies.items()
    page.context.add_cookies([{"name": name, "value": value, "url": page.context.site}])
    page.goto(game.path)
    enter(page, *codes[-1:])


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


def settled(page):
    """Wait until a new page takes taps."""
    page.wait_for_function(SETTLED)


def mark(page, turn, place, taps):
    for _ in range(taps):
        page.locator("[data-guess]:has([data-digit])").nth(turn - 1).locator("b").nth(
            place - 1
        ).click()


def tap_tile(page, place):
    """Tap where a tile of the row is. The text field lies over it."""
    settled(page)
    box = page.locator(".entry b").nth(place - 1).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def hints_and_notes(page):
    known_duel(page, "9876", "1234", "5679", "1245")
    for _ in range(3):
        press(page, "Hint")
    for place in 1, 2, 3, 4:
        mark(page, 2, place, 1)
    mark(page, 1, 4, 2)
    mark(page, 1, 2, 3)
    page.keyboard.type("4")


@unfinished
def showcase(page):
    start_duel(page, "human", "hard")
    enter(page, "4568", "1234", "5671", "8902")
    if not page.locator("[data-winner]").count():
        for turn, place, taps in (1, 1, 1), (2, 2, 2), (3, 3, 3):
            mark(page, turn, place, taps)
        page.keyboard.type("63")


def mid_playback(scene, steps=3):
    def stepping(page):
        scene(page)
        page.get_by_role("button", name="Watch again").click()
        for _ in range(steps):
            page.keyboard.press("Enter")

    return stepping


@unfinished
def binary_game(page):
    start_solo(page, "/binary", "You break my code")
    enter(page, "000001111", "001100110")
    mark(page, 1, 6, 1)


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


def daily_won(*misses):
    """The secret is found out by giving up in another browser."""

    def scene(page):
        scout = Visitor(page.context.site)
        secret = scout.submit(scout.get("/daily"), give_up="y").words(".goal b").replace(" ", "")
        page.goto("/daily")
        enter(page, *misses, secret)

    return scene


def experts_guesses(page):
    daily(page)
    page.get_by_text("Expert’s guesses").click()


def past_puzzles(page):
    page.goto("/puzzles")
    send(page, page.locator(".puzzles a").first.click)
    enter(page, *MISSES)
    page.goto("/puzzles")


def review(page):
    game = Game.duel(Human(), Hard(seed=4)).dealt("4568", "4281")
    for guess in ["1234", "5671", "3241", "4291", "4201", "4287", "4280"]:
        game = game if game.over else game.play(guess).advance()
    page.goto("/replay")
    upload(page, "The log", write_log(game).encode())
    press(page, "Review it")
    page.locator(".costliest summary").click()


def binary_review(page):
    broken_code(page)
    send(page, page.get_by_role("link", name="Review").click)


def one_bad_file(page):
    start_duel(page, "human", "file", JUNK + b"98765", rules="five")
    enter(page, "87654", *(f"0123{digit}" for digit in "456789"), "01243")
    for _ in range(3):
        if not page.locator("[data-winner]").count():
            press(page, "Hint")


def two_bad_files(page):
    page.goto("/")
    page.select_option("#rules", "five")
    for seat, secret in ("first", b"98765"), ("second", b"87654"):
        page.select_option(f"#{seat}", "file")
        upload(page, f"{seat} player’s guess file", JUNK + secret)
    press(page, "Start the duel")


def watched_file(page):
    """A file with a skipped line, whose guesses run out, against an AI."""
    start_duel(page, "medium", "file", b"My codes\n0472\n1234\n")


@unfinished
def five_digits(page):
    start_duel(page, "hard", "human", rules="five")
    enter(page, "45680", "12345", "56789")


def repeats(page):
    start_duel(page, "human", "casual", rules="repeats")
    enter(page, "4566", "1122")


def challenge_link(page):
    known_duel(page, "9876", "1345", "4271", "4281")
    press(page, "Challenge a friend")


def challenged(*guesses):
    def scene(page):
        challenge_link(page)
        link = page.locator("[data-challenge]").text_content()
        page.context.clear_cookies()
        page.goto(link)
        enter(page, *guesses)

    return scene


def table(page):
    challenge_link(page)
    for name, guesses in ("moo42", ["1234", "4281"]), ("W" * 20, MISSES), ("", ["1234"]):
        friend = Visitor(page.context.site)
        result = friend.guess(friend.get(page.url), *guesses)
        if name:
            friend.submit(result, nickname=name)
    page.reload()
    page.locator("[data-attempt] summary").first.click()


def device(page):
    page.goto("/history")
    press(page, "Use on another device")


def sign_in(page, key):
    page.goto("/sign-in")
    page.get_by_label("Your key").fill(key)
    press(page, "Sign in")


def adding(page):
    known_duel(page, "9876", "1234")
    sign_in(page, Visitor(page.context.site).key())
    page.get_by_text("Add them", exact=True).click()


def leaving(page):
    page.goto("/history")
    press(page, "Sign out")
    page.get_by_text("Sign out", exact=True).click()


def giving_up(page):
    known_duel(page, "9876", "1234")
    page.get_by_text("Give up", exact=True).click()


def history(page):
    for scene in challenge_link, daily, duel, binary_game:
        scene(page)
    page.goto("/history")
    page.locator(".games summary").first.click()


def rereading(page):
    known_duel(page, "9876", "1234", "5679")
    for guess in "1245", "3812":
        for _ in range(2):
            press(page, "Hint")
        enter(page, guess)
    page.get_by_text("Reread").click()


def last_hints(page):
    known_duel(page, "9876", "1234", "5679", "0356", "3567", "7503", "9630")
    for _ in range(3):
        press(page, "Hint")


SCENES = {
    "home": lambda page: page.goto("/"),
    "file-refused": lambda page: start_duel(page, "human", "file", b"hello"),
    "secret": lambda page: start_duel(page, "human", "file", b"My codes\n472\n" + KNOWN_FILE),
    "first-guess": lambda page: known_duel(page, "9876"),
    "duel": duel,
    "showcase": showcase,
    "guess-refused": lambda page: known_duel(page, "9876", "1234", "1123"),
    "hints": hints_and_notes,
    "last-hints": last_hints,
    "rereading": rereading,
    "first-visit": lambda page: page.goto("/daily"),
    "win": lambda page: known_duel(page, "9876", "1234", "4281"),
    "loss": lambda page: known_duel(page, "0124", "1234", "1345"),
    "draw": lambda page: known_duel(page, "9876", *MISSES),
    "watched": lambda page: start_duel(page, "medium", "expert"),
    "watching": mid_playback(lambda page: start_duel(page, "hard", "expert"), steps=5),
    "watching-file": mid_playback(watched_file, steps=6),
    "solo": lambda page: page.goto("/solo"),
    "binary-game": binary_game,
    "broken-code": broken_code,
    "two-bad-files": two_bad_files,
    "one-bad-file": one_bad_file,
    "five": five_digits,
    "repeats": repeats,
    "scoring": scoring,
    "classic-scoring": lambda page: start_solo(page, "/solo", "Think of a number"),
    "conflict": conflict,
    "revealed": revealed,
    "daily": daily,
    "daily-won": daily_won(*MISSES[:2]),
    "experts-guesses": experts_guesses,
    "past-puzzles": past_puzzles,
    "challenge": lambda page: page.goto("/challenge"),
    "challenge-link": challenge_link,
    "challenged": challenged(),
    "challenge-over": challenged("1234", "4281"),
    "table": table,
    "device": device,
    "sign-in": lambda page: sign_in(page, "QMXT RBVA LKDW"),
    "adding": adding,
    "leaving": leaving,
    "giving-up": giving_up,
    "replay": lambda page: page.goto("/replay"),
    "review": review,
    "binary-review": binary_review,
    "no-history": lambda page: page.goto("/history"),
    "history": history,
    "ladder": lambda page: page.goto("/ladder"),
    "help": lambda page: page.goto("/help"),
    "missing": lambda page: page.goto("/nowhere"),
}
