import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import BINARY, CLASSIC, Board, InvalidCodeError, Rules, Score, score
from tests.support import naive
from tests.support.strategies import ALL_RULES

WORKED_EXAMPLES = {
    "4281": {"1234": (1, 2), "1345": (0, 2), "4271": (3, 0), "4281": (4, 0)},
    "4568": {"5940": (0, 2), "1279": (0, 0), "4890": (1, 1)},
    "001100000": {"011011111": (2, 2)},
    "110010000": {
        "000000000": (6, 0),
        "111000000": (7, 2),
        "110100000": (7, 2),
        "011010000": (7, 2),
    },
    "011001000": {
        "000011111": (3, 4),
        "001100001": (5, 4),
        "010100010": (5, 4),
        "011000100": (7, 2),
    },
}


@pytest.mark.parametrize(("secret", "scores"), WORKED_EXAMPLES.items())
def test_scores_match_the_worked_examples(secret, scores):
    assert {guess: score(secret, guess) for guess in scores} == scores


@given(st.data())
def test_scoring_agrees_with_the_naive_method_and_is_symmetric(data):
    codes = st.sampled_from(data.draw(st.sampled_from(ALL_RULES)).codes)
    secret, guess = data.draw(codes), data.draw(codes)
    assert score(secret, guess) == naive.score(secret, guess) == score(guess, secret)
    assert (score(secret, guess).bulls == len(secret)) == (secret == guess)


def test_codes_of_different_lengths_cannot_be_scored():
    with pytest.raises(InvalidCodeError, match="length"):
        score("1234", "123")


def test_a_score_reads_as_english():
    assert str(Score(1, 2)) == "1 bull and 2 cows"
    assert str(Score(0, 1)) == "0 bulls and 1 cow"


def test_the_presets_have_their_known_sizes():
    assert (len(CLASSIC.codes), len(BINARY.codes)) == (5040, 512)


@pytest.mark.parametrize(
    "arguments", [("", 1, True), ("11", 1, True), ("12", 0, True), ("12", 3, False)]
)
def test_rules_without_codes_are_refused(arguments):
    with pytest.raises(ValueError, match=r"symbol|place"):
        Rules(*arguments)


@pytest.mark.parametrize(
    "typed",
    [
        "0123",
        " 0123 ",
        "0 1 2 3",
        "0-1-2-3",
        "0 – 1 – 2 – 3",
        "0,1,2,3",
        "０１２３",
        "０、１、２、３",
        "٠١٢٣",
        "\u200b01\u00ad23\ufeff",
        "0\ufe0f123",
        "01\u00a023",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert CLASSIC.parse(typed) == "0123"


def test_a_binary_code_may_be_typed_in_groups():
    assert BINARY.parse("011 001 000") == "011001000"


@pytest.mark.parametrize(
    ("rules", "typed", "cause"),
    [
        (CLASSIC, "", "0 digits, and a code needs 4"),
        (CLASSIC, "123", "3 digits, and a code needs 4"),
        (CLASSIC, "12345", "5 digits, and a code needs 4"),
        (CLASSIC, "7137", "7 is repeated"),
        (CLASSIC, "1１23", "1 is repeated"),
        (CLASSIC, "12a4", "“a”"),
        (CLASSIC, "²345", "“²”"),
        (CLASSIC, "-123", "“-”"),
        (CLASSIC, " -1234", "“-”"),
        (CLASSIC, "1.234", "“.”"),
        (BINARY, "000000002", "“2”"),
    ],
)
def test_a_refusal_names_its_cause(rules, typed, cause):
    with pytest.raises(InvalidCodeError, match=cause):
        rules.parse(typed)


@pytest.mark.parametrize("rules", [Rules("0123456789", 12, True), Rules("01", 10**9, True)])
def test_rules_with_too_many_codes_are_refused_with_the_limit(rules):
    with pytest.raises(ValueError, match="20,000,000"):
        Board(rules)


@pytest.mark.parametrize("symbols", ["ABC", "+-0", "a,b", "x y", "-,"])
def test_every_code_parses_whatever_its_symbols(symbols):
    rules = Rules(symbols, 3, repeats=True)
    for code in rules.codes:
        assert rules.parse(code) == rules.parse("\t".join(code)) == code


@pytest.mark.parametrize(
    ("symbols", "typed", "cause"),
    [("ABC", "A", "1 letter,"), ("ABC", "AA", "letter A is"), ("+-0", "+x", "2 different symbols")],
)
def test_a_refusal_calls_the_symbols_what_they_are(symbols, typed, cause):
    with pytest.raises(InvalidCodeError, match=cause):
        Rules(symbols, 2, repeats=False).parse(typed)
