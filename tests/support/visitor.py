"""A browser without JavaScript: it sends only what a page's own forms offer."""

import io
from dataclasses import dataclass
from functools import cached_property

import httpx
from bs4 import BeautifulSoup

# A file player whose secret is 4281, and who never finds 9876.
KNOWN_FILE = b"4281\n0123\n0124\n0125\n0126\n0127\n0128\n0129\n"


@dataclass
class Page:
    response: httpx.Response

    @cached_property
    def html(self):
        return BeautifulSoup(self.response.text, "html.parser")

    @property
    def status(self):
        return self.response.status_code

    @property
    def path(self):
        return self.response.url.path

    @property
    def text(self):
        return self.words("body")

    @property
    def alert(self):
        return self.words("[role=alert]")

    @property
    def winner(self):
        return next(iter(self.data("winner")), None)

    def words(self, selector):
        return " ".join(" ".join(found.get_text() for found in self.html.select(selector)).split())

    def data(self, name):
        return [found[f"data-{name}"] for found in self.html.select(f"[data-{name}]")]

    def rows(self, side):
        return self.html.select(f'[data-side="{side}"]')

    def clues(self, side):
        return [
            (row["data-guess"], (int(row["data-bulls"]), int(row["data-cows"])))
            for row in self.rows(side)
        ]

    def guesses(self, side):
        return [guess for guess, _ in self.clues(side)]

    def form(self, *names):
        """The first form with all these fields, as its address and its untouched values."""
        form = next(
            form
            for form in self.html.select("form")
            if all(form.select_one(f'[name="{name}"]') for name in names)
        )
        filled = form.select("input[type=hidden], input[type=text], input[checked]")
        values = {field["name"]: field.get("value", "") for field in filled}
        for select in form.select("select"):
            values[select["name"]] = (select.select_one("[selected]") or select.option)["value"]
        return form.get("action") or self.path, values


class Visitor:
    """Visits a Flask app in this process, or a server at some address."""

    def __init__(self, site):
        if isinstance(site, str):
            options = {"base_url": site, "timeout": 30, "verify": False}
        else:
            options = {"base_url": "http://game.test", "transport": httpx.WSGITransport(site)}
        self.client = httpx.Client(follow_redirects=True, trust_env=False, **options)

    def get(self, path, **options):
        return Page(self.client.get(path, **options))

    def submit(self, page, **fields):
        """Send the form that has these fields. Bytes are sent as a file."""
        action, values = page.form(*fields)
        files = {
            name: ("upload.txt", io.BytesIO(fields.pop(name)))
            for name in list(fields)
            if isinstance(fields[name], bytes)
        }
        return Page(self.client.post(action, data=values | fields, files=files or None))

    def duel(self, first, second, secret=None, **fields):
        page = self.submit(self.get("/"), first=first, second=second, **fields)
        return self.submit(page, secret=secret) if secret else page

    def known_duel(self):
        """The first turn of a person, with the secret 9876, against the secret 4281."""
        return self.duel("human", "file", "9876", second_file=KNOWN_FILE)

    def solo(self, path, mode, **fields):
        return self.submit(self.get(path), mode=mode, **fields)

    def guess(self, page, *guesses):
        for guess in guesses:
            if page.winner is None:
                page = self.submit(page, guess=guess)
        return page

    def key(self):
        return self.submit(self.get("/history"), device="y").data("device")[0]

    def sign_in(self, key):
        return self.submit(self.get("/sign-in"), key=key)

    def sign_out(self):
        return self.submit(self.submit(self.get("/history"), device="y"), leave="y")

    def log(self, page):
        return self.get(f"{page.path}/log.txt").response.text
