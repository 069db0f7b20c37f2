import pytest

from bullscows import CLASSIC
from tests import naive
from tests.visitor import Visitor


def shown_secrets(page):
    """The code that each side had to break."""
    return ["".join(code.get_text().split()) for code in page.html.select(".target .tiles")]


def test_two_computers_play_a_whole_duel_that_ends_with_both_secrets(visitor):
    page = visitor.duel("easy", "easy")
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
    page = visitor.guess(visitor.duel("human", "easy", "9876"), "0123")
    assert page.guesses(1) == ["0123"]
    assert page.winner == "1" or len(page.clues(2)) == 1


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
