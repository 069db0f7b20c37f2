import pytest

from bullscows import PRESETS
from tests.support.games import seeded_game

GAMES = {"classic": 30, "binary": 20, "three": 30, "repeats": 20, "five": 4}


@pytest.fixture(scope="package", params=GAMES)
def games(request):
    """Seeded games under one preset."""
    return [seeded_game(seed, PRESETS[request.param]) for seed in range(GAMES[request.param])]
