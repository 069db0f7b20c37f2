"""Browsers play, sign in and out, add games and change keys at random, beside a plain model.

The promises are those of doc/architecture.md:

1. After Sign out, no old cookie or form opens that history.
2. Signing in changes nobody's games. Only adding them does.
3. No history is put out of reach: a browser has it, or its key was shown.
4. No game is lost or overwritten by a move on its way, or by an older cookie that is put back.
"""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import pytest

from bullscows import CLASSIC
from bullscows.game import daily
from bullscows.storage import Database, Games, History
from bullscows.web import create_app
from tests.support.visitor import Page, Visitor

STEPS = 100


@dataclass(eq=False)
class Record:
    """What a history should hold. Each game is known by its first guess, which no other has."""

    games: dict = field(default_factory=dict)
    key: str | None = None  # As it was last shown.
    added_to: "Record | None" = None

    @property
    def now(self):
        return self.added_to.now if self.added_to else self


@dataclass(eq=False)
class SignIn:
    record: Record | None  # None once it has ended.


@dataclass(eq=False)
class Browser:
    visitor: Visitor
    own: Record
    latest: SignIn | None = None
    in_cookie: SignIn | None = None  # A slow tab can make this an older one, or none.
    cookies: dict = field(default_factory=dict)  # Each that it ever had, with its sign-in.
    forms: list = field(default_factory=list)  # Each that it ever drew, with its history.

    @property
    def is_signed_in(self):
        return bool(self.in_cookie and self.in_cookie.record)

    @property
    def record(self):
        return self.in_cookie.record if self.is_signed_in else self.own

    def end_sign_in(self):
        if self.latest:
            self.latest.record = None


class World:
    def __init__(self, app, database, seed, monkeypatch):
        self.app, self.database, self.monkeypatch = app, database, monkeypatch
        self.chance = random.Random(seed)
        self.records, self.old_keys = [], []
        self.browsers = [Browser(Visitor(app), self.new_record()) for _ in range(3)]
        secrets = "9876", daily.puzzle(daily.today(), app.secret_key).game.maker.secret
        self.codes = (code for code in CLASSIC.codes if code not in secrets)

    def new_record(self):
        self.records.append(Record())
        return self.records[-1]

    # What is seen.

    def ids_of(self, visitor):
        serializer = self.app.session_interface.get_signing_serializer(self.app)
        cookie = serializer.loads(cookie_of(visitor)[1])
        return cookie["player"], cookie["csrf_token"]

    def games_of(self, visitor):
        """The saved games that its cookie opens, once the server has had its say."""
        visitor.client.get("/sign-in")
        browser, _ = self.ids_of(visitor)
        return History(self.database, browser).newest(1000).values()

    def assert_opens(self, visitor, record):
        played = [list(saved.game.guesser.board.guesses) for saved in self.games_of(visitor)]
        assert sorted(filter(None, played)) == sorted(record.games.values())

    def check(self):
        for browser in self.browsers:
            self.assert_opens(browser.visitor, browser.record)
            browser.cookies[self.ids_of(browser.visitor)] = (
                cookie_of(browser.visitor),
                browser.in_cookie,
            )

    def check_all_is_in_reach(self):
        for record in (record for record in self.records if record.games):
            visitor = Visitor(self.app)
            if record.key:
                visitor.sign_in(record.key)
            else:
                (keeper,) = (browser for browser in self.browsers if browser.own is record)
                set_cookie(visitor, next(iter(keeper.cookies.values()))[0])
            self.assert_opens(visitor, record)

    def others_with(self, record, browser):
        others = [other for other in self.browsers if other is not browser]
        return [o for o in others if record in (o.own, o.latest and o.latest.record)]

    # A form is drawn, and returns what sends it and brings the model up to date.

    def guessing(self, browser):
        visitor = browser.visitor
        paths = [f"/games/{saved.id}" for saved in self.games_of(visitor)]
        path = self.chance.choice(["/daily", "/daily", None, *paths])
        page = visitor.get(path) if path else visitor.solo("/solo", "break")
        if not page.html.select("[name=guess]"):
            return self.guessing(browser)
        action, values = page.form("guess")
        first, record = next(iter(page.guesses(1)), None), browser.record

        def send():
            guess, board_only = next(self.codes), {"Prefer": "return=representation"}
            data = values | {"guess": guess}
            answer = Page(visitor.client.post(action, data=data, headers=board_only))
            if guess not in answer.guesses(1):
                return False
            record.now.games.setdefault(first or guess, []).append(guess)
            return True

        return send

    def blank_form(self, browser, path):
        """A form that a page may not offer just now, as a tab that was drawn earlier holds it."""
        _, fields = browser.visitor.get("/solo").form("mode")
        token = {"csrf_token": fields["csrf_token"]}
        return lambda **more: browser.visitor.client.post(path, data=token | more).is_success

    def signing_in(self, browser):
        in_use = [record for other in self.browsers for record in (other.own, other.record)]
        keys = [record.key for record in self.records + in_use * 5 if record.key]
        key = self.chance.choice([*keys, *self.old_keys[-1:], "AAAA BBBB CCCC DDDD"])
        post = self.blank_form(browser, "/sign-in")

        def send():
            if not post(key=key):
                return False
            assert not browser.is_signed_in, "the history that was set aside is lost"
            (record,) = (record for record in self.records if record.key == key)
            if record is not browser.record:
                browser.end_sign_in()
                browser.latest = browser.in_cookie = SignIn(record)
            return True

        return send

    def key_page(self, browser):
        page = browser.visitor.submit(browser.visitor.get("/history"), device="y")
        (key,) = page.data("device")
        assert browser.record.key in (None, key), "looking changed the key"
        browser.record.key = key
        return page, key

    def signing_out(self, browser):
        page, shown = self.key_page(browser)

        def send():
            record, cookie = browser.record, cookie_of(browser.visitor)
            answer = browser.visitor.submit(page, leave="y")
            if (answer.status, answer.path) != (200, "/history"):
                return False
            assert shown == record.key, "signed out without the key"
            if not browser.is_signed_in:
                browser.own = self.new_record()
            browser.end_sign_in()
            self.assert_shut_out(browser, cookie)
            return True

        return send

    def assert_shut_out(self, browser, last_cookie):
        for cookie in [*(cookie for cookie, _ in browser.cookies.values()), last_cookie]:
            set_cookie(finder := Visitor(self.app), cookie)
            self.assert_opens(finder, browser.own)
        for send, _ in browser.forms[-6:]:
            assert not send(), "a form from before the sign-out acted"

    def changing_the_key(self, browser):
        page, shown = self.key_page(browser)

        def send():
            record, answer = browser.record, browser.visitor.submit(page, renew="y")
            if answer.status != 200:
                return False
            assert shown == record.key, "a stale form changed the key"
            self.old_keys.append(record.key)
            (record.key,) = answer.data("device")
            for other in self.others_with(record, browser):
                other.own = self.new_record() if other.own is record else other.own
                if other.latest and other.latest.record is record:
                    other.latest.record = None
            return True

        return send

    def adding(self, browser):
        post = self.blank_form(browser, "/history")

        def send():
            if not post(join="y"):
                return False
            added, browser.own = browser.own, self.new_record()
            assert not self.others_with(added, browser), "another browser's games were taken"
            browser.record.games |= added.games
            self.old_keys += filter(None, [added.key])
            added.games, added.key = {}, None
            added.added_to = browser.record
            return True

        return send

    # What happens.

    def draw(self, browser):
        weights = {
            self.guessing: 6,
            self.signing_in: 5,
            self.signing_out: 1,
            self.changing_the_key: 2,
            self.adding: 3,
        }
        (kind,) = self.chance.choices(list(weights), weights.values())
        return kind(browser), browser.record

    def send_at_once(self, browser):
        form = self.draw(browser)
        browser.forms.append(form)
        form[0]()

    def send_after_a_while(self, browser):
        form = self.draw(browser)
        browser.forms.append(form)
        for other in self.chance.choices(self.browsers, k=3):
            self.send_at_once(other)
            self.check()
        self.send_late(browser, *form)

    def send_late(self, browser, send, drawn_for):
        is_foreign = drawn_for.now is not browser.record
        assert not (send() and is_foreign), "a form acted on another history"

    def send_an_old_form(self, browser):
        if browser.forms:
            self.send_late(browser, *self.chance.choice(browser.forms[-8:]))

    def look_at_the_key(self, browser):
        self.key_page(browser)

    def put_an_old_cookie_back(self, browser):
        cookie, browser.in_cookie = self.chance.choice([*browser.cookies.values()][-4:])
        set_cookie(browser.visitor, cookie)

    def move_slowly(self, browser):
        """Much happens between the loading of a game and its saving."""
        send, save = self.guessing(browser), Games.save

        def save_late(*arguments):
            self.monkeypatch.setattr(Games, "save", save)
            with ThreadPoolExecutor(1) as pool:
                for one in browser, self.chance.choice(self.browsers), browser:
                    pool.submit(self.send_at_once, one).result()
            return save(*arguments)

        self.monkeypatch.setattr(Games, "save", save_late)
        send()
        self.monkeypatch.setattr(Games, "save", save)

    def run(self):
        weights = {
            self.send_at_once: 10,
            self.send_after_a_while: 5,
            self.send_an_old_form: 3,
            self.put_an_old_cookie_back: 3,
            self.move_slowly: 2,
            self.look_at_the_key: 2,
        }
        self.check()
        for step in self.chance.choices(list(weights), weights.values(), k=STEPS):
            step(self.chance.choice(self.browsers))
            self.check()
        self.check_all_is_in_reach()


def cookie_of(visitor):
    (cookie,) = visitor.client.cookies.items()
    return cookie


def set_cookie(visitor, cookie):
    visitor.client.cookies.set(*cookie, domain="game.test")


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_the_four_promises_hold(database_url, compiled_templates, next_secret, monkeypatch, seed):
    app = create_app(database_url)
    app.secret_key = "a key for tests only"
    app.jinja_env.bytecode_cache = compiled_templates
    next_secret("9876")
    World(app, Database(database_url), seed, monkeypatch).run()
