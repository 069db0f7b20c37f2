import re
from datetime import UTC, date, datetime, timedelta

import pytest

from bullscows import CLASSIC, Expert
from bullscows.arena import guesses_needed
from bullscows.game import daily
from tests.support.visitor import Page, Visitor

DAY = date(2031, 3, 1)


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_day(day):
        class Clock(datetime):
            @classmethod
            def now(cls, _zone):
                return datetime(day.year, day.month, day.day, 23, 59, tzinfo=UTC)

        monkeypatch.setattr(daily, "datetime", Clock)

    set_day(DAY)
    return set_day


def secret_of(app, day=DAY):
    return daily.puzzle(day, app.secret_key).makers[0].secret


def misses(secret):
    return [code for code in CLASSIC.codes[:8] if code != secret][:7]


def test_everyone_gets_the_same_secret_and_one_attempt(app):
    for visitor in Visitor(app), Visitor(app):
        page = visitor.get("/daily")
        assert visitor.guess(page, secret_of(app)).winner == "1"
        assert visitor.get("/daily").winner == "1"


def test_the_secret_depends_on_the_day_and_on_the_key():
    by_day = {daily.puzzle(DAY + timedelta(days), "key").makers[0].secret for days in range(10)}
    by_key = {daily.puzzle(DAY, f"key {number}").makers[0].secret for number in range(10)}
    assert len(by_day) == len(by_key) == 10


def test_todays_puzzle_cannot_be_deleted_but_yesterdays_can(app, visitor, set_day):
    page = visitor.guess(visitor.get("/daily"), misses(secret_of(app))[0])
    assert not visitor.get("/history").html.select("[name=delete]")
    refused = Page(visitor.client.post(f"{page.path}/delete", data=page.form("guess")[1]))
    assert (refused.status, "one attempt" in refused.alert) == (422, True)
    assert len(visitor.get("/daily").clues(1)) == 1
    set_day(DAY + timedelta(1))
    assert "No games yet" in visitor.submit(visitor.get("/history"), delete="y").text


def test_a_puzzle_left_open_over_midnight_can_be_finished(app, visitor, set_day):
    page = visitor.get("/daily")
    set_day(DAY + timedelta(1))
    assert visitor.guess(page, secret_of(app)).winner == "1"
    assert visitor.get("/daily").winner is None


def test_the_shared_lines_show_scores_and_the_experts_count_but_no_code(app, visitor):
    secret = secret_of(app)
    page = visitor.guess(visitor.get("/daily"), secret[0] + secret[:0:-1], secret)
    expert = guesses_needed(Expert(daily.puzzle(DAY, app.secret_key).seed), secret)
    assert page.html.select_one("#share").text.splitlines() == [
        "Bulls & Cows 2031-03-01: 2/7",
        "🐂🐂🐄🐄",
        "🐂🐂🐂🐂",
        f"The Expert: {expert}/7",
    ]


def test_a_lost_and_assisted_puzzle_is_shared_as_such(app, visitor):
    page = visitor.guess(visitor.submit(visitor.get("/daily"), hint="y"), *misses(secret_of(app)))
    assert re.match(
        r"Bulls & Cows 2031-03-01: X/7, assisted( [🐂🐄⬜]{4}){7} The", page.words("#share")
    )


def test_the_streak_counts_solved_days_in_a_row(app, visitor, set_day):
    def streak_on(days, solve):
        set_day(DAY + timedelta(days))
        page = visitor.get("/daily")
        if solve:
            visitor.guess(page, secret_of(app, DAY + timedelta(days)))
        return visitor.get("/history").words(".streak b")

    days = [(0, True), (1, True), (2, False), (3, False), (3, True)]
    assert [streak_on(*day) for day in days] == ["1 day", "2 days", "2 days", "0 days", "1 day"]
