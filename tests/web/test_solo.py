from bullscows import BINARY, Hard
from tests.support import naive


def ways_offered(page):
    return {button["value"] for button in page.html.select("button[name=mode]")}


def test_breaking_the_binary_code_says_moo_and_offers_both_ways_again(visitor, next_secret):
    next_secret("110010000")
    page = visitor.solo("/binary", "break")
    assert "Trial 1/7" in page.text
    page = visitor.guess(page, "000000000", "111 000 000", "110010000")
    assert page.clues(1) == [("000000000", (6, 0)), ("111000000", (7, 2)), ("110010000", (9, 0))]
    assert (page.winner, page.words(".result h2")) == ("1", "Moo!!! you found the secret code.")
    assert ways_offered(page) >= {"break", "make"}
    assert "9 digits" in visitor.submit(page, mode="make").text


def test_seven_misses_show_the_binary_secret(visitor, next_secret):
    next_secret("110010000")
    page = visitor.guess(visitor.solo("/binary", "break"), *BINARY.codes[:7])
    assert (page.winner, len(page.clues(1))) == ("none", 7)
    assert "110010000" in page.words(".result")
    lines = visitor.log(page).splitlines()
    assert lines[1:3] == ["Rules: binary", "Computer's code: 110010000"]
    assert lines[-1] == "The code was not broken."


def test_hard_breaks_a_typed_code_by_elimination(visitor):
    page = visitor.submit(visitor.solo("/binary", "make", breaker="hard"), secret="011001000")
    clues = page.clues(1)
    assert naive.fitting(["011001000"], clues)
    assert all(naive.fitting([guess], clues[:turn]) for turn, (guess, _) in enumerate(clues))
    won = clues[-1][0] == "011001000"
    assert page.words(".result h2") == ("Yeeha! I won!" if won else "I lost! Your code held.")


def test_an_unknown_way_to_play_is_refused(visitor):
    page = visitor.solo("/binary", "cheat")
    assert (page.status, bool(page.alert)) == (422, True)


def test_the_expert_is_the_default_breaker_and_needs_at_most_six(visitor):
    page = visitor.submit(visitor.solo("/binary", "make"), secret="111111111")
    assert page.words(".board h2") == "Expert AI"
    assert (page.words(".result h2"), page.guesses(1)[-1]) == ("Yeeha! I won!", "111111111")
    assert len(page.clues(1)) <= 6


def test_a_loss_by_the_computer_says_so(visitor, monkeypatch):
    monkeypatch.setattr(Hard, "options", lambda _, board: [BINARY.codes[board.turn]])
    page = visitor.submit(visitor.solo("/binary", "make", breaker="hard"), secret="101010101")
    assert (page.winner, page.words(".result h2")) == ("none", "I lost! Your code held.")


def test_only_the_binary_game_offers_the_ways_to_play_again(visitor, next_secret):
    next_secret("4281")
    assert not ways_offered(visitor.guess(visitor.solo("/solo", "break"), "4281"))
