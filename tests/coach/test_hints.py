"""Every fact that a hint can tell is checked by brute force."""

from functools import cache
from itertools import combinations

import pytest

from bullscows import BINARY, CLASSIC, PRESETS, Board, Expert
from bullscows.coach import hints_taken, take_hint
from bullscows.coach.chances import FEW_CODES
from bullscows.coach.claims import Kind
from bullscows.coach.explanations import explanations_from
from bullscows.coach.hints import suggested_guess
from bullscows.coach.proofs import next_fact
from bullscows.game import Match
from tests.support import naive
from tests.support.games import solo


@cache
def fitting(rules, clues):
    return naive.fitting(fitting(rules, clues[:-1]), clues[-1:]) if clues else rules.codes


@pytest.fixture(scope="module")
def boards(games):
    sides = [side for game in games[: len(games) // 3] for side in game.guessers]
    return [board for side in sides for board in side.board.history()[1:-1]]


def holds(claim, code):
    kind, symbol, number = claim
    if kind in (Kind.ABSENT, Kind.PRESENT):
        return code.count(symbol) == number
    return (code[number] == symbol) == (kind is Kind.PLACED)


def proves(board, turns, claim):
    clues = tuple(board.clues[turn - 1] for turn in turns)
    return all(holds(claim, code) for code in fitting(board.rules, clues))


def test_a_fact_is_proved_by_its_turns_and_by_no_fewer(boards):
    assert any(next_fact(board).turns for board in boards)
    for board in boards:
        claims, turns, _ = next_fact(board, told_on=range(2, board.turn))
        for claim in claims if turns else []:
            assert proves(board, turns, claim)
            fewer = combinations(range(1, board.turn), len(turns) - 1)
            assert not any(proves(board, others, claim) for others in fewer)


def test_a_lead_has_its_true_count_and_is_given_only_when_no_digit_is_proved_in_or_out(boards):
    for board in boards:
        (claim, *_), turns, _ = next_fact(board)
        codes = fitting(board.rules, board.clues)
        assert claim.support(board.candidates) == sum(holds(claim, code) for code in codes)
        if not turns:
            counts = ({code.count(symbol) for code in codes} for symbol in board.rules.symbols)
            assert all(len(seen) > 1 for seen in counts)


def test_all_that_any_reason_claims_is_so_and_its_cases_are_all_there_are(boards):
    for rules, clues in {
        (b.rules, c) for b in boards for n in (1, 2, 3) for c in combinations(b.clues[-3:], n)
    }:
        codes = fitting(rules, clues)
        for claims, words, cases, _ in explanations_from(list(clues), rules):
            assert all(holds(claim, code) for claim in claims for code in codes), words
            if "codes" in words:
                assert list(cases) == codes
            elif cases:
                pegs = [sum(got) for _, got in clues]
                sets = {"".join(sorted(code)) for code in rules.codes}
                right = [s for s in sets if [sum(naive.score(s, g)) for g, _ in clues] == pegs]
                assert list(cases) == sorted(right)


def test_four_facts_in_five_come_with_a_reason(boards):
    facts = [fact for board in boards if (fact := next_fact(board, range(2, board.turn))).turns]
    assert sum(bool(fact.explanation) for fact in facts) >= 0.8 * len(facts)


@pytest.mark.parametrize(
    ("secret", "guesses", "hint"),
    [
        ("9057", "1234", "It scored no bull and no cow."),
        ("9057", "0579", "so the code is those digits in another order."),
        ("9057", "9123", "so none of its digits belongs in another place."),
        ("4295", "1234 5678 1925", "so none of its digits is in the right place."),
        ("9057", "9460 3578 0693", "four pegs between them, so they hold the whole code."),
        ("9057", "1235 4678", "so the code needs all the other digits."),
        ("0792", "8927 9286", "and you have the digits of 8927. That gained 1 peg."),
        ("6978", "8201 6350 4389 9758", "9, 6\xa07\xa08\xa09. None has 0 in it."),
        (
            "001001111",
            "001000000",
            "So the code has four more 1s, or four fewer: 5.",
        ),
        ("001001111", "000000000", "It is all 0s, so each digit that got no bull is a 1."),
        ("000011111", "110011000 110010111", "In the same way, 110010111 allows 5 or 7."),
        ("110010000", "111111111", "It is all 1s, so each one in the code got a bull."),
    ],
)
def test_each_way_of_reasoning_has_a_worked_example(secret, guesses, hint):
    game = solo(secret, *guesses.split(), rules=BINARY if len(secret) == 9 else CLASSIC)
    assert hints_taken(take_hint(take_hint(Match(game))))[1].text.endswith(hint)


def test_a_row_with_no_bull_gives_the_whole_code_of_the_0_1_game():
    match = take_hint(take_hint(Match(solo("000011111", "111100000", rules=BINARY))))
    assert hints_taken(match)[1].text.startswith("Trial 1 proves that the code is 000011111. It")


def test_with_repeats_a_row_with_no_cow_has_its_reason():
    match = take_hint(take_hint(Match(solo("1345", "1122", rules=PRESETS["repeats"]))))
    assert hints_taken(match)[1].text == (
        "Turn 1 proves that the third digit is not 1. "
        "It has more 1s than bulls, so a 1 there would have scored a cow."
    )


def test_one_more_1_is_singular():
    clues = solo("000001111", "000000111", "000011111", rules=BINARY).guesser.board.clues
    words = [why.words for why in explanations_from(list(clues), BINARY)]
    assert any("has one more 1, or one fewer" in said for said in words)


def test_a_row_with_no_bull_gives_all_that_it_proves_at_once():
    match = take_hint(take_hint(Match(solo("4281", "1023"))))
    assert (
        "1 is not first, 0 is not second, 2 is not third and 3 is not" in hints_taken(match)[1].text
    )


def test_only_a_fact_that_was_told_is_not_told_again():
    def second_hint(game, hints=()):
        return hints_taken(take_hint(take_hint(Match(game, hints=hints))))[1]

    first = solo("9057", "1234")
    assert second_hint(first.play("5678")) == second_hint(first)
    assert second_hint(first.play("5678"), hints=(2, 2)).turns == (1, 2)


def test_among_few_codes_no_guess_has_a_better_chance_than_the_one_suggested(boards):
    for board in boards:
        codes, turns = fitting(board.rules, board.clues), board.rules.turns - len(board.clues)
        if len(codes) <= FEW_CODES:
            found = naive.found_with(board.rules.codes, codes, suggested_guess(board, 5), turns)
            assert found == naive.most_found(board.rules.codes, codes, turns)


@pytest.mark.parametrize("rules", [CLASSIC, BINARY])
def test_following_the_hints_from_the_first_turn_plays_as_the_expert_and_wins(rules):
    for seed, secret in enumerate(rules.codes[::17]):
        board = Board(rules)
        while not board.solved and len(board.clues) < 7:
            guess = suggested_guess(board, seed)
            assert guess == Expert(seed).guess(board)
            board = board.after(guess, naive.score(secret, guess))
        assert board.solved
