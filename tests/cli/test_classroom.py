"""Checking logs and entering an AI, with the examples of doc/classroom.md."""

import re

import pytest

from tests.support.servers import PROJECT

PAGE = (PROJECT / "doc" / "classroom.md").read_text("utf-8")
BOTS = """\
from bullscows import Computer, Hard

class Cheat(Computer):
    def options(self, board):
        return ["1123"]

class Crash(Hard):
    def options(self, board):
        return [board.clues[0].guess]

class Stuck(Computer):
    def options(self, board):
        return ["0123"]

class Forgetful(Computer):
    def options(self, board):
        board.candidates

class Idle(Computer):
    pass

class Single(Computer):
    def options(self, board):
        return board.candidates[0]

class Counting(Hard):
    def __init__(self):
        self.count = 0

class Stranger:
    pass
"""


@pytest.fixture(autouse=True)
def _files(run, tmp_path):
    for name, text in re.findall(r"`([\w/]+\.\w+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "bad.py").write_text(BOTS)
    (tmp_path / "typo.py").write_text("x = 1\nclass Mine(\n")


EXAMPLES = re.findall(r"```console\n\$ bullscows (.*?)\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("command", ["check logs", "check -v", "measure", "arena"])
def test_the_manuals_example_prints_what_it_shows(run, command):
    ((line, printed),) = [example for example in EXAMPLES if example[0].startswith(command)]
    assert run(line).stdout == printed


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("oracle", "oracle is no player"),
        ("absent.py:Mine", "no file absent.py"),
        ("bad.py:Nobody", "no class Nobody"),
        ("bad.py:Stranger", "subclass of bullscows.Computer"),
        ("typo.py:Mine", "typo.py, line 2"),
        ("bad.py:Cheat", "guessed '1123' on turn 1"),
        ("./bad.py:Crash", "bad.py, line 9: IndexError"),
        ("bad.py:Forgetful", "list of codes, not NoneType"),
        ("bad.py:Single", "list of codes, not str"),
        ("bad.py:Counting", "super().__init__(seed)"),
        ("bad.py:Idle", "options(self, board)"),
    ],
)
def test_a_slip_in_someones_ai_gets_a_short_message(run, player, cause):
    done = run(f"arena {player} hard")
    assert (done.exit_code, cause in done.stderr) == (1, True)


def test_an_ai_that_never_finds_the_code_is_stopped(run):
    assert "Stopped after 50 guesses on 5,039 secrets." in run("measure bad.py:Stuck").stdout


def test_the_expert_measures_at_the_optimum(run):
    assert run("measure expert --rules three").stdout.count("3,575 guesses") == 2


def test_the_help_leaves_out_the_maintainers_commands(run):
    commands = re.findall(r"^  (\w+)  ", run("--help").stdout, re.MULTILINE)
    assert commands == ["arena", "check", "measure", "prune", "serve"]
