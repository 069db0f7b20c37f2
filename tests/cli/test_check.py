"""`bullscows check` on a class's worth of files."""

import codecs
import csv
import os
import subprocess
from pathlib import Path

import pytest

from bullscows import CLASSIC, Easy, Game, Hard
from bullscows.log import write_log
from tests.support import naive
from tests.support.games import Sloppy, duel
from tests.support.logs import WON
from tests.support.servers import BULLSCOWS


def hand_in(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def rows():
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def test_each_file_gets_one_of_three_verdicts_and_the_rest_go_on(run):
    hand_in({"ok.txt": WON, "bad.txt": WON.replace("2 cows", "1 cow"), "essay.pdf": "%PDF-1.7"})
    done = run("check missing.txt essay.pdf bad.txt ok.txt --csv out.csv")
    assert done.stdout.endswith("4 files: 1 ok, 1 with faults, 2 not read.\n")
    assert [(row["verdict"], row["faults"], row["winner"]) for row in rows().values()] == [
        ("unread", "0", ""),
        ("unread", "0", ""),
        ("wrong", "2", ""),
        ("ok", "0", "Interactive Player"),
    ]
    assert (done.exit_code, run("check ok.txt").exit_code, run("check o*.txt").exit_code) == (
        1,
        0,
        0,
    )


def test_a_log_with_no_secret_is_ok_with_a_caveat(run):
    hand_in({"a.txt": "0123: 0B 0C\n" * 7})
    assert "ok, 7 turns. The code was not broken. No secret was read" in run("check a.txt").stdout


@pytest.mark.parametrize("seed", range(5))
def test_repeats_and_ignored_scores_are_those_of_a_plain_count(run, seed):
    game = Game.duel(Sloppy(seed), Hard(seed)).dealt("4568", "4281").advance()
    repeating = duel("4568", "4281", "1234", "5940", "1234", "4568", players=(Easy(), Hard()))
    hand_in({"a.txt": write_log(game), "b.txt": write_log(repeating)})
    run("check . --csv out.csv")
    clues = game.sides[0].board.clues
    ignored = sum(
        g not in naive.fitting(CLASSIC.codes, clues[:n]) for n, (g, _) in enumerate(clues)
    )
    assert (rows()["a.txt"]["ignores_1"], rows()["a.txt"]["ignores_2"]) == (str(ignored), "0")
    assert (rows()["b.txt"]["repeats_1"], rows()["b.txt"]["repeats_2"]) == ("1", "0")


def test_a_folder_for_each_student_needs_r_and_an_empty_one_is_reported(run):
    hand_in({"c/ann/out/log.TXT": WON, "c/ben/log.docx": "", "c/ann/._log.txt": "", "c/.git/a": ""})
    assert "has no .txt file. To look in its subfolders, add -r." in run("check c").stdout
    assert "-r" not in run("check c/ben").stdout
    run("check -r c --csv out.csv")
    assert {name: row["verdict"] for name, row in rows().items()} == {
        "c/ann/out/log.TXT": "ok",
        "c/ben": "unread",
    }


def test_the_spreadsheet_keeps_any_script_and_holds_no_formula(run):
    hand_in({"=1+1.txt": WON.replace("Hard AI", "@cmd").replace("Interactive Player", "李雷")})
    run("check . --csv out.csv")
    row = rows()["'=1+1.txt"]
    assert (row["name_1"], row["name_2"]) == ("李雷", "'@cmd")
    assert Path("out.csv").read_bytes().startswith(codecs.BOM_UTF8)


def test_the_spreadsheet_never_takes_the_place_of_a_log(run):
    hand_in({"a.txt": WON, "b.txt": WON})
    assert run("check --csv a.txt b.txt").exit_code == 2
    assert Path("a.txt").read_text() == WON
    assert "no folder nowhere" in run("check a.txt --csv nowhere/out.csv").stderr


@pytest.mark.usefixtures("run")
def test_any_file_name_prints_safely_in_a_windows_code_page():
    hand_in({"Łukasz.txt": WON, "a\x1b[2J\n.txt": WON, os.fsdecode(b"\xff.txt"): WON})
    printed = subprocess.check_output(
        [BULLSCOWS, "check", ".", "--csv", "out.csv"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    names = [line.partition(b": ")[0] for line in printed.splitlines()]
    assert names == [rb"a\x1b[2J\n.txt", rb"\u0141ukasz.txt", rb"\udcff.txt", b"3 files"]
    assert "Łukasz.txt" in rows()
