import csv

import pytest
from click.testing import CliRunner

from bullscows.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command without a shell, in a folder where a database would show."""
    monkeypatch.setenv("BULLSCOWS_DATABASE_URL", f"sqlite:///{tmp_path}/unwanted")
    monkeypatch.chdir(tmp_path)
    yield lambda line: CliRunner().invoke(main, line, catch_exceptions=False)
    assert not (tmp_path / "unwanted").exists()


@pytest.fixture
def write(tmp_path):
    """Writes files, given by their names."""

    def write_files(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")

    return write_files


@pytest.fixture
def table(run, tmp_path):
    """Runs a command, and gives the rows of its spreadsheet."""

    def rows_of(line):
        run(f"{line} --csv out.csv")
        with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return rows_of


@pytest.fixture
def ranking(table):
    return lambda players: table(f"measure {players} --rules three")
