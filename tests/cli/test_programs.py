"""Programs that enter by talking."""

import sys

import pytest

from bullscows import Rules
from bullscows.arena.programs import games_of

PYTHON = f'"{sys.executable}" -S -E'
LOWEST = """
import sys
from itertools import permutations

def score(secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess))
    return f"{bulls} {len(set(secret) & set(guess)) - bulls}"

while True:
    left, got = ["".join(code) for code in permutations("0123456789", 3)], None
    while got != "3 0":
        print(left[0], flush=True)
        if not (got := sys.stdin.readline().strip()):
            sys.exit()
        left = [code for code in left if score(code, left[0]) == got]
    if "once" in sys.argv:
        break
"""


def test_a_program_duels_just_as_its_twin_in_python_does(run, write):
    twin = "class AI(Computer):\n    def options(self, board): return board.candidates[:1]"
    write({"lowest.txt": LOWEST, "twin.py": f"from bullscows import Computer\n{twin}"})
    players = ["twin.py", f"'run:{PYTHON} lowest.txt'", f"'run:{PYTHON} lowest.txt once'"]
    reports = [run(f"arena {player} casual --games 40 --rules three").stdout for player in players]
    (figures,) = {report.partition("\n")[2] for report in reports}
    assert "Both seats, 40 duels" in figures


def test_a_program_that_is_stopped_on_one_secret_starts_afresh_on_the_next():
    stuck = [sys.executable, "-c", "print('21')\nwhile input(): print('12')"]
    games = games_of(stuck, Rules("123", 2, repeats=False), [(0, "13"), (0, "21")])
    assert [game.guesses for game in games] == [("21", *["12"] * 49), ("21",)]


def test_the_seed_shuffles_the_secrets(run, write, tmp_path):
    noting = LOWEST.replace(
        '    if "once"', '    print(left[0], file=open(sys.argv[1], "a"))\n    if "once"'
    )
    write({"noting.txt": noting})
    for name, seed in ("a", 1), ("b", 1), ("c", 2):
        run(f"measure 'run:{PYTHON} noting.txt {name}' --rules three --seed {seed}")
    a, b, c = ((tmp_path / name).read_text().split() for name in "abc")
    assert a == b != c
    assert len(set(a)) == 720


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("import os; os.abort()", "exited at once (Abort"),
        ("input()", "flush its output"),
        ("print('Welcome')", "“Welcome”, which is no code"),
        ("while True: print(end='0')", "which is no code"),
        ("print('0123', flush=True); input()", "exited in mid-game"),
        ("print('0123', flush=True); input(); 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_program_that_fails_is_told_why(run, write, program, cause):
    write({"program.txt": program})
    done = run(f"arena 'run:{PYTHON} program.txt' hard --timeout 5")
    assert (done.exit_code, cause in done.stderr) == (1, True)


def test_a_command_that_is_not_found_is_named(run):
    assert "no-such-command cannot be started" in run("measure run:no-such-command").stderr
