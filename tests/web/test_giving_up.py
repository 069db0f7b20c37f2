import pytest


@pytest.mark.parametrize("guesses", [[], ["1234"]])
def test_a_duel_that_is_given_up_is_a_loss_with_a_log_and_a_review(visitor, guesses):
    page = visitor.submit(visitor.guess(visitor.known_duel(), *guesses), give_up="y")
    assert (page.winner, page.words(".result h2, .result > p:not(.quiet)")) == (
        "2",
        "You gave up. The secret was 4281.",
    )
    assert not page.html.select("[name=turn]")
    assert visitor.get(f"{page.path}/review").words("h1").startswith("You gave up, with")
    log = visitor.log(page)
    assert log.endswith("---\nInteractive Player gave up.\n")
    assert visitor.submit(visitor.get("/replay"), log=log.encode()).guesses(1) == guesses
    history = visitor.get("/history")
    assert history.words(".results tbody") == "File Player 0 0 1"
    assert [bar.text for bar in history.html.select(".results .value")] == [*"00000001"]


def test_giving_up_a_last_reply_loses(visitor):
    duel = visitor.duel("file", "human", "0123", first_file=b"4281\n0123", equal_turns="y")
    page = visitor.submit(duel, give_up="y")
    assert (page.winner, visitor.get(f"{page.path}/review").status) == ("1", 200)


def test_only_someone_who_is_guessing_can_give_up(visitor):
    for page in visitor.duel("human", "easy"), visitor.solo("/solo", "score"):
        values = page.form("version")[1] | {"give_up": "y"}
        assert not page.html.select("[name=give_up]")
        assert visitor.client.post(page.path, data=values).status_code == 422
