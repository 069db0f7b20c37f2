"""Programs that enter by talking."""

import os
import re
import shutil
import subprocess
import sys

import psutil
import pytest

from bullscows import Rules
from bullscows.arena import Progress
from bullscows.arena.jobs import EntryError
from bullscows.arena.process import Command, ending_of
from bullscows.arena.programs import games_of

pytestmark = pytest.mark.slow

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
        print(f"\\n {left[0]}\\n", flush=True)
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
    games = games_of(Command(stuck), Rules("123", 2, False), [(0, "13"), (0, "21")], Progress([]))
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
        ("import os; os._exit(3)", "exited at once (status 3)"),
        ("print('012', flush=True); input()", "add --rules three"),
        ("print('0123'); input(); input('Play again? ')", "“Play again? ” with no newline"),
        ("input()", "endless loop, or may not flush its output"),
        ("print('0123', flush=True)\nwhile True: pass", "It happened after 0123 scored"),
        ("print('Welcome')", "“Welcome”, which is no code"),
        ("while True: print(end='0')", "which is no code"),
        ("print('0123', flush=True); input()", "exited in mid-game"),
        ("print('0123', flush=True); input(); 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_program_that_fails_is_told_why(run, write, program, cause):
    write({"program.txt": program})
    done = run(f"arena 'run:{PYTHON} program.txt' hard --timeout 3")
    assert (done.exit_code, cause in done.stderr) == (1, True)


def test_a_program_that_is_stopped_adds_no_error_of_its_own(run, write, capfd):
    write({"program.txt": "print('Welcome', flush=True); input()"})
    assert "no code" in run(f"measure 'run:{PYTHON} program.txt'").stderr
    assert "EOFError" not in capfd.readouterr().err


def test_a_python_program_may_print_anything_in_any_code_page(run, write, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    write({"arrow.txt": "print('→')"})
    assert "It printed “→”" in run(f"measure 'run:\"{sys.executable}\" arrow.txt'").stderr


def test_a_command_that_is_not_found_is_named(run):
    assert "no-such-command cannot be started" in run("measure run:no-such-command").stderr


@pytest.mark.parametrize(
    "program", [LOWEST, "def main(): input()", "import sys; int(sys.stdin.readline())"]
)
def test_a_python_file_that_talks_is_told_of_run(run, write, program):
    write({"talks.py": program})
    assert '"run:python talks.py"' in run("measure talks.py").stderr


@pytest.mark.parametrize(
    ("status", "words"), [(3221225477, "memory"), (3221225781, "DLL"), (0xC0000409, "0xc0000409")]
)
def test_a_crash_on_windows_is_put_in_words(status, words):
    assert words in ending_of(status)


@pytest.mark.skipif(os.name == "nt", reason="It uses a shell script, and a signal")
def test_a_program_is_found_as_an_exe_and_runs_in_its_own_folder(run, write, tmp_path):
    write({"ann/lowest.exe": "#!/bin/sh\ncat book.txt >&2\nkill -SEGV $$", "ann/book.txt": "moo"})
    (tmp_path / "ann/lowest.exe").chmod(0o700)
    said = run("measure ann/lowest").stderr
    assert ("(Segmentation fault" in said, said.endswith("\nmoo\n")) == (True, True)


CRASHING = """public class Crash {
    static int deep(int n) { return n > 20 ? java.util.List.of(1).get(1) : deep(n + 1); }
    public static void main(String[] args) { deep(0); }
}"""


@pytest.mark.skipif(not shutil.which("javac"), reason="It needs a JDK")
def test_a_java_crash_shows_the_exception_and_the_authors_line(run, write):
    write({"Crash.java": CRASHING})
    _, exception, place = run("measure Crash.java").stderr.splitlines()
    assert ("IndexOutOfBoundsException" in exception, place) == (
        True,
        "  at Crash.deep(Crash.java:2)",
    )


def test_without_java_it_says_what_to_install(run, write, monkeypatch):
    write({"Crash.java": CRASHING})
    monkeypatch.setenv("PATH", "")
    assert "java cannot be started" in (said := run("measure Crash.java").stderr)
    assert "JDK, version 11" in said


def test_a_program_that_fails_is_closed_though_it_would_run_on(tmp_path):
    lines = ["import os, time", "print(os.getpid(), file=open('pid', 'w'), flush=True)"]
    lines += ["print('Welcome', flush=True)", "time.sleep(60)"]
    command = Command([sys.executable, "-c", "\n".join(lines)], tmp_path)
    with pytest.raises(EntryError, match="no code"):
        list(games_of(command, Rules("123", 2, False), [(0, "13")], Progress([])))
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))


@pytest.mark.skipif(not shutil.which("javac"), reason="It needs a JDK")
def test_java_in_two_files_is_told_what_to_do_and_that_works(run, write, monkeypatch):
    """From JDK 22, `java` would find a Helper.java by itself, so the file has another name."""
    main = "class Main { public static void main(String[] a) { System.out.println(Helper.WORD); } }"
    write({"ann/Main.java": main, "ann/Parts.java": 'class Helper { static String WORD = "Moo"; }'})
    build, entry = re.findall('"(.*?)"', run("measure ann/Main.java").stderr.splitlines()[-1])
    monkeypatch.chdir("ann")
    subprocess.run(build, shell=True, check=True)
    assert "It printed “Moo”" in run(f"measure '{entry}'").stderr


def test_a_package_line_that_newer_javas_refuse_is_told_what_to_do(run, write):
    """These are the words of JDK 22 and later."""
    error = "error: end of path to source file does not match its package name game: Main.java"
    write({"java.txt": f"import sys; sys.exit({error!r})"})
    assert "Delete its package line" in run(f"measure 'run:{PYTHON} java.txt'").stderr
