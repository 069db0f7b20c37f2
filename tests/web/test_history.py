from bullscows import Hard
from tests.log.test_writer import WON
from tests.support.games import MISSES
from tests.support.visitor import Visitor


def listed(page):
    return [link["href"] for link in page.html.select("a.opens")]


def test_the_history_is_this_browsers_own(app, visitor):
    unfinished, finished = visitor.known_duel(), visitor.duel("hard", "easy")
    page = visitor.get("/history")
    assert "belongs to this browser" in page.text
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

    plain, assisted = visitor.get("/history").html.select("section.card")

    def record(card):
        rows = {
            row.th.text: [int(cell.text) for cell in row("td")] for row in card.select("tbody tr")
        }
        return {name: counts for name, counts in rows.items() if any(counts)}

    assert (plain.h2.text, record(plain)) == ("Without hints: 4 games", {"Hard AI": [1, 1, 1]})
    assert [bar.text for bar in plain.select(".value")] == list("11000002")
    assert (assisted.h2.text, record(assisted)) == ("Assisted: 1 game", {"Expert AI": [1, 0, 0]})
