import pytest
from playwright.sync_api import sync_playwright

from bullscows.game import Match
from bullscows.storage import Database, Games
from bullscows.web import create_app
from tests.support import chromium
from tests.support.servers import Server


@pytest.fixture(scope="package")
def browser():
    if not chromium.find_chromium():
        pytest.skip(chromium.MISSING)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="package")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("site") / "games.sqlite3"


@pytest.fixture(scope="package")
def server(database):
    with Server(f"sqlite:///{database}?timeout=20") as running:
        yield running


@pytest.fixture
def key(server, database):
    return Database(f"sqlite:///{database}").set_up()


@pytest.fixture
def plant(database):
    """Opens a game that no set-up form offers."""

    def plant(page, game):
        match = game if isinstance(game, Match) else Match(game)
        page.goto("/help")
        app = create_app(f"sqlite:///{database}")
        name = app.config["SESSION_COOKIE_NAME"]
        (cookie,) = (cookie for cookie in page.context.cookies() if cookie["name"] == name)
        owner = app.session_interface.get_signing_serializer(app).loads(cookie["value"])["player"]
        page.goto(f"/games/{Games(Database(f'sqlite:///{database}'), owner).add(match)}")

    return plant


@pytest.fixture
def open_page(browser, server):
    """Opens pages as new visitors, and fails the test if any of them complains in its console."""
    contexts, complaints = [], []

    def note(message):
        # Chromium reports the status of every refusal, which is how forms are meant to answer.
        refusal = "a status of 4" in message.text and "/static/" not in message.location["url"]
        # It also remarks on a test that focuses a field before the page's first frame can.
        if not refusal and not message.text.startswith("Autofocus processing was blocked"):
            complaints.append(message.text)

    def open_page(**options):
        contexts.append(
            browser.new_context(base_url=server.address, **{"timezone_id": "UTC"} | options)
        )
        contexts[-1].site = server.address
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("console", note)
        page.on("pageerror", complaints.append)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints
