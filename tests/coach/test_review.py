"""Every figure and sentence of a review is checked against a naive count, over seeded games."""

from typing import NamedTuple

import pytest

from bullscows import CLASSIC, PRESETS, Expert, Hard
from bullscows.coach import Move, Verdict, comment_on, review, review_board
from bullscows.coach.chances import FEW_CODES
from bullscows.coach.commentary import fault_of
from bullscows.game import Game, IllegalMoveError
from bullscows.log import read_log, write_log
from bullscows.players import Codemaker, Human
from bullscows.rules import turn_word
from bullscows.text import counted, percent
from tests.support import naive
from tests.support.games import MISSES, duel, seeded_game
from tests.support.strategies import board_of


class Case(NamedTuple):
    """A move, with the codes before and after it found the naive way."""

    move: Move
    before: list
    after: list

    @property
    def guess(self):
        return self.move.clue.guess

    @property
    def turns(self):
        board = self.move.before
        return 1 if board.on_last_turn else board.rules.turns + 1 - board.turn

    def told(self, guess):
        return naive.information(self.before, guess)

    def typical(self, guess):
        return round(len(self.before) / 2 ** round(self.told(guess), 9))

    def chance(self, guess):
        guesses = self.move.before.rules.codes
        return naive.found_with(guesses, self.before, guess, self.turns) / len(self.before)


@pytest.fixture(scope="module")
def reviews():
    return [review(seeded_game(seed)) for seed in range(120)]


@pytest.fixture(scope="module")
def cases(reviews):
    found = []
    for reviewed in (side for whole in reviews for side in whole.sides):
        before = reviewed.side.board.rules.codes
        for move in reviewed.moves:
            found.append(Case(move, before, naive.fitting(before, [move.clue])))
            before = found[-1].after
    return found


def test_up_to_sixty_codes_are_listed_with_those_struck_out(cases):
    for move, before, after in cases:
        expected = {code: code in after for code in before} if len(before) <= 60 else {}
        assert comment_on(move).codes == expected


def test_the_earliest_ignored_clue_is_found(cases):
    for case in cases:
        clues = enumerate(case.move.before.clues, 1)
        broken = [turn for turn, clue in clues if not naive.fitting([case.guess], [clue])]
        assert case.move.ignores == next(iter(broken), None)
        assert bool(comment_on(case.move).ignored) == bool(broken)


def test_the_sentence_for_an_ignored_clue_matches_the_worked_example():
    move = review_board(board_of(CLASSIC, "4281", ["1234", "5671"]))[1]
    assert comment_on(move).ignored == (
        "It could not be the secret. "
        "On turn 1, 1234 scored 1 bull and 2 cows. "
        "If the code were 5671 it would have scored 0 bulls and 1 cow."
    )


def test_among_few_codes_the_chance_is_exact_and_the_better_guess_has_the_best(cases):
    few = [case for case in cases if len(case.before) <= FEW_CODES]
    assert sum(case.move.chance_lost > 0 for case in few) > 20
    for case in few:
        assert case.move.chance_with(case.guess) == case.chance(case.guess)
        if case.move.better:
            most = naive.most_found(case.move.before.rules.codes, case.before, case.turns)
            lost = most / len(case.before) - case.chance(case.guess)
            assert case.move.chance_lost == pytest.approx(lost)


def true_choices(case):
    """Every sentence about the choice of this guess that a naive count bears out."""
    guess, better, before = case.guess, case.move.better, case.before
    last = f"This was the last {turn_word(case.move.before.rules)}, and"
    if len(before) == 1:
        yield f"Only {before[0]} was left" + (", and this was it." if guess in before else ".")
    elif case.turns == 1 and guess in before:
        yield f"{last} this guess could win."
    elif case.turns == 1:
        yield f"{last} only {', '.join(before[:-1])} or {before[-1]} could win."
        yield f"{last} only the {len(before):,} codes that fitted could win."
    elif not better:
        yield "" if case.after == [guess] else "The coach has no fault to find."
        if case.move.from_book:
            yield "This is the Expert’s move: no guess finds the code sooner on average."
        if case.move.turn == 1 and not case.move.before.rules.repeats:
            yield "All first guesses are equally good."
    elif case.move.chance_lost:
        exact = len(before) <= FEW_CODES or case.turns == 2
        chances = list(map(case.chance if exact else case.move.chance_with, (better, guess)))
        best, this = (percent(p) if exact else f"about {min(p, 0.99):.0%}" for p in chances)
        chance = "the chance of finding the code in time"
        yield f"With {better}, {chance} was {best}. With this, {this}."
    elif case.told(better) > case.told(guess):
        best, this = case.typical(better), case.typical(guess)
        if best == this:
            yield f"{better} would have told a little more."
        yield f"{better} typically leaves {counted(best, 'code')}, and this guess {this:,}."


def test_what_is_said_of_each_choice_is_true(cases):
    for case in cases:
        assert comment_on(case.move).choice in list(true_choices(case))
    assert {case.move.verdict for case in cases} == set(Verdict)


def true_luck(case):
    fitted, left, typical = len(case.before), len(case.after), case.typical(case.guess)
    if len(naive.part_sizes(case.before, case.guess)) == 1:
        return "No luck was involved: the score was certain."
    if case.after == [case.guess]:
        return f"It had a 1 in {fitted:,} chance of being the secret, and it was."
    if case.turns == 1 and case.guess in case.before:
        return f"It had a 1 in {fitted:,} chance of being the secret, but it was not."
    if case.turns == 1:
        return "No luck could help it."
    word = (
        "Lucky"
        if typical / left >= 1.4
        else "Unlucky"
        if left / typical >= 1.4
        else "Ordinary luck"
    )
    return f"{word}: it left {counted(left, 'code')}, where {typical:,} is typical."


def test_what_is_said_of_luck_is_true(cases):
    for case in cases:
        assert comment_on(case.move).luck == true_luck(case)


def test_the_fault_named_is_a_true_one(cases):
    for case in (case for case in cases if case.move.better):
        fault, better, guess = fault_of(case.move), case.move.better, case.guess
        assert "could not be right" not in fault or guess not in case.before
        assert ("when only" in fault) == (case.before == [better])
        assert "on the last" not in fault or case.turns == 1
        assert "sure way" not in fault or case.chance(guess) < case.chance(better) == 1
        assert "told nothing" not in fault or case.told(guess) == 0
        assert "told less" not in fault or case.told(guess) < case.told(better)


def test_a_guess_that_cannot_win_is_a_probe_unless_it_costs(cases):
    for case in cases:
        if case.move.verdict is Verdict.PROBE:
            assert (case.guess in case.before, case.move.chance_lost < 0.05) == (False, True)
        if case.move.verdict is Verdict.MISTAKE:
            assert case.move.chance_lost >= 0.05 or case.guess not in case.before


def test_the_turning_point_cost_the_most_and_a_reopened_log_says_the_same(reviews):
    for whole in reviews[:60]:
        subject, again = whole.sides[0], review(read_log(write_log(whole.game)))
        if subject.costliest:
            assert subject.costliest.chance_lost == max(move.chance_lost for move in subject.moves)
        assert (again.result, again.turning_point) == (whole.result, whole.turning_point)
        assert again.sides[0].accuracy == subject.accuracy


def solo(secret, guesses):
    game = Game.solo(Human(), Codemaker()).dealt(secret)
    for guess in guesses:
        game = game.play(guess)
    return game


def test_a_certain_win_thrown_away_is_the_turning_point():
    lost = review(solo("4823", ["1234", "5678", "7123", "9183", "7168", "9306", "0482"]))
    assert lost.turning_point == (
        "Turn 6 cost the most: 9306 threw away a sure way to find the code in time."
    )
    *_, fifth, _, seventh = map(comment_on, lost.sides[0].moves)
    assert "leaves 1 code," in fifth.choice
    assert len(seventh.codes) == 2
    assert all(code in seventh.choice for code in seventh.codes)


def test_the_opening_that_most_people_use_is_a_sound_probe():
    assert review_board(board_of(CLASSIC, "1590", ["1234", "5678"]))[1].verdict is Verdict.PROBE


def test_the_review_is_about_the_person_in_either_seat_and_in_a_log():
    turns = [guess for pair in zip(MISSES, MISSES, strict=True) for guess in pair]
    game = duel("4568", "4281", *turns, players=(Hard(), Human()))
    for reviewed in review(game), review(read_log(write_log(game))):
        assert (reviewed.sides[0].side.number, reviewed.sides[0].side.label) == (2, "You")


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_experts_play_earns_full_accuracy(rules):
    secrets = rules.codes[:: len(rules.codes) // (3 if rules.name == "five" else 20)]
    for seed, secret in enumerate(secrets):
        (side,) = review(Game.solo(Expert(seed), Codemaker(), rules).dealt(secret).advance()).sides
        assert (side.accuracy in (100, None), side.costliest) == (True, None)


def test_an_unfinished_game_has_no_review():
    with pytest.raises(IllegalMoveError):
        review(duel("4568", "4281", "1234"))
