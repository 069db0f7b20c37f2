import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bullscows import BINARY, CLASSIC, Board, Casual, Easy, Hard, Medium, Rules, score
from bullscows.players import AIS, DUELLISTS, Computer, FilePlayer, GuessFile, Human
from tests.support import naive
from tests.support.strategies import boards

TINY = Rules("1234", 2, repeats=False)


def play(player, rules, secret, turns):
    board = Board(rules)
    while len(board.clues) < turns and not board.solved:
        guess = player.guess(board)
        board = board.after(guess, score(secret, guess))
    return board


def make_player(kind, rules, seed):
    if kind is FilePlayer:
        return FilePlayer(seed, file=GuessFile(rules.codes[:3]))
    return kind(seed) if issubclass(kind, Computer) else kind()


@pytest.mark.parametrize("kind", DUELLISTS.values())
@given(board=boards(), seed=st.integers(0))
def test_every_player_keeps_the_contract(kind, board, seed):
    assume(not any(past.solved for past in board.history()))
    player = make_player(kind, board.rules, seed)
    valid = [None] if kind is Human else board.rules.codes
    assert player.choose_secret(board.rules) in valid
    assert player.guess(board) in valid
    assert player.guess(board) == make_player(kind, board.rules, seed).guess(board)
    assert player == make_player(kind, board.rules, seed), "it has kept something"


@pytest.mark.parametrize("make", AIS.values())
class TestEveryAI:
    @pytest.mark.parametrize("rules", [CLASSIC, BINARY])
    def test_chooses_valid_secrets_that_the_seed_does_not_fix(self, make, rules):
        secrets = {make(seed=1).choose_secret(rules) for _ in range(20)}
        assert len(secrets) > 5
        assert secrets <= set(rules.codes)

    def test_opens_differently_from_game_to_game(self, make):
        assert len({make(seed=seed).guess(Board(CLASSIC)) for seed in range(20)}) > 15


def test_easy_repeats_itself_sometimes():
    games = [play(Easy(seed), TINY, "21", 7).guesses for seed in range(20)]
    assert any(len(set(guesses)) < len(guesses) for guesses in games)


@given(st.integers(0))
def test_medium_never_repeats_itself(seed):
    board = play(Medium(seed), TINY, "21", len(TINY.codes))
    assert board.solved
    assert len(set(board.guesses)) == len(board.guesses)


@given(boards(), st.integers(0))
def test_hard_guesses_a_code_that_fits_every_clue(board, seed):
    assert naive.fitting([Hard(seed).guess(board)], board.clues)


def test_hard_may_guess_any_candidate():
    board = Board(TINY).after("24", (1, 0))
    assert {Hard(seed).guess(board) for seed in range(50)} == {"14", "21", "23", "34"}


def test_hard_says_so_when_the_clues_leave_nothing():
    with pytest.raises(ValueError, match="no code left"):
        Hard().guess(Board(CLASSIC).after("0123", (3, 1)))


def test_a_file_gives_its_secret_then_its_guesses_then_plays_as_easy():
    player = FilePlayer(5, file=GuessFile(("0472", "4321", "4321")))
    assert player.choose_secret(CLASSIC) == "0472"
    as_easy = play(Easy(5), CLASSIC, "9876", 7).guesses
    assert play(player, CLASSIC, "9876", 7).guesses == ("4321", "4321", *as_easy[2:])


@given(boards(most=6), st.integers(0))
def test_casual_picks_among_untried_codes_that_fit_its_last_three_clues(board, seed):
    fitting = naive.fitting(board.rules.codes, board.clues[-3:])
    assert list(Casual(seed).options(board)) == [c for c in fitting if c not in board.guesses]


def test_casual_is_in_time_in_about_six_games_of_ten():
    games = [play(Casual(seed), CLASSIC, code, 7) for seed, code in enumerate(CLASSIC.codes[::5])]
    assert sum(board.solved for board in games) / len(games) == pytest.approx(0.6, abs=0.05)


def test_a_subclass_goes_by_its_own_name_unless_it_gives_another():
    class Mine(Hard):
        pass

    class Named(Mine):
        name = "Ann's AI"

    assert (Mine.name, Mine().name, Named().name) == ("Mine", "Mine", "Ann's AI")
