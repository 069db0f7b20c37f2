"""A program written against a released version must keep working in every later one."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support.servers import Server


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
