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
