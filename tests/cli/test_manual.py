"""The examples of doc/classroom.md and doc/contest.md."""

import os
import re
import shutil
import subprocess

import pytest

from tests.support.servers import PROJECT

pytestmark = pytest.mark.slow

PAGES = "".join(
    (PROJECT / "doc" / page).read_text("utf-8") for page in ("classroom.md", "contest.md")
)
EXAMPLES = dict(re.findall(r"```console\n\$ bullscows (.*?)\n(.*?)```", PAGES, re.DOTALL))


@pytest.fixture(autouse=True)
def _files(tmp_path):
    for name, text in re.findall(r"`([\w/]+\.\w+)`:\n\n```\w+\n(.*?)```", PAGES, re.DOTALL):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")


@pytest.mark.parametrize("command", EXAMPLES)
def test_an_example_prints_what_it_shows(run, command):
    assert run(command).stdout.replace(os.sep, "/") == EXAMPLES[command]


@pytest.mark.parametrize(
    ("compiler", "build", "player"),
    [
        ("javac", "javac -version", "Starter.java"),
        ("jar", "javac -d out Starter.java && jar cfe s.jar Starter -C out .", "s.jar"),
        ("g++", "g++ -O2 -o lowest lowest.cpp", "./lowest"),
    ],
)
def test_a_program_totals_as_much_as_its_twin_in_python(run, compiler, build, player):
    if not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")
    subprocess.run(build, shell=True, check=True)
    assert "Total    28,024 guesses" in run(f"measure {player}").stdout


def test_the_pruner_plays_as_well_as_hard_and_the_seed_repeats_it(ranking):
    first, again, other = (ranking(f"pruner.py --seed {seed}")[0] for seed in (1, 1, 2))
    assert float(first["mean"]) == pytest.approx(5.23, abs=0.12)
    assert first == again != other
