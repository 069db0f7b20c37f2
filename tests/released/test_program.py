"""A program written against a released version must keep working in every later one."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support.servers import PROJECT, Server


def test_the_released_programs_print_what_they_did_then(sqlite_url, tmp_path):
    """The program for version 1.1 starts by running the whole of the one for 1.0."""
    program = Path(__file__).with_name("program_1_1.py")
    with Server(sqlite_url) as server:
        printed = subprocess.check_output(
            [sys.executable, program, server.address],
            cwd=tmp_path,
            env=os.environ | {"BULLSCOWS_DATABASE_URL": sqlite_url},
            text=True,
        )
    assert printed == program.with_suffix(".txt").read_text()
    assert printed.startswith(program.with_name("program_1_0.txt").read_text())


OWN_KIND = """
from bullscows import Game, Hard
from bullscows.cli import main
from bullscows.players import Human
from bullscows.web import create_app
from tests.support.visitor import Visitor

class Lowest(Hard):
    kind = "lowest"

    def options(self, board):
        return board.candidates[:1]

class Unlisted(Hard, listed=False):
    kind = "unlisted"

print("unlisted" in Visitor(create_app()).get("/").response.text)
print(Visitor(create_app()).duel("lowest", "easy").guesses(1)[0], main.commands["check"].name)
print(Game.duel(Human(), Lowest()).dealt(None, "1234").due.name)
"""


def test_a_programs_own_kind_of_ai_is_still_offered_and_its_games_open(sqlite_url):
    printed = subprocess.check_output(
        [sys.executable, "-c", OWN_KIND],
        cwd=PROJECT,
        env=os.environ | {"BULLSCOWS_DATABASE_URL": sqlite_url},
        text=True,
    )
    assert printed.split() == ["False", "0123", "check", "SECRET"]
