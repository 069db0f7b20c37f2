from collections import Counter

import pytest
from click.testing import CliRunner

from bullscows import CLASSIC, Casual, Easy, Expert, Game, Hard, Medium, Rules
from bullscows.arena import LADDER_PATH, measure_ladder, saved_ladder
from bullscows.arena.duels import confidence_interval, deals_for, paired
from bullscows.arena.measuring import whole_games
from bullscows.cli import main
from bullscows.players import AIS, ais
from tests.support.games import guesses_needed

pytestmark = pytest.mark.slow


def duels(one, other, count):
    halves = (
        list(whole_games(ai, CLASSIC, deals_for(role, count, CLASSIC, 1)))
        for ai, role in ((one, "one"), (other, "other"))
    )
    return list(paired(*halves, CLASSIC))


def test_games_played_apart_and_paired_end_as_real_duels_do():
    deals = zip(*(deals_for(role, 200, CLASSIC, 1) for role in ("one", "other")), strict=True)
    results = duels(Casual, Casual, 200)
    for (seat, result), seats in zip(results, deals, strict=True):
        (first, seconds_secret), (second, firsts_secret) = seats if seat == 1 else seats[::-1]
        game = Game.duel(Casual(first), Casual(second)).dealt(firsts_secret, seconds_secret)
        assert game.advance().outcome.result_for(game.sides[seat - 1]) == result
    assert len(set(results)) == 6


def test_the_ladder_file_is_not_stale(tmp_path):
    CliRunner().invoke(main, ["ladder", "--output", str(tmp_path / "ladder")])
    assert LADDER_PATH.read_text() == (tmp_path / "ladder").read_text(), "run: bullscows ladder"
    assert {rung.kind for rung in saved_ladder()} == set(AIS)


@pytest.mark.parametrize("ai", [Easy, Medium])
def test_the_calculated_rungs_match_real_play(ai):
    rules = Rules("1234", 2, repeats=False)
    (rung,) = (rung for rung in measure_ladder(rules) if rung.name == ai.name)
    needed = [guesses_needed(ai(seed), "21", rules) for seed in range(2000)]
    assert sum(needed) / 2000 == pytest.approx(rung.mean, rel=0.06)
    assert sum(count <= 7 for count in needed) / 2000 == pytest.approx(rung.finishes, abs=0.03)


def test_the_head_to_head_table_matches_real_duels():
    *_, hard, expert = saved_ladder()
    results = Counter(duels(Expert, Hard, 2000))
    assert results[1, "win"] / 1000 == pytest.approx(expert.wins_first_against(hard), abs=0.04)
    assert results[2, "loss"] / 1000 == pytest.approx(hard.wins_first_against(expert), abs=0.04)
    assert hard.wins_first_against(hard) == pytest.approx(0.65, abs=0.01)


@pytest.mark.parametrize(
    ("hits", "trials", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_confidence_intervals_match_worked_examples(hits, trials, interval):
    assert confidence_interval(hits, trials) == pytest.approx(interval, abs=1e-4)


def test_the_arena_is_seeded_and_reports_both_seats():
    def arena(seed):
        return CliRunner().invoke(main, f"arena hard expert --games 60 --seed {seed}").stdout

    assert arena(1) == arena(1) != arena(2)
    assert "Moving second, 30 duels" in arena(1)
    lopsided = CliRunner().invoke(main, "arena expert easy --games 10").stdout
    assert lopsided.splitlines()[2].split() == ["wins", "10", "100.0%", "(72.2%", "to", "100.0%)"]


def test_every_ai_in_its_file_is_offered_and_has_a_rung(visitor):
    defined = {ai for ai in vars(ais).values() if getattr(ai, "__module__", "") == ais.__name__}
    offered = [option["value"] for option in visitor.get("/").html.select("#first option")]
    assert (
        {ai.kind for ai in defined} == {rung.kind for rung in saved_ladder()} == set(offered[1:-1])
    )
