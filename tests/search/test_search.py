from collections import defaultdict
from dataclasses import replace
from functools import cache
from math import inf

import pytest
from click.testing import CliRunner

from bullscows import BINARY, CLASSIC, PRESETS, Rules
from bullscows.cli import main
from bullscows.players import book_path
from bullscows.search.matrix import ScoreMatrix
from bullscows.search.search import CLASSIC_SECOND_GUESSES, Search
from bullscows.search.solver import IMPOSSIBLE, Solver
from tests.support import naive

pytestmark = pytest.mark.slow


def brute_force(rules):
    """The least total, trying every guess at every step."""
    score = cache(naive.score)

    @cache
    def least(codes, turns):
        if not turns:
            return inf
        if len(codes) == 1:
            return 1
        if turns == 1:
            return inf
        splits = set()
        for guess in rules.codes:
            parts = defaultdict(tuple)
            for code in codes:
                if code != guess:
                    parts[score(code, guess)] += (code,)
            splits.add(tuple(parts.values()))
        return len(codes) + min(sum(least(part, turns - 1) for part in split) for split in splits)

    return least(rules.codes, rules.turns)


def replay(book, rules, secret):
    """How many guesses the book takes, with a guess at either code where it has no line."""
    clues = []
    while not clues or clues[-1][0] != secret:
        scores = tuple(score for _, score in clues)
        guess = book.get(scores) or naive.fitting(rules.codes, clues)[0]
        clues.append((guess, naive.score(secret, guess)))
    return len(clues)


SHAPES = [
    ("1234", 2, False),
    ("123456", 2, False),
    ("1234", 4, False),
    ("01", 5, True),
    ("012", 3, True),
]


@pytest.mark.parametrize(
    "rules",
    [*(Rules(*shape, turns) for shape in SHAPES for turns in (3, 4, 5)), Rules("0123", 3, True, 4)],
    ids=repr,
)
def test_the_solver_agrees_with_brute_force_under_any_limit(rules):
    matrix = ScoreMatrix(rules)
    solver = Solver(matrix)
    total = solver.total(matrix.start())
    assert min(total, IMPOSSIBLE) == min(brute_force(rules), IMPOSSIBLE)
    if total < IMPOSSIBLE:
        lengths = [replay(solver.book(matrix.start()), rules, code) for code in rules.codes]
        assert (sum(lengths), max(lengths) <= rules.turns) == (total, True)


def test_the_eight_bit_game_totals_1104():
    rules = Rules("01", 8, repeats=True)
    total, book = Search(rules).run()
    assert total == sum(replay(book, rules, code) for code in rules.codes) == 1104


def test_five_guesses_are_too_few_for_the_binary_game():
    with pytest.raises(ValueError, match="in 5 guesses"):
        Search(replace(BINARY, turns=5)).run()


def test_given_second_guesses_are_played():
    rules = Rules("1234", 3, repeats=False)
    total, book = Search(rules, {(0, 2): "123"}).run()
    assert book[(0, 2),] == "123"
    assert total == sum(replay(book, rules, code) for code in rules.codes) > brute_force(rules)


@pytest.mark.parametrize(
    ("score", "optimum"), [((0, 3), 1268), ((2, 0), 839), ((2, 1), 312), ((1, 3), 30)]
)
def test_classic_branches_reach_the_published_totals(score, optimum):
    matrix = ScoreMatrix(CLASSIC)
    branch = matrix.split(matrix.start(), "0123")[score]
    parts = matrix.split(branch, CLASSIC_SECOND_GUESSES[score]).values()
    assert 2 * len(branch.codes) + sum(map(Solver(matrix).total, parts)) == optimum


@pytest.mark.parametrize(("name", "total"), [("binary", "2,390"), ("three", "3,575")])
def test_the_command_rebuilds_a_book_to_the_byte(tmp_path, name, total):
    result = CliRunner().invoke(main, ["search", name, "--output", str(tmp_path / "book")])
    assert f"{total} guesses" in result.output
    assert (tmp_path / "book").read_text() == book_path(PRESETS[name]).read_text()


def test_an_output_that_cannot_be_written_is_refused_before_the_search(tmp_path):
    result = CliRunner().invoke(main, ["search", "classic", "--output", str(tmp_path / "no/book")])
    assert (result.exit_code, "Could not open" in result.output) == (1, True)


def test_a_narrow_search_gives_a_real_book_that_may_not_be_the_best():
    rules = PRESETS["three"]
    total, book = Search(rules, width=1).run()
    lengths = [replay(book, rules, code) for code in rules.codes]
    assert (sum(lengths), max(lengths) <= rules.turns) == (total, True)
    assert 3575 < total < 3650
