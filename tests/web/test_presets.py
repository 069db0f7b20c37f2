"""Every set of rules has all that classic has."""

import pytest

from bullscows import PRESETS
from bullscows.players import AIS
from tests.support import naive


@pytest.fixture(params=["three", "five", "repeats"])
def rules(request):
    return PRESETS[request.param]


def test_a_duel_against_a_file_is_hinted_logged_reopened_and_reviewed(visitor, rules):
    mine, theirs, miss, *guesses = rules.codes[3 :: len(rules.codes) // 12]
    file = "\n".join([theirs, *[miss] * rules.turns]).encode()
    page = visitor.duel("human", "file", mine, second_file=file, rules=rules.name)
    for _ in range(3):
        page = visitor.submit(page, hint="y")
    assert page.data("hint")[0] in rules
    page = visitor.guess(page, *guesses)
    assert page.clues(1) == [
        (guess, naive.score(theirs, guess)) for guess in guesses[: rules.turns]
    ]
    assert visitor.log(page).splitlines()[1] == f"Rules: {rules.name}"
    review = visitor.submit(visitor.get("/replay"), log=visitor.log(page).encode())
    assert review.clues(1) == page.clues(1)
    assert review.data("left")[1] == str(len(naive.fitting(rules.codes, page.clues(1)[:2])))


def test_every_ai_duels_and_a_rematch_keeps_the_rules(visitor, rules):
    for kind in AIS:
        page = visitor.duel(kind, "easy", rules=rules.name)
        assert page.guesses(1)[0] in rules
    assert visitor.submit(page, rematch="y").guesses(1)[0] in rules


def test_a_code_is_scored_by_hand(visitor, rules):
    page, secret = visitor.solo("/solo", "score", rules=rules.name), rules.codes[77]
    while page.data("asking"):
        bulls, cows = naive.score(secret, page.data("asking")[0])
        page = visitor.submit(page, bulls=bulls, cows=cows)
    assert naive.fitting([secret], page.clues(1))
    assert page.winner


def test_the_default_is_a_classic_duel_against_casual(visitor):
    _, values = visitor.get("/").form("first")
    assert [values[name] for name in ("first", "second", "rules")] == ["human", "casual", "classic"]


def test_unknown_rules_are_refused(visitor):
    page = visitor.duel("human", "file", second_file=b"1234", rules="chess")
    assert (page.status, bool(page.alert)) == (422, True)
