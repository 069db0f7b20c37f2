import mimetypes

import pytest

from bullscows.storage import Games
from bullscows.text.decoding import MAX_FILE_BYTES
from bullscows.web import create_app
from tests.support.visitor import Page, Visitor


def assert_leads_back_to_play(page, status):
    assert page.status == status
    assert page.alert
    assert page.html.select('main a[href="/"]')


def test_the_cookie_is_private_lasting_and_secure_only_over_https(app):
    cookie = Visitor(app).get("/").response.headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax", "Expires"} <= set(
        cookie.replace("Expires=", "Expires; ").split("; ")
    )
    assert "Secure" not in cookie
    assert "Secure" in Visitor(app).get("https://game.test/").response.headers["Set-Cookie"]


def test_a_game_page_is_never_cached_and_allows_no_inline_code(app, visitor):
    headers = visitor.known_duel().response.headers
    assert headers["Cache-Control"] == "no-store"
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert not app.debug


@pytest.mark.parametrize("path", ["/health", "/static/style.css"])
def test_what_is_not_a_page_sets_no_cookie(visitor, path):
    response = visitor.get(path).response
    assert (response.status_code, response.headers.get("Set-Cookie")) == (200, None)


def test_a_form_without_its_token_changes_nothing(visitor):
    page = visitor.known_duel()
    assert_leads_back_to_play(visitor.submit(page, guess="1234", csrf_token=""), 400)
    assert not visitor.get(page.path).clues(1)


def test_a_post_from_another_site_cannot_replace_the_cookie(visitor):
    assert "Set-Cookie" not in visitor.client.post("/", data={"first": "easy"}).headers


def test_the_key_can_come_from_the_environment(sqlite_url, monkeypatch):
    monkeypatch.setenv("BULLSCOWS_SECRET_KEY", "from the environment")
    assert create_app(sqlite_url).secret_key == "from the environment"


@pytest.mark.parametrize(
    "path", ["/nowhere", "/games/0123456789ab", "/games/%00", "/games/x/log.txt"]
)
def test_a_missing_page_leads_back_to_play(visitor, path):
    assert_leads_back_to_play(visitor.get(path), 404)


def test_a_wrong_method_leads_back_to_play(visitor):
    page = Page(visitor.client.put("/"))
    assert_leads_back_to_play(page, 405)
    assert "POST" in page.response.headers["Allow"]


def test_a_fault_of_ours_leads_back_to_play_and_shows_no_detail(visitor, monkeypatch):
    monkeypatch.setattr(Games, "add", lambda *_: 1 / 0)
    page = visitor.duel("easy", "easy")
    assert_leads_back_to_play(page, 500)
    assert "Division" not in page.response.text


def test_a_large_form_is_refused_with_its_limit(visitor):
    for page in (
        visitor.guess(visitor.known_duel(), "1" * 17_000),
        visitor.duel("x" * 17_000, "easy"),
    ):
        assert_leads_back_to_play(page, 413)
        assert "16 KB" in page.alert


def test_two_files_at_the_limit_are_taken(visitor):
    largest = b"1234".ljust(MAX_FILE_BYTES)
    assert visitor.duel("file", "file", first_file=largest, second_file=largest).status == 200


@pytest.mark.parametrize(
    ("size", "status"),
    [(MAX_FILE_BYTES + 1, 422), (7 * MAX_FILE_BYTES, 422), (17 * MAX_FILE_BYTES, 413)],
)
def test_a_larger_file_is_refused_with_its_limit(visitor, size, status):
    page = visitor.duel("file", "easy", first_file=b"1234".ljust(size))
    assert page.status == status
    assert "1 MB" in page.alert


def test_over_https_a_form_needs_its_token_and_no_referer(app):
    visitor = Visitor(app)
    visitor.client.base_url = "https://game.test"
    page = visitor.known_duel()
    assert visitor.submit(page, guess="4281", csrf_token="forged").status == 400
    assert visitor.guess(page, "4281").winner == "1"


@pytest.mark.parametrize(
    ("file", "media_type"),
    [("site.js", "text/javascript"), ("style.css", "text/css"), ("bull.svg", "image/svg+xml")],
)
def test_a_file_has_its_right_type_whatever_the_system_says(sqlite_url, file, media_type):
    mimetypes.add_type("text/plain", f".{file.partition('.')[2]}")  # As Windows's registry can.
    response = Visitor(create_app(sqlite_url)).get(f"/static/{file}").response
    assert response.headers["Content-Type"].startswith(media_type)


@pytest.mark.parametrize("path", ["/", "/solo", "/replay"])
@pytest.mark.parametrize("body", [[1], {"first": 1}])
def test_json_with_a_valid_token_is_refused(visitor, path, body):
    token = visitor.get("/").form("first")[1]["csrf_token"]
    assert visitor.client.post(path, json=body, headers={"X-CSRFToken": token}).status_code == 415
