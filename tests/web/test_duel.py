import re
from itertools import product

import pytest

from bullscows import CLASSIC
from bullscows.players import DUELLISTS
from tests.support import naive
from tests.support.games import MISSES
from tests.support.visitor import KNOWN_FILE, Visitor


def shown_secrets(page):
    """The code that each side had to break."""
    boards = page.html.select(".board")
    if not page.words("h1").startswith("You") and page.words("h1").endswith("You"):
        boards.reverse()  # The person's board comes first.
    return ["".join(tile.text for tile in board.select(".goal b")) for board in boards]


@pytest.mark.parametrize("kinds", sorted(set(product(DUELLISTS, repeat=2)) - {("human", "human")}))
def test_any_pairing_plays_to_an_end_that_shows_both_secrets(visitor, kinds):
    secret = "9876" if "human" in kinds else None
    page = visitor.duel(*kinds, secret, first_file=KNOWN_FILE, second_file=b"5678")
    page = visitor.guess(page, *MISSES)
    assert page.response.history[0].status_code == 303
    assert page.winner in ("1", "2", "none")
    for side, secret in enumerate(shown_secrets(page), 1):
        assert all(naive.score(secret, guess) == score for guess, score in page.clues(side))


def test_another_visitors_game_is_not_found(app, visitor):
    page = visitor.duel("easy", "easy")
    assert Visitor(app).get(page.path).status == 404


def test_an_unknown_player_is_refused(visitor):
    page = visitor.duel("easy", "oracle")
    assert (page.status, bool(page.alert)) == (422, True)


def test_two_humans_are_refused_with_a_reason(visitor):
    page = visitor.duel("human", "human")
    assert page.status == 422
    assert "secrets" in page.alert


def test_the_defaults_and_a_picked_secret_reach_a_first_guess_in_two_clicks(visitor):
    asks_secret = visitor.submit(visitor.get("/"))
    page = visitor.submit(asks_secret, pick="y")
    assert page.html.select("input[name=guess]")
    assert shown_secrets(page)[0] == "????"
    assert shown_secrets(page)[1] in CLASSIC.codes


def test_the_computer_replies_in_the_same_request(visitor):
    page = visitor.guess(visitor.known_duel(), "1234")
    assert (page.clues(1), page.clues(2)) == ([("1234", (1, 2))], [("0123", (0, 0))])
    assert "Turn 2/7" in page.text
    assert shown_secrets(page) == ["????", "9876"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "0 digits"), ("123", "3 digits"), ("1123", "1 is repeated"), ("12a4", "“a”")],
)
def test_an_invalid_code_is_asked_for_again_at_no_cost(visitor, typed, cause):
    page = visitor.duel("human", "easy")
    for name in ("secret", "guess"):
        page = visitor.submit(page, **{name: typed})
        assert (page.status, page.form(name)[1][name]) == (422, typed)
        assert cause in page.alert
        page = visitor.submit(page, **{name: "0 1 2 3"})
    assert page.guesses(1) == ["0123"]


def test_typed_markup_stays_text(visitor):
    page = visitor.submit(visitor.duel("human", "easy"), secret='"><b id=x>')
    assert page.status == 422
    assert not page.html.select("#x")


def test_a_repeated_guess_is_refused_with_its_score(visitor):
    page = visitor.guess(visitor.known_duel(), "1234", "1 2 3 4")
    assert (page.status, page.guesses(1)) == (422, ["1234"])
    assert "1234 on turn 1. It scored 1 bull and 2 cows" in page.alert


@pytest.mark.parametrize(
    ("secret", "guesses", "winner", "words"),
    [
        ("9876", ["1234", "4281"], "1", "You win!"),
        ("0124", MISSES, "2", "File Player wins!"),
        ("9876", MISSES, "none", "a draw"),
    ],
)
def test_the_end_names_the_winner_or_the_draw(visitor, secret, guesses, winner, words):
    page = visitor.guess(visitor.duel("human", "file", secret, second_file=KNOWN_FILE), *guesses)
    assert (page.winner, shown_secrets(page)) == (winner, ["4281", secret])
    assert words in page.words(".result")


def test_neither_a_files_secret_nor_its_coming_guesses_reach_the_browser(app, visitor):
    page = visitor.guess(visitor.known_duel(), "1234")
    assert not re.search(r"\b(4281|4 2 8 1|0124|0 1 2 4)\b", page.response.text + page.text)
    cookie = app.session_interface.get_signing_serializer(app).loads(
        visitor.client.cookies[app.config["SESSION_COOKIE_NAME"]]
    )
    assert set(cookie) == {"_permanent", "player", "csrf_token"}


def test_equal_turns_are_played_logged_and_reopened(visitor):
    page = visitor.duel("file", "human", "0123", first_file=KNOWN_FILE, equal_turns="y")
    assert (page.winner, "Find theirs now to draw" in page.text) == (None, True)
    page = visitor.guess(page, "4281")
    assert (page.winner, "Both codes were broken on turn 1" in page.text) == ("none", True)
    assert visitor.log(page).splitlines()[1] == "Rules: equal turns"
    assert "a draw" in visitor.submit(visitor.get("/replay"), log=visitor.log(page).encode()).text


def test_a_rematch_is_one_click_and_leaves_the_old_game(visitor):
    won = visitor.guess(visitor.known_duel(), "4281")
    page = visitor.submit(visitor.submit(won, rematch="y"), secret="9876")
    assert (page.words("h1"), page.guesses(1)) == ("File Player vs You", ["0123"])
    assert visitor.get(won.path).winner == "1"


def test_a_scripts_move_is_answered_at_once_with_the_board_and_its_forms(visitor):
    page = visitor.known_duel()
    visitor.client.headers["Prefer"] = "wait=5, return=representation"
    page = visitor.guess(page, "1234", "1345")
    assert (page.status, page.response.history, page.guesses(1)) == (200, [], ["1234", "1345"])
    assert page.response.headers["Preference-Applied"] == "return=representation"
    assert visitor.guess(page, "1123").status == 422


def test_the_form_starts_from_the_opponent_and_rules_of_the_persons_last_duel(visitor):
    visitor.duel("hard", "human", rules="three")
    visitor.duel("easy", "expert", rules="five")
    chosen = visitor.get("/").form("first")[1]
    assert (chosen["first"], chosen["second"], chosen["rules"]) == ("human", "hard", "three")
