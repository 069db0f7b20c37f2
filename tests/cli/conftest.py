import sys

import pytest
from click.testing import CliRunner

from bullscows.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command without a shell, in a folder where a database would show."""
    monkeypatch.setenv("BULLSCOWS_DATABASE_URL", f"sqlite:///{tmp_path}/unwanted")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield lambda line: CliRunner().invoke(main, line, catch_exceptions=False)
    assert not (tmp_path / "unwanted").exists()
