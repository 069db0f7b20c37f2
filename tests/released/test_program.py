"""A program written against a released version must keep working in every later one."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support.servers import Server

PROGRAM = Path(__file__).with_name("program_1_0.py")


def test_a_program_for_version_1_0_prints_what_it_did_then(sqlite_url, tmp_path):
    with Server(sqlite_url) as server:
        printed = subprocess.check_output(
            [sys.executable, PROGRAM, server.address],
            cwd=tmp_path,
            env=os.environ | {"BULLSCOWS_DATABASE_URL": sqlite_url},
            text=True,
        )
    assert printed == PROGRAM.with_suffix(".txt").read_text()
