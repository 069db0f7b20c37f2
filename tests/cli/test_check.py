"""`bullscows check` on a class's worth of files."""

import codecs
import csv
import os
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from bullscows import CLASSIC, Easy, Game, Hard
from bullscows.log import write_log
from tests.support import naive
from tests.support.games import Sloppy, duel, solo
from tests.support.logs import WON
from tests.support.servers import BULLSCOWS


def hand_in(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def rows():
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def test_each_file_gets_a_verdict_and_the_rest_go_on(run):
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


ZEROS_AND_ONES = """\
(1) play (2) quit
Trial 1. Your guess? 111111111
4 bulls and 0 cows
Trial 2. Your guess? 000011111
4 bulls and 4 cows
Trial 3. Your guess? 011000110
Moo!!!
"""


@pytest.mark.parametrize(
    ("log", "ending", "note"),
    [
        (
            WON.replace("Interactive Player wins! :)", "Moo."),
            "Moo.",
            "Line 12 is not in the format, and was passed over. "
            "It lacks the closing line “Interactive Player wins!”",
        ),
        (
            "1234: 1B 2C\n4281: 4B 0C",
            "",
            "It is not in the format, which starts like “Ben's code: 4281”. "
            "Only its scores were checked. A code that fits was taken for the secret.",
        ),
    ],
)
def test_a_log_whose_scores_are_ok_has_its_ending_quoted_and_a_note(run, log, ending, note):
    hand_in({"a.txt": log})
    done, row = run("check a.txt --csv out.csv"), rows()["a.txt"]
    assert (row["verdict"], row["ending"], row["note"]) == ("scores ok", ending, note)
    assert (f"“{ending}”" in done.stdout, note in done.stdout) == (bool(ending), True)
    assert done.exit_code == 0


def test_a_log_that_stops_early_is_said_to_and_its_length_is_not_judged(run):
    hand_in({"a.txt": "Secret: 4281\n1234: 1B 2C\nOut of tries!"})
    said, row = run("check a.txt --turns 1 --csv out.csv").stdout, rows()["a.txt"]
    assert ("stopped early" in said, "not checked against --turns" in said) == (True, True)
    assert (row["note"].startswith("It stops early."), row["winner"]) == (True, "")


def test_each_game_in_a_file_is_judged_and_the_file_gets_the_worst_verdict(table):
    wrong = WON.replace("1 bull ", "2 bulls ")
    hand_in({"a.txt": ZEROS_AND_ONES * 2 + "(1) play (2) quit", "b.txt": WON + wrong + WON})
    right, faulty = table("check .")
    assert (right["verdict"], right["games"], right["turns"]) == ("scores ok", "2", "3")
    assert (faulty["verdict"], faulty["games"], faulty["first_fault"][:8]) == (
        "wrong",
        "3",
        "Line 18:",
    )


@pytest.mark.parametrize(
    ("log", "option"),
    [
        (write_log(solo("4281", "1234", rules=replace(CLASSIC, turns=1))), "--turns 1"),
        ("1122: 1B 0C\n1344: 4B 0C", "--rules repeats"),
    ],
)
def test_a_teacher_gives_the_rules_of_the_course(run, log, option):
    hand_in({"a.txt": log.replace("Rules: 1 turns", "")})
    assert (run("check a.txt").exit_code, run(f"check a.txt {option}").exit_code) == (1, 0)
    assert f"give {option.split()[0]}" in run("check a.txt").stdout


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


def test_no_file_in_a_flat_folder_is_passed_over_in_silence(run, table):
    hand_in(dict.fromkeys(["in/ann.txt", "in/ben.LOG", "in/cy.docx", "in/dee.zip", "in/e/a"], WON))
    assert [(row["verdict"], row["first_fault"][:9]) for row in table("check in")] == [
        ("ok", ""),
        ("ok", ""),
        ("unread", "It is no "),
        ("unread", "Unzip it "),
        ("unread", "No .txt o"),
    ]
    assert (run("check in").exit_code, "Unzip" in run("check in/dee.zip").stdout) == (1, True)


def test_no_students_folder_is_left_out_at_any_depth(run, table):
    logs = ["all/7A/01/out/log.TXT", "all/7A/02/log.txt", "all/7A/notes.txt"]
    others = ["all/7A/02/src/a.py", "all/7A/03/src/a.docx", "all/7B/01/a.pdf", "all/.git/a.txt"]
    hand_in(dict.fromkeys([*logs, *others, "all/7A/02/._log.txt"], WON))
    assert "add -r" in run("check all").stdout
    verdicts = {row["file"]: row["verdict"] for row in table("check -r all")}
    assert verdicts == dict.fromkeys(logs, "ok") | {"all/7A/03": "unread", "all/7B": "unread"}


@pytest.mark.parametrize(
    ("name", "cell"),
    [("山田\u3000太郎", "山田\u3000太郎"), ("می\u200cنا", "می\u200cنا"), ("x;=1+1;", "x;'=1+1;")],
)
def test_a_files_name_stays_text_that_a_person_can_read(table, name, cell):
    hand_in({f"{name}.txt": WON})
    assert table("check .")[0]["file"] == f"{cell}.txt"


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
