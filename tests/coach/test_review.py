"""Every judgement of a review is checked against a plain exhaustive search."""

from typing import NamedTuple

import pytest

from bullscows import CLASSIC, PRESETS, Board, Expert, Hard, score
from bullscows.board import Clue
from bullscows.coach import Judgement, comments_in, review, turning_point_of
from bullscows.coach.chances import FEW_CODES
from bullscows.coach.hints import suggested_guess
from bullscows.coach.judgement import Reason, judge
from bullscows.game import Game, IllegalMoveError
from bullscows.log import read_log, write_log
from bullscows.players import Codemaker, Human
from tests.support import naive
from tests.support.games import MISSES, duel, solo
from tests.support.strategies import board_of

RIVALS = ["1234", "5678", "9012", "9170", "9071"]


class Case(NamedTuple):
    """A judgement, with the codes before its guess found the naive way."""

    judged: Judgement
    codes: list

    @property
    def turns(self):
        board = self.judged.before
        return 1 if board.on_last_turn else board.rules.turns + 1 - board.turn


@pytest.fixture(scope="module")
def cases(games):
    found = []
    for reviewed in (side for game in games for side in review(game)):
        codes = reviewed.side.board.rules.codes
        for judged in reviewed.judgements:
            found.append(Case(judged, codes))
            codes = naive.fitting(codes, [judged.clue])
    return found


def test_the_earliest_ignored_clue_is_found(cases):
    for judged, _ in cases:
        clues = enumerate(judged.before.clues, 1)
        broken = [turn for turn, clue in clues if not naive.fitting([judged.clue.guess], [clue])]
        assert judged.ignores == next(iter(broken), None)


def test_every_figure_is_exact(cases):
    chances = 0
    for case in (case for case in cases if case.judged.before.clues):
        every = case.judged.before.rules.codes
        for guess, leaves, finds in filter(None, [case.judged.played, case.judged.better]):
            assert leaves == pytest.approx(naive.average_left(case.codes, guess))
            if finds:
                assert len(case.codes) <= FEW_CODES or case.turns <= 2
                assert finds == naive.found_with(every, case.codes, guess, case.turns)
                chances += 1
    assert chances


def test_no_guess_has_a_better_chance_than_the_one_advised_among_few_codes(cases):
    for case in cases:
        better, every = case.judged.better, case.judged.before.rules.codes
        if better and better.finds and len(case.codes) <= FEW_CODES:
            assert better.finds == naive.most_found(every, case.codes, case.turns)


def is_borne_out(case):
    judged, codes = case
    played, better, guess = judged.played, judged.better, judged.clue.guess
    must_fit = case.turns == 1 or len(codes) == 1
    match judged.reason:
        case Reason.FOUND:
            return judged.clue.score.bulls == len(guess)
        case Reason.OPENING:
            return judged.turn == 1 and not judged.before.rules.repeats
        case Reason.SOUND:
            return not better and (guess in codes or (not must_fit and len(codes) > 2))
        case Reason.PASSED_UP:
            tells_as_much = naive.average_left(codes, better.guess) <= played.leaves + 1e-9
            return guess not in codes and better.guess in codes and tells_as_much
        case Reason.REPEATED:
            return guess in judged.before.guesses
        case Reason.HAD_TO_FIT:
            return must_fit and guess not in codes and better.guess in codes
        case Reason.TOLD_NOTHING:
            return len(naive.part_sizes(codes, guess)) == 1
        case Reason.LOST_CHANCE:
            return (better.finds - played.finds) / len(codes) >= 0.05
    return played.leaves >= 1.5 * better.leaves


def test_each_reason_is_borne_out(cases):
    assert [case.judged for case in cases if not is_borne_out(case)] == []


def test_a_reopened_log_is_judged_the_same(games):
    for game in games[:8]:
        again = review(read_log(write_log(game)))
        assert [side.judgements for side in again] == [side.judgements for side in review(game)]


def against_a_file(secret, guesses):
    turns = [guess for pair in zip(guesses, RIVALS, strict=True) for guess in pair]
    return review(duel("9071", secret, *turns, players=(Human(), Hard())))[0]


@pytest.mark.parametrize(
    ("secret", "guesses", "fitted"),
    [
        ("1894", ["9852", "3647", "6058", "4512", "4612"], 13),
        ("0759", ["8026", "8021", "2534", "3916", "2035"], 37),
    ],
)
def test_a_chance_that_is_not_known_is_neither_shown_nor_blamed(secret, guesses, fitted):
    *_, last = judgements = against_a_file(secret, guesses).judgements
    assert len(last.before.candidates) == fitted
    assert all(judged.played.finds == 0 for judged in judgements)
    assert Reason.LOST_CHANCE not in [judged.reason for judged in judgements]


def test_a_chance_is_not_held_against_a_guess_after_which_the_game_was_over():
    board = board_of(CLASSIC, "4823", ["1234", "5678", "7123", "9183", "7168", "9306"])
    assert judge(board.before(6), board.clues[5], plays_on=True).lost_chance == 0.5
    assert judge(board.before(6), board.clues[5], plays_on=False).lost_chance == 0


def test_a_sure_win_thrown_away_costs_the_most():
    (lost,) = review(solo("4823", "1234", "5678", "7123", "9183", "7168", "9306", "0482"))
    assert (lost.costliest.turn, lost.costliest.played.finds, lost.costliest.better.finds) == (
        6,
        1,
        2,
    )


def lost_duel(secret, guesses):
    rivals = [*["0123", "1239", "2390", "3901", "0124"][: len(guesses) - 1], "4568"]
    turns = [guess for pair in zip(guesses, rivals, strict=True) for guess in pair]
    return review(duel("4568", secret, *turns, players=(Human(), Hard())))[0]


def test_passing_up_one_of_two_codes_is_named_though_the_rival_then_won():
    worst = lost_duel("5918", ["4819", "1834", "4985", "0489", "4196"]).costliest
    assert (worst.turn, worst.reason) == (5, Reason.PASSED_UP)


def test_so_is_passing_up_three_codes_that_would_have_told_as_much():
    worst = lost_duel("2169", ["5937", "1089", "0483", "1692", "0123"]).costliest
    assert (worst.turn, worst.reason, len(worst.before.candidates)) == (5, Reason.PASSED_UP, 3)


def test_a_guess_is_judged_the_same_whether_the_player_then_gives_up_or_plays_on():
    game = solo("7253", "5149", "6321", "0562", "1607", "2930", "9286")
    gave_up, played_on = (review(end)[0] for end in (game.give_up(), game.play("0123")))
    assert gave_up.judgements == played_on.judgements[:6]
    assert gave_up.judgements[5].rating == "Mistake"


def test_the_guess_that_a_hint_advises_is_never_faulted(cases):
    for board in [case.judged.before for case in cases if len(case.codes) < 300][:60]:
        guess = suggested_guess(board, seed=1)
        clue = Clue(guess, naive.score(board.candidates[-1], guess))
        assert judge(board, clue).better is None


@pytest.mark.parametrize(
    ("secret", "guesses"), [("3859", "5819 9814 5910 9856"), ("4378", "6843 8361 5468 4738")]
)
def test_the_better_guess_is_not_faulted_in_its_turn(secret, guesses):
    weak = review(solo(secret, *guesses.split()).give_up())[0].judgements[-1]
    better = weak.better.guess
    assert judge(weak.before, Clue(better, score(secret, better))).better is None


def test_a_weak_guess_heads_the_review_and_its_row_has_both_its_numbers():
    (reviewed,) = review(solo("4281", "1234", "1235", "4281"))
    better = reviewed.costliest.better.guess
    codes = naive.fitting(CLASSIC.codes, [("1234", (1, 2))])
    fewer, more = (round(naive.average_left(codes, guess)) for guess in (better, "1235"))
    assert turning_point_of(reviewed).endswith(f"{better} narrows it down more than 1235.")
    advice, *_ = comments_in(reviewed, reviewed.costliest)
    assert advice.endswith(f"about {fewer} codes, and yours about {more}.")


def test_a_certain_win_that_was_thrown_away_heads_the_review():
    reviewed = lost_duel("5812", ["5201", "1260", "9521", "2905", "2985", "2945"])
    assert (reviewed.costliest.turn, reviewed.costliest.better.guess) == (6, "5812")
    assert reviewed.can_be_ranked


def test_a_lost_chance_is_not_ranked_above_one_that_is_not_known():
    (lost,) = review(solo("9876", "0123", "0124", "0125", "0134", "0135", "0145", "0234"))
    assert (lost.costliest.turn, lost.can_be_ranked) == (6, False)


def test_a_good_guess_is_never_far_behind_the_most_telling_one(cases):
    good = [case for case in cases if case.judged.reason is Reason.SOUND and case.turns > 2]
    small = [case for case in good if FEW_CODES < len(case.codes) <= 30][:3]
    for judged, codes in small if len(cases[0].codes) <= 5040 else []:
        best = max(judged.before.rules.codes, key=lambda guess: naive.information(codes, guess))
        assert judged.played.leaves < 1.5 * naive.average_left(codes, best) + 1


def test_the_words_of_a_worked_example():
    (reviewed,) = review(solo("4281", "1234", "5671", "5671", "4281"))
    assert turning_point_of(reviewed) == "Turn 3 cost the most. You already tried 5671."
    opening, ruled_out, *_ = (comments_in(reviewed, judged) for judged in reviewed.judgements)
    assert opening == ["Lucky: on average this guess leaves about 931 codes."]
    assert ruled_out[-1].startswith(
        "5671 could not be the secret. If it were, turn 1 would have scored 0 bulls and 1 cow, not"
    )


def test_the_review_is_about_the_person_in_either_seat_and_in_a_log():
    turns = [guess for pair in zip(MISSES, MISSES, strict=True) for guess in pair]
    game = duel("4568", "4281", *turns, players=(Hard(), Human()))
    for reviewed in review(game), review(read_log(write_log(game))):
        assert (reviewed[0].side.number, reviewed[0].side.label) == (2, "You")


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_experts_play_has_no_weak_guess(rules):
    secrets = rules.codes[:: len(rules.codes) // (3 if rules.name == "five" else 20)]
    for seed, secret in enumerate(secrets):
        (side,) = review(Game.solo(Expert(seed), Codemaker(), rules).dealt(secret).advance())
        assert side.costliest is None


def test_an_unfinished_game_has_no_review():
    with pytest.raises(IllegalMoveError):
        review(duel("4568", "4281", "1234"))


def test_the_rule_for_a_second_guess_is_true_after_every_first_score():
    """With a peg, keeping one or two digits beats four new ones. With none, nothing does."""
    for got, codes in Board(CLASSIC).candidates.split("1234").items():
        least = {}
        for guess in CLASSIC.codes if got.bulls < 4 else ():
            kept = len(set(guess) & set("1234"))
            leaves = sum(len(part) ** 2 for part in codes.split(guess).values())
            least[kept] = min(leaves, least.get(kept, leaves))
        if got == (0, 0):
            assert least[0] == min(least.values())
        elif least:
            assert min(least[1], least[2]) < least[0]
