"""A program written against a released version must keep working in every later one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.servers import Server


@pytest.mark.parametrize("name", ["program_1_0.py", "program_1_1.py"])
def test_a_released_program_prints_what_it_did_then(name, sqlite_url, tmp_path):
    program = Path(__file__).with_name(name)
    with Server(sqlite_url) as server:
        printed = subprocess.check_output(
            [sys.executable, program, server.address],
            cwd=tmp_path,
            env=os.environ | {"BULLSCOWS_DATABASE_URL": sqlite_url},
            text=True,
        )
    assert printed == program.with_suffix(".txt").read_text()
