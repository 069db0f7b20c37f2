import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time, timedelta

import pytest

from bullscows import CLASSIC, Expert
from bullscows.game import daily
from tests.support.games import guesses_needed
from tests.support.visitor import Page, Visitor

DAY = date(2031, 3, 1)
CALIFORNIA, TOKYO = "-480", "540"


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    """Moves the clock to an hour of UTC, some days after DAY."""

    def set_clock(days, hour=12):
        moment = datetime.combine(DAY + timedelta(days), time(hour), UTC)
        monkeypatch.setattr(daily, "now", lambda: moment)

    set_clock(0)
    return set_clock


@pytest.fixture
def secret(app):
    def secret(page):
        return (
            daily.puzzle(date.fromisoformat(page.data("day")[0]), app.secret_key)
            .game.makers[0]
            .secret
        )

    return secret


@pytest.fixture
def play(visitor, secret):
    """Opens the day's puzzle, makes some misses, and then perhaps solves it."""

    def play(misses=0, solve=True):
        page = visitor.get("/daily")
        wrong = [code for code in CLASSIC.codes[:8] if code != secret(page)]
        return visitor.guess(page, *wrong[:misses], *[secret(page)] * solve)

    return play


def streaks(visitor):
    page = visitor.get("/history")
    return int(*page.data("streak")), int(*page.data("best-streak"))


def test_everyone_gets_the_same_secret_and_one_attempt(app, secret):
    for visitor in Visitor(app), Visitor(app):
        page = visitor.get("/daily")
        assert visitor.guess(page, secret(page)).winner == "1"
        assert visitor.get("/daily").winner == "1"


def test_the_secret_depends_on_the_day_and_on_the_key():
    by_day = {
        daily.puzzle(DAY + timedelta(days), "key").game.makers[0].secret for days in range(10)
    }
    by_key = {daily.puzzle(DAY, f"key {number}").game.makers[0].secret for number in range(10)}
    assert len(by_day) == len(by_key) == 10


def test_looking_stores_nothing_and_the_first_hint_does(app, visitor, sqlite_path):
    def rows():
        with closing(sqlite3.connect(sqlite_path)) as database:
            return database.execute("SELECT count(*) FROM games").fetchone()[0]

    page = visitor.guess(visitor.get("/daily"), "1123")
    assert Visitor(app).get(page.path).status == 200
    assert (visitor.get(f"{page.path}/log.txt").status, rows()) == (409, 0)
    assert (visitor.submit(page, hint="y").status, rows()) == (200, 1)


@pytest.mark.parametrize(
    ("zone", "hour", "day"),
    [
        (CALIFORNIA, 7, "2031-02-28"),
        (CALIFORNIA, 8, "2031-03-01"),
        (TOKYO, 14, "2031-03-01"),
        (TOKYO, 15, "2031-03-02"),
        ("nonsense", 23, "2031-03-01"),
        ("99999", 23, "2031-03-01"),
    ],
)
def test_the_day_changes_at_the_players_midnight(visitor, set_clock, zone, hour, day):
    set_clock(0, hour)
    visitor.client.cookies.set("zone", zone)
    assert visitor.get("/daily").data("day") == [day]


@pytest.mark.parametrize("zone", ["", TOKYO, CALIFORNIA])
@pytest.mark.parametrize("day", ["2031-03-02", "2099-01-01"])
def test_a_date_that_has_not_come_leads_to_todays_puzzle(visitor, zone, day):
    visitor.client.cookies.set("zone", zone)
    page = visitor.get(f"/games/daily-{day}")
    assert page.data("day") == ["2031-03-01"]
    assert visitor.client.post(f"/games/daily-{day}", data=page.form("guess")[1]).status_code == 404


@pytest.mark.parametrize("day", ["01-29", "02-30"])
def test_a_date_that_is_over_30_days_ago_or_is_none_cannot_be_started(visitor, day):
    assert visitor.get(f"/games/daily-2031-{day}").status == 404


@pytest.mark.parametrize(("hour", "streak"), [(15, 1), (16, 0)])
def test_a_puzzle_begun_an_hour_after_its_end_is_a_past_one(
    visitor, set_clock, secret, hour, streak
):
    visitor.client.cookies.set("zone", TOKYO)
    page = visitor.get("/daily")
    set_clock(0, hour)
    assert visitor.guess(page, secret(page)).data("best-streak") == [str(streak)]


def test_past_puzzles_are_listed_and_count_in_the_figures_but_never_in_a_streak(
    visitor, play, set_clock, secret
):
    play()
    set_clock(1)
    play(misses=7)
    set_clock(4)
    listed = visitor.get(play().html.find("a", string="Past puzzles")["href"])
    yesterday, before, *_ = (visitor.get(a["href"]) for a in listed.html.select(".puzzles a")[:2])
    visitor.submit(before, hint="y")
    assert visitor.guess(yesterday, secret(yesterday)).data("streak") == ["1"]
    days = visitor.get("/puzzles").html.select(".puzzles a")
    assert [" ".join(day.text.split()) for day in days[:5]] == [
        *("4 Mar Solved in 1", "3 Mar Go on", "2 Mar Lost", "1 Mar Solved in 1", "28 Feb Play")
    ]
    assert (len(days), visitor.get(days[-1]["href"]).status) == (30, 200)
    assert visitor.get("/history").words(".results h3") == "Without hints: 4 games"


def test_a_past_puzzle_is_shared_with_its_own_address(visitor, set_clock, secret):
    set_clock(2)
    page = visitor.get("/games/daily-2031-03-01")
    assert visitor.guess(page, secret(page)).words("#share").endswith("/games/daily-2031-03-01")


def test_a_past_puzzle_left_unfinished_holds_no_streak_open(visitor, play, set_clock):
    play()
    set_clock(2)
    visitor.submit(visitor.get("/games/daily-2031-03-02"), hint="y")
    assert (streaks(visitor), "did not finish" in visitor.get("/").text) == ((0, 1), False)


def test_a_damaged_day_does_not_hide_the_history(visitor, play, sqlite_path):
    play()
    with closing(sqlite3.connect(sqlite_path, isolation_level=None)) as database:
        database.execute("UPDATE games SET day = 'x'")
    assert streaks(visitor) == (0, 0)


def test_deleting_never_gives_a_second_attempt_or_ends_a_streak_that_could_be_saved(
    visitor, play, set_clock
):
    page = play(misses=1, solve=False)
    for days, hour in (0, 12), (1, 12), (31, 11):
        set_clock(days, hour)
        assert not visitor.get("/history").html.select("[name=delete]")
        refused = Page(visitor.client.post(f"{page.path}/delete", data=page.form("guess")[1]))
        assert (refused.status, "one attempt" in refused.alert) == (422, True)
    set_clock(31, 12)
    assert "No games yet" in visitor.submit(visitor.get("/history"), delete="y").text
    assert visitor.get(page.path).status == visitor.guess(page, "9876").status == 404


def test_deleting_part_of_a_streak_warns_first(visitor, play, set_clock):
    for days, misses in (0, 7), (1, 0), (2, 0):
        set_clock(days)
        play(misses)
    set_clock(40)
    warnings = [
        bool(item.select(".error")) for item in visitor.get("/history").html.select(".games li")
    ]
    assert warnings == [True, True, False]


def test_a_puzzle_under_way_at_midnight_says_so_and_can_be_finished(
    visitor, play, secret, set_clock
):
    page = play(misses=1, solve=False)
    assert page.html.select("#earlier[hidden]")
    set_clock(1, 0)
    page = visitor.get(page.path)
    assert page.html.select('#earlier:not([hidden]) a[href="/daily"]')
    assert visitor.guess(page, secret(page)).data("streak") == ["1"]
    assert visitor.get("/daily").winner is None


def test_a_loss_ends_the_streak_at_once(visitor, play, set_clock):
    play()
    set_clock(1)
    assert play().data("streak") == ["2"]
    set_clock(2)
    assert streaks(visitor) == (2, 2)
    lost = play(misses=7)
    assert (lost.data("streak"), lost.data("best-streak"), streaks(visitor)) == (
        ["0"],
        ["2"],
        (0, 2),
    )


def test_a_missed_day_ends_the_streak_at_the_players_midnight(visitor, play, set_clock):
    visitor.client.cookies.set("zone", CALIFORNIA)
    play()
    set_clock(2, 7)
    assert streaks(visitor) == (1, 1)
    set_clock(2, 8)
    assert streaks(visitor) == (0, 1)
    assert play().data("streak") == ["1"]


@pytest.mark.parametrize(("hour", "expected"), [(14, (3, 3)), (15, (1, 1))])
def test_a_finish_counts_on_the_next_day_but_no_later(
    visitor, play, secret, set_clock, hour, expected
):
    visitor.client.cookies.set("zone", TOKYO)
    play()
    set_clock(1)
    unfinished = play(misses=1, solve=False)
    set_clock(2)
    assert streaks(visitor) == (1, 1)
    play()
    set_clock(2, hour)
    assert visitor.guess(unfinished, secret(unfinished)).winner == "1"
    assert streaks(visitor) == expected


def test_the_ending_has_the_experts_result_the_wait_and_lines_to_share(app, visitor, secret):
    visitor.client.cookies.set("zone", TOKYO)
    page = visitor.get("/daily")
    code = secret(page)
    page = visitor.guess(page, code[0] + code[:0:-1], code)
    expert = guesses_needed(Expert(daily.puzzle(DAY, app.secret_key).seed), code)
    assert (page.words(".daily dd"), page.words("#next span")) == (
        f"2/7 {expert}/7 1 1",
        "3 h 0 min",
    )
    guesses = [
        row.text.replace("\n", "").replace(" ", "") for row in page.html.select(".experts .tiles")
    ]
    assert (len(guesses), guesses[-1]) == (expert, code)
    assert page.html.select_one("#share").text.splitlines() == [
        "Bulls & Cows 2031-03-01: 2/7",
        "🐂🐂🐄🐄",
        "🐂🐂🐂🐂",
        f"The Expert: {expert}/7",
        "http://game.test/games/daily-2031-03-01",
    ]


def test_a_lost_and_assisted_puzzle_is_shared_as_such(visitor, play):
    visitor.submit(visitor.get("/daily"), hint="y")
    assert play(misses=7).words("#share").startswith("Bulls & Cows 2031-03-01: X/7, assisted")


def test_the_home_page_leads_with_the_streak_the_result_or_yesterdays_puzzle(
    visitor, play, set_clock
):
    play()
    assert "Solved in 1 · next in" in visitor.get("/").words(".today")
    set_clock(1)
    assert "Streak 1 Play" in visitor.get("/").words(".today")
    begun = visitor.submit(visitor.get("/daily"), hint="y")
    set_clock(2)
    assert visitor.get("/").html.select_one(".today p a")["href"] == begun.path


def test_todays_result_says_that_finishing_yesterdays_saves_the_streak(play, set_clock):
    begun = play(misses=1, solve=False)
    set_clock(1)
    assert play().html.select_one(".result .notice a")["href"] == begun.path
    set_clock(2)
    assert "save your streak" not in play().text


def test_unfinished_puzzles_do_not_crowd_a_duel_off_the_home_page(visitor, play, set_clock):
    duel = visitor.known_duel()
    for days in range(4):
        set_clock(days)
        play(misses=1, solve=False)
    assert visitor.get("/").html.select_one(".resume a")["href"] == duel.path


def test_giving_up_ends_the_streak(visitor, play, set_clock):
    play()
    set_clock(1)
    assert visitor.submit(visitor.get("/daily"), give_up="y").data("streak") == ["0"]


def test_the_result_says_when_the_expert_was_matched_or_beaten(app, secret):
    code = secret(Visitor(app).get("/daily"))
    experts = guesses_needed(Expert(daily.puzzle(DAY, app.secret_key).seed), code)
    wrong = [miss for miss in CLASSIC.codes[:8] if miss != code]
    headlines = {-1: "You beat the Expert!", 0: "You matched the Expert!"}
    for guesses in range(1, 8):
        visitor = Visitor(app)
        page = visitor.guess(visitor.get("/daily"), *wrong[: guesses - 1], code)
        assert page.words(".result h2") == headlines.get(
            max(-1, guesses - experts), f"Solved in {guesses}!"
        )


def test_hints_earn_no_praise_for_beating_the_expert(visitor, play):
    visitor.submit(visitor.get("/daily"), hint="y")
    assert play().words(".result h2") == "Solved in 1!"


def test_the_chart_counts_every_puzzle_and_picks_this_one_out(visitor, play, set_clock):
    visitor.guess(visitor.known_duel(), "4281")
    for days, misses in enumerate([2, 7, 2, 4]):
        set_clock(days)
        page = play(misses)
    assert page.words(".tallies") == "1 0 2 0 3 2 4 0 5 1 6 0 7 0 X 1"
    assert page.html.select_one(".tallies .this").find_previous("dt").text == "5"


def test_giving_up_threatens_a_streak_only_while_the_puzzle_can_be_part_of_one(
    visitor, play, set_clock
):
    path, warned = play(misses=1, solve=False).path, []
    for days in range(3):
        set_clock(days)
        cost = visitor.get(path).words(".give-up")
        warned.append(("ends any streak" in cost, "streak" in cost))
    assert warned == [(True, True), (False, True), (False, False)]


def test_the_history_says_once_why_puzzles_cannot_be_deleted(visitor, play, set_clock):
    for days in range(3):
        set_clock(days)
        play()
    assert visitor.get("/history").text.count("cannot be deleted") == 1
