import sqlite3
from contextlib import closing

from bullscows import Hard
from tests.support.games import MISSES
from tests.support.logs import WON
from tests.support.visitor import Visitor


def listed(page):
    return [link["href"] for link in page.html.select("a.opens")]


def test_the_history_is_this_browsers_own(app, visitor):
    unfinished, finished = visitor.known_duel(), visitor.duel("hard", "easy")
    page = visitor.get("/history")
    assert "This browser keeps it" in page.text
    assert {link.text: link["href"] for link in page.html.select(".games a.button")} == {
        "Resume": unfinished.path,
        "Review": f"{finished.path}/review",
        "Log": f"{finished.path}/log.txt",
    }
    assert listed(Visitor(app).get("/history")) == []


def test_games_are_paged_newest_first(visitor):
    games = [visitor.solo("/solo", "break").path for _ in range(12)][::-1]
    first = visitor.get("/history")
    second = visitor.get(first.html.select_one("[rel=next]")["href"])
    assert (listed(first), listed(second)) == (games[:10], games[10:])
    assert not second.html.select("[rel=next]")
    assert listed(visitor.get("/history?page=99")) == games[10:]
    assert listed(visitor.get("/history?page=x")) == games[:10]


def test_a_game_can_be_deleted_by_its_owner_alone(app, visitor):
    game, history = visitor.known_duel(), visitor.get("/history")
    stranger = Visitor(app)
    stranger.client.post(f"{game.path}/delete", data=stranger.get("/").form("first")[1])
    assert visitor.get(game.path).status == 200
    for _ in range(2):
        assert visitor.submit(history, delete="y").path == "/history"
    assert visitor.get(game.path).status == 404


def test_results_count_assisted_games_apart_and_others_games_not_at_all(
    visitor, next_secret, monkeypatch
):
    next_secret("4281")
    monkeypatch.setattr(Hard, "options", lambda _, board: [board.rules.codes[board.turn]])
    visitor.guess(visitor.duel("human", "hard", "9876"), "1234", "4281")
    visitor.guess(visitor.duel("human", "hard", "9876"), *MISSES)
    visitor.guess(visitor.duel("human", "hard", "0124"), "1234")
    visitor.guess(visitor.solo("/solo", "break"), "4281")
    visitor.guess(visitor.submit(visitor.duel("human", "expert", "9876"), hint="y"), "4281")
    visitor.duel("hard", "easy")
    visitor.duel("human", "hard", "9876")
    visitor.submit(visitor.solo("/solo", "make"), secret="9876")
    visitor.submit(visitor.get("/replay"), log=WON.encode())

    rematch = visitor.submit(visitor.guess(visitor.known_duel(), "4281"), rematch="y")
    visitor.guess(visitor.submit(rematch, secret="9876"), "4281")
    next_secret("110010000")
    visitor.guess(visitor.solo("/binary", "break"), "110010000")

    classic, binary = visitor.get("/history").html.select("section.results")
    plain, assisted = classic.select(".part")

    def figures(part):
        rows = {row.th.text: [int(td.text) for td in row("td")] for row in part.select("tbody tr")}
        return part.h3.text, "".join(bar.text for bar in part.select(".value")), rows

    # The duel that Hard won on the first turn is a loss, but no code was missed.
    against = {"Hard AI": [1, 1, 1], "File Player": [1, 0, 0]}
    assert figures(plain) == ("Without hints: 5 games", "21000001", against)
    assert "It leaves out 1 duel" in " ".join(plain.text.split())
    assert figures(assisted) == ("Assisted: 1 game", "10000000", {"Expert AI": [1, 0, 0]})
    assert (binary.h2.text, figures(binary)) == (
        "The 0/1 game",
        ("Without hints: 1 game", "10000000", {}),
    )


def test_a_filter_shows_the_unfinished_games_and_the_home_page_offers_the_latest(visitor):
    assert not visitor.get("/").html.select(".resume")
    older, newer = visitor.known_duel(), visitor.solo("/solo", "break")
    visitor.duel("hard", "easy")
    link = visitor.get("/history").html.find("a", string="Unfinished")["href"]
    assert listed(visitor.get(link)) == [newer.path, older.path]
    assert visitor.get("/").html.select_one(".resume a")["href"] == newer.path


def test_the_figures_replay_no_game(visitor, sqlite_path):
    visitor.guess(visitor.known_duel(), "1234", "4281")
    before = visitor.get("/history").words(".results")
    with closing(sqlite3.connect(sqlite_path, isolation_level=None)) as database:
        database.execute("UPDATE games SET record = ''")
    assert visitor.get("/history").words(".results") == before != ""


def test_a_game_that_was_given_up_is_listed_as_such(visitor):
    visitor.submit(visitor.known_duel(), give_up="y")
    assert visitor.get("/history").words(".opens").startswith("You vs File Player Gave up · ")


def test_sent_links_are_dated_and_shown_five_at_a_time(visitor):
    sent = [visitor.submit(visitor.get("/challenge"), secret="4281").path for _ in range(7)]
    first = visitor.get("/history")
    second = visitor.get(first.html.select_one("[rel=next]")["href"])
    shown = [[a["href"] for a in page.html.select(".sent a:has(time)")] for page in (first, second)]
    assert shown == [sent[:1:-1], sent[1::-1]]


def test_progress_sets_the_latest_codes_tried_alone_beside_those_before(visitor, next_secret):
    next_secret("4281")
    for guesses in [MISSES, ["4281"], ["1234", "4281"], MISSES, *[["1234", "1345", "4281"]] * 19]:
        visitor.guess(visitor.solo("/solo", "break"), *guesses)
    visitor.guess(visitor.submit(visitor.solo("/solo", "break"), hint="y"), "4281")
    visitor.guess(visitor.known_duel(), "4281")
    rows = visitor.get("/history").html.select(".progress tbody tr")
    table = [[cell.text for cell in row(["th", "td"])] for row in rows]
    assert table[:2] == [["Your last 12", *["100%"] * 3], ["The 11 before", *["82%"] * 3]]
    within_five = [float(row[1].rstrip("%")) for row in table[2:]]
    assert (table[-1][::3], within_five) == (["Expert AI", "100%"], sorted(set(within_five)))


def test_the_latest_go_by_when_games_ended(visitor, next_secret):
    next_secret("4281")
    oldest = visitor.solo("/solo", "break")
    for _ in range(20):
        visitor.guess(visitor.solo("/solo", "break"), "4281")
    visitor.submit(oldest, give_up="y")
    assert "Your last 11 91%" in visitor.get("/history").words(".progress")


def test_progress_says_what_is_to_come_and_compares_no_single_game(visitor, next_secret):
    next_secret("4281")
    panels = []
    for _ in range(2):
        visitor.guess(visitor.solo("/solo", "break"), "4281")
        panels.append(visitor.get("/history").words(".progress"))
    assert ("%" in panels[0], "played 20 more" in panels[0]) == (False, True)
    assert ("Your last 2" in panels[1], "played 19 more" in panels[1]) == (True, True)


def test_every_visit_renews_the_cookie(visitor):
    first, again = (visitor.get("/help").response.headers["Set-Cookie"] for _ in range(2))
    assert ("Expires" in first, "Expires" in again) == (True, True)
