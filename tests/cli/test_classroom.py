"""Checking logs and entering an AI, with the examples of doc/classroom.md."""

import csv
import os
import re
import signal
import subprocess

import pytest

from tests.support.servers import BULLSCOWS, PROJECT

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

class Late(Hard):
    def options(self, board):
        return board.candidates if board.turn < 2 else [1 / 0]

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


@pytest.mark.parametrize("command", [line for line, _ in EXAMPLES])
def test_the_manuals_example_prints_what_it_shows(run, command):
    assert run(command).stdout == dict(EXAMPLES)[command]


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


def test_a_class_is_ranked_and_no_entry_stops_the_rest(run, tmp_path):
    (tmp_path / "hangs.py").write_text("while True: pass")
    (tmp_path / "asks.py").write_text("input()")
    (tmp_path / "quits.py").write_text("import os; os._exit(0)")
    (tmp_path / "empty.py").write_text("from bullscows import Hard")
    failing = [
        "bad.py:Late",
        "bad.py:Cheat",
        "typo.py",
        "asks.py",
        "quits.py",
        "empty.py",
        "hangs.py",
    ]
    players = " ".join([*failing, "bad.py:Stuck", "bots.py:Lowest", "expert"])
    done = run(f"measure {players} --rules classic --timeout 6 --csv out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["player"] for row in rows[:2]] == ["expert", "bots.py:Lowest"]
    assert (rows[0]["total"], rows[0]["in_time"], done.exit_code) == ("26274", "5040", 1)
    errors = {row["player"]: row["error"] for row in rows}
    assert re.search(r"ZeroDivisionError: .* zero \| ", errors["bad.py:Late"])
    assert re.search(r"after \d{4} scored \dB \dC\.$", errors["bad.py:Late"])
    assert (rows[2]["player"], rows[2]["total"], rows[2]["error"]) == ("bad.py:Stuck", "", "")
    causes = ["1123", "line 2", "EOFError", "shut Python down", "no subclass", "6 s,"]
    assert all(cause in errors[player] for player, cause in zip(failing[1:], causes, strict=True))


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_skips_one_entry_and_the_rest_go_on(tmp_path):
    (tmp_path / "slow.py").write_text("import time\nprint('thinking')\ntime.sleep(50)")
    with subprocess.Popen(
        [BULLSCOWS, "measure", "slow.py:Slow", "expert", "--rules=three"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        text=True,
        # A test run in the background ignores Ctrl+C, and would hand that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        assert command.stdout.readline() == "thinking\n"
        command.send_signal(signal.SIGINT)
        table = command.stdout.read()
    assert ("skipped with Ctrl+C" in table, "3,575" in table) == (True, True)


def test_a_name_may_be_a_property(run, tmp_path):
    (tmp_path / "named.py").write_text(
        "from bullscows import Hard\nclass Mine(Hard):\n    name = property(lambda self: 'Owl')"
    )
    assert "Owl" in run("measure named.py:Mine --rules three").stdout


@pytest.mark.parametrize("seconds", ["nan", "inf", "0"])
def test_a_timeout_is_a_whole_number_of_seconds(run, seconds):
    assert run(f"measure hard --timeout {seconds}").exit_code == 2


def test_odd_names_aliases_and_prints_do_not_upset_the_table(tmp_path):
    (tmp_path / "odd.py").write_text(
        "from bullscows import Hard\nclass Mine(Hard):\n    name = None\nAlias = Mine\nprint('→')",
        "utf-8",
    )
    printed = subprocess.check_output(
        [BULLSCOWS, "measure", "odd.py", "hard", "--rules=three"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONUNBUFFERED": ""},
        text=True,
    )
    assert (printed.count("3,774"), printed.count("\\u2192")) == (2, 1)
