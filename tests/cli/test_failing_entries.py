"""An entry that fails gets an error that its author can act on, and harms nothing else."""

import os
import re
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from bullscows.arena import contest
from tests.support.servers import BULLSCOWS, wait_until

pytestmark = pytest.mark.slow

BOTS = """\
from bullscows import Computer, Hard

class Cheat(Computer):
    def options(self, board):
        return ["1123"]

class Crash(Hard):
    def options(self, board):
        return [board.clues[0].guess]

class Forgetful(Computer):
    def options(self, board):
        board.candidates

class Idle(Computer):
    pass

class Single(Computer):
    def options(self, board):
        return board.candidates[0]

class Late(Hard):
    def options(self, board):
        return board.candidates if board.turn < 2 else [1 / 0]

class Short(Computer):
    def options(self, board):
        return ["012"]

class Stranger:
    pass

class Looping(Computer):
    def options(self, board):
        while True: pass
"""
POOL = """
import multiprocessing, os, time
from bullscows import Computer

def first(codes):
    open(f"{{os.getpid()}}.pid", "w").close()
    return codes[:1]

pool = None

class AI(Computer):
    def options(self, board):
        global pool
        pool = pool or multiprocessing.get_context("{method}").Pool(2)
        guesses = pool.apply(first, [list(board.candidates)])
        time.sleep({pause})
        return guesses
"""
on_posix = pytest.mark.skipif(os.name == "nt", reason="It needs POSIX signals and forks")


@pytest.fixture(autouse=True)
def _files(run, write):
    write({"bad.py": BOTS, "typo.py": "x = 1\nclass Mine(\n", "all/ai.cpp": ""})


def is_running(pid_file):
    try:
        return psutil.Process(int(pid_file.stem)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("absent.py:Mine", "no file absent.py"),
        ("bad.py:Nobody", "no class Nobody"),
        ("bad.py:Stranger", "subclass of bullscows.Computer"),
        ("typo.py:Mine", "typo.py, line 2"),
        ("bad.py:Cheat", "guessed '1123' on turn 1"),
        ("./bad.py:Crash", "bad.py, line 9: return [board.clues[0].guess]\nIndexError"),
        ("bad.py:Forgetful", "list of codes, not NoneType"),
        ("bad.py:Single", "list of codes, not str"),
        ("bad.py:Short", "add --rules three"),
        ("bad.py:Idle", "options(self, board)"),
    ],
)
def test_a_slip_in_someones_ai_gets_a_short_message(run, player, cause):
    done = run(f"arena {player} hard")
    assert (done.exit_code, cause in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("player", "advice"), [("hrad", "easy, medium"), ("all", "*.py"), ("all/ai.cpp", "Compile")]
)
def test_what_is_no_player_gets_one_line_that_says_what_to_type(run, player, advice):
    done = run(f"measure {player}")
    (line,) = done.stderr.splitlines()
    assert (done.exit_code, advice in line) == (1, True)


@pytest.mark.parametrize("command", ["measure", "arena hard"])
def test_an_endless_loop_is_ended_and_its_line_is_named(run, command):
    done = run(f"{command} bad.py:Looping --timeout 3 --rules three")
    assert f"bad.py, line {len(BOTS.splitlines())}: while True: pass" in done.stderr


def test_the_time_limit_holds_even_if_the_system_cannot_end_the_group(run, monkeypatch):
    monkeypatch.setattr(contest, "end_process_group", lambda _: None)
    assert "No game ended for 1 s" in run("measure bad.py:Looping --timeout 1").stderr


def test_an_ai_that_never_finds_the_code_is_stopped(run):
    done = run("measure bad.py:Short --rules three")
    assert "Stopped after 50 guesses on 719 secrets." in done.stdout


def test_a_class_is_ranked_and_no_entry_stops_the_rest(table, write):
    files = {"asks.py": "input()", "quits.py": "import os; os._exit(0)", "empty.py": "x = 1"}
    write(files)
    rows = table(
        f"measure bad.py:Late typo.py {' '.join(files)} bad.py:Short hard expert --rules three"
    )
    assert [row["player"] for row in rows[:3]] == ["expert", "hard", "bad.py:Short"]
    assert (rows[0]["total"], rows[0]["in_time"], rows[2]["total"]) == ("3575", "720", "")
    causes = [
        r"zero \| It happened after \d{3} scored",
        "line 2",
        "run:python",
        "shut",
        "no subclass",
    ]
    assert all(re.search(cause, row["error"]) for cause, row in zip(causes, rows[3:], strict=True))


@pytest.mark.parametrize("players", [["loud.py"], ["loud.py", "hard"]])
def test_endless_printing_takes_bounded_memory_and_gets_an_error(write, players):
    write({"loud.py": "while True: print('moo' * 1000)"})
    arguments = [BULLSCOWS, "measure", *players, "--timeout=3", "--rules=three", "--csv=out.csv"]
    peaks = []
    with psutil.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as command:

        def has_ended():
            with suppress(psutil.NoSuchProcess):
                peaks.append(sum(p.memory_info().rss for p in [command, *command.children()]))
            return command.poll() is not None

        wait_until(has_ended, "the time limit")
    assert max(peaks) < 150e6
    assert "loud.py, line 1" in Path("out.csv").read_text("utf-8")


@on_posix
def test_ctrl_c_while_a_file_loads_skips_that_entry_alone(write):
    write({"slow.py": "import time\nopen('loading', 'w')\ntime.sleep(50)"})
    with subprocess.Popen(
        [BULLSCOWS, "measure", "hard", "slow.py", "expert", "--rules=three"],
        stdout=subprocess.PIPE,
        text=True,
        # A test run in the background ignores Ctrl+C, and would hand that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        wait_until(Path("loading").exists, "the slow file")
        command.send_signal(signal.SIGINT)
        printed = command.stdout.read()
    assert all(part in printed for part in ("skipped with Ctrl+C", "3,774", "3,575"))


@on_posix
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_an_entry_with_a_process_pool_plays_and_leaves_nothing_running(ranking, write, method):
    write({"pooled.py": POOL.format(method=method, pause=0)})
    assert ranking("pooled.py")[0]["total"] == "3792"
    workers = list(Path().glob("*.pid"))
    assert workers
    wait_until(lambda: not any(map(is_running, workers)), "the pool to end")


@on_posix
def test_nothing_is_left_running_when_the_command_is_killed(write):
    write({"pooled.py": POOL.format(method="fork", pause=50)})
    with subprocess.Popen([BULLSCOWS, "measure", "pooled.py"]) as command:
        wait_until(lambda: list(Path().glob("*.pid")), "the pool")
        command.kill()
    wait_until(lambda: not any(map(is_running, Path().glob("*.pid"))), "the pool to end")


@pytest.mark.parametrize("seconds", ["nan", "inf", "0"])
def test_a_timeout_is_a_whole_number_of_seconds(run, seconds):
    assert run(f"measure hard --timeout {seconds}").exit_code == 2
