"""Seeded visitors press whatever each page offers, while the date moves on.

No page may break or say "None", and nothing that a fresh page offers may lead to an error.
"""

import random
import re
import secrets
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import reduce
from urllib.parse import urljoin

import pytest

from bullscows import PRESETS, Rules
from bullscows.game import Game, daily
from bullscows.log import write_log
from bullscows.players import Codemaker, Human
from tests.support import naive
from tests.support.visitor import Page, Visitor

STEPS = 50
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))]
# A person can get these wrong in good faith, so they may be refused, with a reason.
MAY_BE_REFUSED = {"key", "nickname", "right_bulls", "revealed"}


def label(control):
    return re.sub(r"\d+", "N", " ".join(control.text.split()))[:16]


class Walker:
    def __init__(self, app, chance, shared):
        self.visitor, self.chance, self.shared = Visitor(app), chance, shared
        self.visitor.client.cookies.set("zone", chance.choice(["-480", "0", "660"]))
        self.trail, self.path, self.opened = [], "/", set()

    def step(self):
        page = self.visitor.get(self.path)
        if page.status in (404, 405):  # A game can go while the walker is away, as at a sign-out.
            page = self.visitor.get("/")
        self.checked(page, "came back")
        for link in self.shared["links"]:
            if link not in self.opened:
                self.opened.add(link)
                page = self.follow(page, link)
                break
        for _ in range(self.chance.randint(1, 25)):
            page = self.press_something(page)
        self.path = page.path if page.status == 200 else "/"

    def checked(self, page, how, may_be_refused=False):
        self.trail.append(f"{how} -> {page.status} {page.path}")
        trail = "\n".join(self.trail[-12:])
        assert page.status == 200 or (may_be_refused and page.status == 422 and page.alert), trail
        assert not re.search(r"\bNone\b(?! has)", page.response.text), trail
        self.shared["links"] += page.data("challenge")
        self.shared["keys"] += page.data("device")
        return page

    def press_something(self, page):
        """It mostly plays on. Otherwise it tries what has been tried least on such a page."""
        moves = page.html.select("[data-key=enter], .scoring button")
        if moves and self.chance.random() < 0.93:
            return self.send(page, moves[0])
        if self.chance.random() < 0.2:
            addresses = [link["href"] for link in page.html.select("header > nav a")]
            return self.follow(page, self.chance.choice([*addresses, "/replay", "/replay"]))
        offered = page.html.select("main a[href], main form button:not([type=button], [disabled])")
        kind = page.words("h1, .progress:not(.card)").rpartition("/")[2], bool(page.winner)
        tried = self.shared["tried"]
        chosen = min(offered, key=lambda one: tried[kind, label(one)] + 2 * self.chance.random())
        tried[kind, label(chosen)] += 1
        return self.follow(page, chosen["href"]) if chosen.name == "a" else self.send(page, chosen)

    def follow(self, page, address):
        found = self.checked(self.visitor.get(urljoin(page.path, address)), address)
        return page if address.endswith(".txt") else found

    def send(self, page, button):
        form = button.find_parent("form")
        address = form.get("action") or page.path
        if form.get("method") != "post":
            self.checked(self.visitor.get(address, params={"name": "mine"}), address)
            return page
        values = {field["name"]: field["value"] for field in form.select("[type=hidden]")}
        for select in form.select("select"):
            values[select["name"]] = self.chance.choice(select.select("option"))["value"]
        if values.get("first") == values.get("second") == "human":
            values["second"] = "casual"
        for choice in form.select("[name=breaker][type=radio], [type=checkbox]"):
            values |= {choice["name"]: choice["value"]} if self.chance.random() < 0.5 else {}
        if button.get("name"):
            values[button["name"]] = button["value"]
        rules = self.rules_of(page, values)
        for field in form.select("[type=text]"):
            values[field["name"]] = self.typed(field["name"], page, rules)
        if page.data("asking") and form.select("[name=bulls]"):
            secret = rules.codes[0] if self.chance.random() < 0.8 else self.any_code(rules)
            values["bulls"], values["cows"] = naive.score(secret, *page.data("asking"))
        uploads = [field["name"] for field in form.select("[type=file]")]
        files = {name: ("a.txt", self.file(name, rules)) for name in uploads}
        answer = Page(self.visitor.client.post(address, data=values, files=files or None))
        sent = {name: value for name, value in values.items() if name != "csrf_token"}
        return self.checked(answer, f"{address} {sent}", bool(MAY_BE_REFUSED & set(values)))

    def rules_of(self, page, values):
        if field := page.html.select_one("[data-symbols]"):
            repeats = field["data-repeats"] == "true"
            return Rules(field["data-symbols"], int(field["data-length"]), repeats)
        if "rules" in values or not page.data("asking"):
            return PRESETS[values.get("rules", "classic")]
        (asking,) = page.data("asking")
        name = "repeats" if "repeats" in page.words(".progress") else None
        return PRESETS[name or {3: "three", 4: "classic", 5: "five", 9: "binary"}[len(asking)]]

    def any_code(self, rules):
        return self.chance.choice(rules.codes)

    def typed(self, name, page, rules):
        if name == "key":
            return self.chance.choice(self.shared["keys"])
        if name == "nickname":
            return self.chance.choice(["", "Zoë", "<b>", "You"])
        played = page.guesses(1) + page.guesses(2)
        is_last_turn = bool(re.search(r"\b(\d+)/\1$", page.words(".progress")))
        if name == "guess" and self.chance.random() < (0.7 if is_last_turn else 0.1):
            # Every secret that is drawn is the first code.
            return next(code for code in rules.codes if code not in played)
        return next(code for code in iter(lambda: self.any_code(rules), None) if code not in played)

    def file(self, name, rules):
        if name != "log":
            return "\n".join(self.chance.sample(rules.codes, self.chance.randint(1, 9))).encode()
        rules = self.chance.choice(list(PRESETS.values()))
        secret, *guesses = self.chance.sample(rules.codes, self.chance.randint(2, 15))
        guesses += [secret] * self.chance.randint(0, 1)
        turns = self.chance.choice([len(guesses), max(len(guesses) + 1, rules.turns)])
        game = Game.solo(Human(), Codemaker(), replace(rules, turns=turns)).dealt(secret)
        game = reduce(Game.play, guesses, game)
        log = write_log(game if game.over else game.give_up())
        if not game.winner and self.chance.random() < 0.5:
            log = log.replace(f"code: {secret}", "code: unknown")
        return log.encode()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_a_page_offers_fails(app, monkeypatch, seed):
    chance, now = random.Random(seed), [datetime(2031, 3, 1, tzinfo=UTC)]
    app.secret_key = "a key for tests only"
    monkeypatch.setattr(daily, "now", lambda: now[0])
    monkeypatch.setattr(Rules, "random_code", lambda rules: rules.codes[0])
    # The system's randomness gives ids, links and the AIs' seeds, so a walk could not be repeated.
    system = random.Random(seed)
    monkeypatch.setattr(secrets, "choice", system.choice)
    monkeypatch.setattr(secrets, "randbits", system.getrandbits)
    monkeypatch.setattr(secrets, "token_hex", lambda count: system.randbytes(count).hex())
    shared = {"tried": Counter(), "links": [], "keys": ["AAAA BBBB CCCC DDDD"]}
    walkers = [Walker(app, chance, shared) for _ in range(3)]
    for _ in range(STEPS):
        now[0] += timedelta(hours=chance.choice([0, 0, 1, 7, 30]))
        chance.choice(walkers).step()
    pressed = {pressed for _, pressed in shared["tried"]}
    assert pressed >= {"Review", "Save the log", "Play another", "Review it", "Try turn N again"}
