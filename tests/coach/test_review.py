"""Every figure and sentence of a review is checked by brute force, over seeded games."""

import re
from math import log2
from typing import NamedTuple

import pytest

from bullscows import BINARY, CLASSIC, Expert, Hard
from bullscows.coach import Move, Verdict, comment_on, review, review_board
from bullscows.game import Game, IllegalMoveError
from bullscows.players import Codemaker, Human
from tests.support import naive
from tests.support.games import MISSES, duel, seeded_game
from tests.support.strategies import board_of


class Case(NamedTuple):
    move: Move
    before: list
    after: list
    expected: float

    @property
    def luck(self):
        return log2(len(self.before) / len(self.after)) - self.expected


def cases_of(moves, rules):
    before = rules.codes
    for move in moves:
        after = naive.fitting(before, [move.clue])
        yield Case(move, before, after, naive.information(before, move.clue.guess))
        before = after


@pytest.fixture(scope="module")
def reviews():
    """Each game's turning point, and the cases of each of its sides."""
    found = []
    for game in map(seeded_game, range(90)):
        story, sides = review(game)
        found.append((story, {side: list(cases_of(moves, game.rules)) for side, moves in sides}))
    return found


@pytest.fixture(scope="module")
def cases(reviews):
    return [case for _, sides in reviews for side in sides.values() for case in side]


def numbers(text):
    return [float(number.replace(",", "")) for number in re.findall(r"\d[\d,]*(?:\.\d)?", text)]


def typical(codes, guess):
    return pytest.approx(len(codes) / 2 ** naive.information(codes, guess), rel=0.03, abs=0.051)


def test_the_counts_and_the_bits_are_right(cases):
    for case in cases:
        says = comment_on(case.move)
        assert numbers(says.codes) == [len(case.before), len(case.after)]
        assert says.listed == (", ".join(case.after) if len(case.after) <= 12 else "")
        assert not says.bits or says.bits.startswith(f"Bits: {case.expected:.2f} expected")
        assert (case.move.expected, case.move.luck) == pytest.approx((case.expected, case.luck))


def test_the_earliest_ignored_clue_is_named_with_both_scores(cases):
    for move, *_ in cases:
        guess, clues = move.clue.guess, move.before.clues
        broken = [n for n, clue in enumerate(clues, 1) if not naive.fitting([guess], [clue])]
        assert move.ignores == next(iter(broken), None)
        claimed = numbers(comment_on(move).ignored)
        if broken:
            earlier, score = clues[broken[0] - 1]
            assert claimed == [
                broken[0],
                int(earlier),
                *score,
                int(guess),
                *naive.score(guess, earlier),
            ]
        else:
            assert claimed == []


def test_the_sentence_for_an_ignored_clue_matches_the_worked_example():
    move = review_board(board_of(CLASSIC, "4281", ["1234", "5671"]))[1]
    assert comment_on(move).ignored == (
        "It could not be the secret. "
        "On turn 1, 1234 scored 1 bull and 2 cows. "
        "If the code were 5671 it would have scored 0 bulls and 1 cow."
    )


def test_no_code_tells_more_than_the_best_guess_shown(cases):
    affordable = [
        case
        for case in cases
        if 3 < len(case.before) * len(case.move.before.rules.codes) / 1000 < 31
    ]
    assert len(affordable) > 20
    for move, before, *_ in (case for case in affordable[:40] if not case.move.had_to_win):
        most = max(naive.information(before, code) for code in move.before.rules.codes)
        assert naive.information(before, move.best) == pytest.approx(most)


def test_skill_its_sentence_and_its_verdict_are_true(cases):
    for move, before, _, expected in cases:
        text, guess = comment_on(move).skill, move.clue.guess
        best, could_win = naive.information(before, move.best), guess in before
        if "Only one code" in text or "last turn" in text:
            assert len(before) == 1 if "Only one" in text else move.before.on_last_turn
            assert (move.skill, "had to be" in text, move.best in before) == (
                could_win,
                not could_win,
                True,
            )
        elif "Expert" in text:
            assert (move.skill, move.from_book) == (1, True)
        elif "equally good" in text:
            assert (move.skill, move.turn, move.before.rules) == (1, 1, CLASSIC)
        elif "might have won" in text:
            assert (expected, could_win, move.best in before) == (pytest.approx(best), False, True)
        elif "a little better" in text:
            assert 0 < best - expected < 0.15
        elif "No guess would" in text:
            assert (move.skill, expected) == (1, pytest.approx(best))
        else:
            assert move.skill == pytest.approx(expected / best)
            assert numbers(text) == [
                int(move.best),
                typical(before, move.best),
                typical(before, guess),
            ]
        assert (move.verdict is Verdict.PROBE) == (not could_win and move.skill >= 0.9)
        assert (move.verdict is Verdict.IGNORED) == (not could_win and move.skill < 0.9)
        assert (move.verdict is Verdict.FOUND) == (move.clue.score.bulls == len(guess))
        assert move.verdict not in (Verdict.BOOK, Verdict.BEST, Verdict.OPENING) or move.skill == 1
    assert {case.move.verdict for case in cases} == set(Verdict)


def test_what_is_said_of_luck_is_true(cases):
    said = set()
    for case in cases:
        text, guess = comment_on(case.move).luck, case.move.clue.guess
        kind = "chance" if "chance" in text else text.partition(":")[0]
        said.add(kind)
        if kind == "No luck was involved":
            assert len(naive.part_sizes(case.before, guess)) == 1
        elif kind == "chance":
            assert (guess in case.before, numbers(text)) == (True, [1, len(case.before)])
            assert text.endswith("and it was.") == (case.after == [guess])
        elif kind == "No luck could help it.":
            assert (guess in case.before, case.move.before.on_last_turn) == (False, True)
        else:
            assert numbers(text) == [len(case.after), typical(case.before, guess)]
            luck = round(case.luck, 6)
            assert {
                "Lucky": luck >= 0.5,
                "Unlucky": luck <= -0.5,
                "Ordinary luck": abs(luck) <= 0.5,
            }[kind]
    assert len(said) == 6


def test_the_turning_point_is_true(reviews):
    said = set()
    for story, sides in reviews:
        told = re.fullmatch(r"The game turned on turn (\d), when (.+) played (\d+),? (.+)", story)
        if not told:
            said.add(story[:9])
            for side, cases in sides.items():
                lucky = (
                    [case.luck for case in cases]
                    if side.board.solved
                    else [-case.luck for case in cases[:-1]]
                )
                assert all(round(luck, 6) <= 1 for luck in lucky)
            if race := re.search(": (.+) got there first, just as (.+) had only one", story):
                winner, loser = (
                    side for name in race.groups() for side in sides if side.name == name
                )
                assert (winner.board.solved, loser.board.solved, len(sides[loser][-1].after)) == (
                    True,
                    False,
                    1,
                )
            continue
        (side,) = (side for side in sides if side.name == told[2])
        case, guess, why = sides[side][int(told[1]) - 1], told[3], told[4]
        (kind,) = re.findall("although|ruled out|much more|a lucky|unlucky|found", why)
        said.add(kind)
        assert (guess, side.board.solved) == (case.move.clue.guess, kind in ("a lucky", "found"))
        named, sizes = re.search(r"\d+", why)[0], [len(case.before), len(case.after)]
        if kind == "although":
            assert case.before == [named] != [guess]
        elif kind == "ruled out":
            assert not naive.fitting([guess], [side.board.clues[int(named) - 1]])
        elif kind == "much more":
            assert case.expected < 0.7 * naive.information(case.before, named)
        elif kind == "found":
            assert (case.after, numbers(why)) == ([guess], [1, len(case.before)])
        elif kind == "a lucky":
            assert (numbers(why), case.luck >= 0.999) == (sizes, True)
        else:
            assert (numbers(why), case.luck <= -0.999) == (sizes[::-1], True)
    assert len(said) == 8


def test_the_turning_point_is_the_persons_own_slip():
    turns = [guess for pair in zip(MISSES, MISSES, strict=True) for guess in pair]
    story, _ = review(duel("4568", "4281", *turns, players=(Hard(), Human())))
    assert "when you played" in story


@pytest.mark.parametrize("rules", [CLASSIC, BINARY])
def test_the_experts_moves_earn_full_marks_though_some_tell_less(rules):
    games = [
        Game.solo(Expert(seed), Codemaker(), rules).dealt(secret).advance()
        for seed, secret in enumerate(rules.codes[:: len(rules.codes) // 25])
    ]
    moves = [move for game in games for move in review_board(game.sides[0].board)]
    assert {move.skill for move in moves} == {1}
    assert any(move.expected < move.best_expected - 0.01 for move in moves)


def test_an_unfinished_game_has_no_review():
    with pytest.raises(IllegalMoveError):
        review(duel("4568", "4281", "1234"))
