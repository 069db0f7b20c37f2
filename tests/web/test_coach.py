import re
from dataclasses import replace
from functools import reduce

import pytest

from bullscows import CLASSIC, Game, Hard
from bullscows.log import write_log
from bullscows.players import Codemaker, Human
from tests.support import naive
from tests.support.games import MISSES
from tests.support.logs import WON
from tests.support.visitor import KNOWN_FILE


def review_of(visitor, page):
    return visitor.get(f"{page.path}/review")


def answer(visitor, page, score):
    return visitor.submit(page, bulls=score[0], cows=score[1])


def score_truly(visitor, page, secret):
    while page.data("asking"):
        page = answer(visitor, page, naive.score(secret, page.data("asking")[0]))
    return page


def test_hints_come_one_grade_a_press_cost_no_turn_and_mark_the_game(visitor):
    page = visitor.guess(visitor.known_duel(), "1234")
    assert "assisted" not in page.text
    for grade in (1, 2, 3):
        page = visitor.submit(page, hint="y")
        assert (len(page.html.select("#hints li")), len(page.data("hint"))) == (grade, grade // 3)
    assert "216 codes still fit" in page.text
    assert (page.guesses(1), page.html.select("[name=hint]")) == (["1234"], [])
    page = visitor.guess(page, "5678")
    assert not page.html.select("#hints")
    assert "assisted" in page.text


@pytest.mark.parametrize("path", ["/solo", "/binary"])
def test_following_the_hints_wins_with_no_weak_guess(visitor, path):
    page = visitor.solo(path, "break")
    while not page.winner:
        for _ in range(3):
            page = visitor.submit(page, hint="y")
        page = visitor.guess(page, *page.data("hint"))
    assert page.winner == "1"
    assert review_of(visitor, page).data("turning-point") == [""]


def test_the_review_waits_for_the_end_then_covers_both_sides(visitor):
    page = visitor.known_duel()
    early = review_of(visitor, page)
    assert (early.status, early.html.select_one("main a")["href"]) == (409, page.path)
    page = visitor.guess(page, "1234", "5671", "4281")
    review = review_of(visitor, page)
    assert (review.clues(1), review.clues(2)) == (page.clues(1), page.clues(2))
    left = len(naive.fitting(CLASSIC.codes, page.clues(1)[:2]))
    assert [int(row["data-left"]) for row in review.rows(1)] == [216, left, 1]
    assert [row.get("data-ignores") for row in review.rows(1)] == [None, "1", None]
    assert review.words("h1") == "You found it in 3."
    assert not re.search(r"\bbits?\b", review.text)
    assert len(review.html.select("svg polyline")) == 2


def test_a_side_that_never_got_to_guess_is_reviewed_too(visitor):
    review = review_of(visitor, visitor.guess(visitor.known_duel(), "4281"))
    assert "ended before the first guess" in review.text


@pytest.mark.parametrize(("path", "secret"), [("/solo", "0987"), ("/binary", "011001000")])
def test_the_computer_finds_a_number_that_is_only_thought_of(visitor, path, secret):
    page = score_truly(visitor, visitor.solo(path, "score"), secret)
    assert (page.winner, page.guesses(1)[-1]) == ("1", secret)
    assert f"Interactive Player's code: {secret}" in visitor.log(page)


@pytest.mark.parametrize(
    ("score", "reason"),
    [((3, 1), "nowhere else"), (("", 1), "how many bulls"), ((1, "x"), "integer")],
)
def test_a_bad_score_is_refused_and_the_question_stands(visitor, score, reason):
    asking = visitor.solo("/solo", "score")
    page = answer(visitor, asking, score)
    assert (page.status, page.data("asking")) == (422, asking.data("asking"))
    assert reason in page.alert


def test_a_conflict_is_named_and_a_correction_carries_on(visitor):
    page = answer(visitor, answer(visitor, visitor.solo("/solo", "score"), (0, 0)), (0, 0))
    guesses = page.guesses(1)
    assert all(guess in page.alert for guess in guesses)
    assert not page.data("asking")
    refused = visitor.submit(page, turn=2, right_bulls=3, right_cows=1)
    assert (refused.status, "impossible" in refused.alert) == (422, True)
    page = visitor.submit(page, turn=2, right_bulls=1, right_cows=2)
    assert (page.clues(1), page.alert) == (list(zip(guesses, [(0, 0), (1, 2)], strict=True)), "")
    assert page.data("asking")


def test_revealing_the_secret_shows_the_wrong_score_and_offers_the_right_one(visitor):
    page = answer(visitor, visitor.solo("/solo", "score"), (0, 0))
    secret = page.guesses(1)[0][::-1]
    assert "3 digits" in visitor.submit(page, revealed="123").alert
    page = visitor.submit(page, revealed=secret)
    assert "It scores 0 bulls and 4 cows" in page.alert
    page = visitor.submit(page, turn=1)
    assert score_truly(visitor, page, secret).winner == "1"


def test_a_stale_score_is_not_offered_for_the_next_guess(visitor):
    first = visitor.solo("/solo", "score")
    answer(visitor, first, (0, 1))
    page = answer(visitor, first, (0, 1))
    assert (len(page.clues(1)), page.html.select("[checked]")) == (1, [])


def test_a_secret_that_was_never_found_has_a_log_and_a_review(visitor, monkeypatch):
    monkeypatch.setattr(Hard, "options", lambda _, board: [board.rules.codes[board.turn]])
    page = score_truly(visitor, visitor.solo("/solo", "score", breaker="hard"), "9876")
    assert page.winner == "none"
    assert "code: unknown" in visitor.log(page)
    assert "never told" in review_of(visitor, page).text
    reopened = visitor.submit(visitor.get("/replay"), log=visitor.log(page).encode())
    assert reopened.clues(1) == page.clues(1)
    assert not visitor.get(reopened.path.removesuffix("/review")).html.select("[name=revealed]")


def test_a_reopened_log_leads_to_its_review_and_names_stay_text(visitor):
    log = WON.replace("Hard AI", "<i>Zoë</i>")
    review = visitor.submit(visitor.get("/replay"), log=log.encode())
    game = visitor.get(review.path.removesuffix("/review"))
    for page in review, game:
        assert page.guesses(1) == ["1234", "4281"]
        assert "<i>Zoë</i>" in page.text
        assert not page.html.select("#x")
    assert visitor.log(game) == log


def test_a_wrong_log_is_asked_for_again(visitor):
    page = visitor.submit(visitor.get("/replay"), log=WON.replace("1 bull ", "2 bulls ").encode())
    assert page.status == 422
    assert "Line 6: 1234 scores 1 bull and 2 cows" in page.alert


def test_a_last_reply_is_hinted_and_reviewed_as_a_last_turn(visitor):
    page = visitor.duel("file", "human", "0124", first_file=KNOWN_FILE, equal_turns="y")
    page = visitor.guess(page, "1234")
    for _ in range(3):
        page = visitor.submit(page, hint="y")
    assert "This is your last guess, so play one of them." in page.text
    assert naive.fitting(page.data("hint"), page.clues(2))
    last = review_of(visitor, visitor.guess(page, "0156")).rows(2)[-1].text
    assert "Mistake" in last
    assert "On a last chance" in last


def test_a_win_given_by_a_slip_of_the_finger_can_be_taken_back(visitor):
    page = answer(visitor, visitor.solo("/solo", "score"), (4, 0))
    assert page.winner == "1"
    secret = page.guesses(1)[0][::-1]
    page = visitor.submit(page, turn=1, right_bulls=0, right_cows=4)
    page = visitor.submit(page, revealed=secret)
    assert f"Every score so far is right for {secret}" in page.text
    assert score_truly(visitor, page, secret).guesses(1)[-1] == secret


def test_a_correction_says_that_it_dropped_later_scores(visitor):
    page = answer(visitor, answer(visitor, visitor.solo("/solo", "score"), (0, 0)), (0, 0))
    page = visitor.submit(page, turn=1, right_bulls=0, right_cows=1)
    assert len(page.clues(1)) == 1
    assert page.words(".slot .notice") == "That dropped 1 later score. I get 1 turn back."
    assert not answer(visitor, page, (0, 1)).words(".slot .notice")


def test_practice_keeps_the_clues_draws_a_fresh_secret_and_changes_nothing(visitor):
    page = visitor.guess(visitor.known_duel(), "1234", "4271", "4281")
    figures, secrets = visitor.get("/history").words(".results"), set()
    assert [
        button["value"] for button in review_of(visitor, page).html.select("li [name=turn]")
    ] == list("123")
    for _ in range(8):
        practice = visitor.submit(review_of(visitor, page), turn=3)
        assert (practice.clues(1), practice.winner) == (page.clues(1)[:2], None)
        while not practice.winner:
            practice = visitor.guess(practice, naive.fitting(CLASSIC.codes, practice.clues(1))[0])
        secrets.add("".join(practice.words(".goal b").split()))
    assert len(secrets) > 1
    assert secrets <= set(naive.fitting(CLASSIC.codes, page.clues(1)[:2]))
    assert visitor.get(page.path).clues(1) == page.clues(1)
    assert visitor.get("/history").words(".results") == figures


def test_practice_is_not_offered_from_a_turn_with_one_code_left(visitor):
    page = visitor.guess(visitor.known_duel(), "1234", "4271", "5680", "0981", "4280", "4281")
    review = review_of(visitor, page)
    offered = {button["value"] for button in review.html.select("[name=turn]")}
    assert (review.data("turning-point"), offered) == (["4"], set("123"))
    assert visitor.guess(visitor.submit(review, turn=5), "4281").winner == "1"


def test_new_games_from_a_long_log_have_the_usual_turns(visitor):
    game = Game.solo(Human(), Codemaker(), replace(CLASSIC, turns=12)).dealt("4281")
    log = write_log(reduce(Game.play, [*CLASSIC.codes[:11], "4281"], game))
    review = visitor.submit(visitor.get("/replay"), log=log.encode())
    assert [button["value"] for button in review.html.select("li [name=turn]")] == list("1234567")
    assert visitor.submit(review, turn=8).status == 422
    assert visitor.submit(review, turn=1).words(".progress") == "Turn 1/7"


def test_a_log_that_gave_up_on_an_unknown_secret_says_that_it_was_never_told(visitor):
    log = "Ben's code: unknown\nTurn 1:\nAnn guessed 1234, scoring 1 bull and 0 cows\nAnn gave up."
    review = visitor.submit(visitor.get("/replay"), log=log.encode())
    game = visitor.get(review.path.removesuffix("/review"))
    assert game.words(".summary") == "The secret was never told."


def test_start_again_works_in_the_0_1_game(visitor):
    page = answer(visitor, visitor.solo("/binary", "score"), (9, 0))
    page = visitor.submit(page, revealed=page.guesses(1)[0].translate(str.maketrans("01", "10")))
    again = visitor.submit(page, mode="score")
    assert (again.status, len(again.data("asking")[0]), again.clues(1)) == (200, 9, [])


def test_a_duel_won_against_the_expert_says_so(visitor, next_secret):
    next_secret("4281")
    assert visitor.guess(visitor.duel("human", "expert", "9876"), "4281").words(".result h2") == (
        "You beat the Expert!"
    )


@pytest.mark.parametrize(
    ("first", "second", "habit"),
    [
        ("1234", "5678", "keep one or two of its digits"),
        ("1567", "2349", "keep one or two of its digits"),  # The coach does not call it weak.
        ("5679", "5670", "play four new digits"),
    ],
)
def test_a_second_guess_gets_a_rule_for_tomorrow_once(visitor, first, second, habit):
    review = review_of(visitor, visitor.guess(visitor.known_duel(), first, second, "4281"))
    assert (habit in review.words("[data-turning-point]"), review.text.count(habit)) == (True, 1)


@pytest.mark.parametrize("turn", ["0", "2", "x"])
def test_practice_needs_one_of_the_persons_turns(visitor, turn):
    refused = visitor.submit(
        review_of(visitor, visitor.guess(visitor.known_duel(), "4281")), turn=turn
    )
    assert (refused.status, "not one of your turns" in refused.alert) == (422, True)


def test_a_log_that_says_you_keeps_its_grammar(visitor):
    review = visitor.submit(
        visitor.get("/replay"), log=WON.replace("Interactive Player", "You").encode()
    )
    assert visitor.get(review.path.removesuffix("/review")).words(".result h2") == "You win!"


def test_a_log_of_player_and_computer_offers_practice_from_either_sides_turns(visitor):
    log = WON.replace("Interactive Player", "Player").replace("Hard AI", "Computer")
    review = visitor.submit(visitor.get("/replay"), log=log.encode())
    assert review.words("h1") == "Player found it in 2."
    assert [len(form.select("[name=turn]")) for form in review.html.select(".moves form")] == [2, 1]
    practice = visitor.submit(review, side=1, turn=2)
    assert (practice.clues(1), practice.winner) == (review.clues(1)[:1], None)
    assert visitor.submit(review, side=2, turn=2).clues(1) == review.clues(2)


def test_a_duel_lost_with_turns_to_spare_offers_to_keep_going(visitor):
    lost = visitor.guess(
        visitor.duel("human", "file", "0124", second_file=KNOWN_FILE), "1234", "5678"
    )
    assert review_of(visitor, lost).words("h1").startswith("File Player was quicker.")
    practice = visitor.submit(lost, turn=lost.html.select_one("button[name=turn]")["value"])
    assert (practice.clues(1), practice.winner) == (lost.clues(1), None)
    for guesses in ["4281"], MISSES:
        assert not visitor.guess(visitor.known_duel(), *guesses).html.select("[name=turn]")


def test_the_rows_that_prove_a_hint_are_picked_out(visitor):
    page = visitor.duel("human", "file", "9876", second_file=b"9057\n" + b"0123\n" * 7)
    page = visitor.guess(page, "9460", "3578", "0693")
    page = visitor.submit(visitor.submit(page, hint="y"), hint="y")
    assert page.words("#hints li:last-child") == (
        "Turns 1 and 2 prove that 1 and 2 are not in the code. "
        "They share no digit and have four pegs between them, so they hold the whole code."
    )
    assert [row["data-guess"] for row in page.html.select(".proof")] == ["9460", "3578"]


def test_a_revealed_secret_is_remembered_after_the_computer_has_won(visitor):
    page = visitor.solo("/solo", "score")
    secret = page.data("asking")[0][::-1]
    page = visitor.submit(answer(visitor, page, (0, 4)), revealed=secret)
    won = score_truly(visitor, page, secret)
    page = visitor.submit(won, turn=1, right_bulls=1, right_cows=1)
    assert f"Against {secret}" in page.alert
    assert "It scores 0 bulls and 4 cows" in page.alert


def test_a_reopened_log_says_whose_secret_each_side_was_looking_for(visitor):
    review = visitor.submit(visitor.get("/replay"), log=WON.encode())
    game = visitor.get(review.path.removesuffix("/review"))
    assert (
        game.words(".board header small")
        == "looking for Hard AI’s secret: looking for your secret:"
    )


def test_a_duel_lost_with_one_code_left_says_why_there_is_nothing_to_go_on_with(visitor):
    duel = visitor.duel("human", "file", "4568", second_file=b"5918\n0123\n1239\n2390\n3901\n4568")
    lost = visitor.guess(duel, "4819", "1834", "4985", "0489", "4196")
    assert ("only one code" in lost.words(".result"), lost.html.select("[name=turn]")) == (True, [])
    assert review_of(visitor, lost).data("turning-point") == ["5"]


def test_no_row_of_a_review_opens_onto_nothing(visitor):
    review = review_of(visitor, visitor.guess(visitor.known_duel(), *MISSES))
    assert review.html.select("div.line-up")
    assert all(row.select("p") for row in review.html.select("[data-guess] details"))
