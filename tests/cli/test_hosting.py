import os
import re
import shutil
import socket
import subprocess
import sys
import zipfile

import pytest

from bullscows.storage import DatabaseError
from bullscows.web import create_app
from tests.support.servers import BULLSCOWS, PROJECT, Server, free_port, wait_until
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

FROM_A_CHECKOUT = {
    "python app.py": [sys.executable, "app.py", "serve", "--port={port}"],
    "flask run": [sys.executable, "-m", "flask", "run", "--port={port}"],
    "gunicorn": [
        sys.executable,
        "-m",
        "gunicorn",
        "--workers=4",
        "--bind=127.0.0.1:{port}",
        "app:app",
    ],
}


def failure(command, database_url, cwd=PROJECT):
    """The one line with which a command gives up."""
    environment = os.environ | {"BULLSCOWS_DATABASE_URL": database_url}
    done = subprocess.run(
        command, env=environment, cwd=cwd, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("name", FROM_A_CHECKOUT)
def test_each_way_to_start_serves_a_whole_game(name, sqlite_url):
    if name == "gunicorn":
        pytest.importorskip("gunicorn")
    with Server(sqlite_url, FROM_A_CHECKOUT[name], cwd=PROJECT) as server:
        visitor = Visitor(server.address)
        assert visitor.guess(visitor.known_duel(), "1234", "4281").winner == "1"


def test_the_wheel_runs_from_any_folder_and_prints_its_address(sqlite_url, tmp_path):
    build = [
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target=wheel",
        f"--directory={tmp_path}",
    ]
    subprocess.run(build, cwd=PROJECT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = "import bullscows.cli as cli; print(cli.__file__); cli.main()"
    command = [sys.executable, "-u", "-c", script, "serve", "--port={port}"]
    with Server(sqlite_url, command, PYTHONPATH=str(tmp_path / "site")) as server:
        visitor = Visitor(server.address)
        assert visitor.duel("hard", "easy").winner
        assert visitor.get("/static/style.css").status == 200
        wait_until(lambda: server.address in server.output(), "the address")
        assert str(tmp_path / "site") in server.output()


def test_a_port_in_use_gets_a_clear_message(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = failure([BULLSCOWS, "serve", f"--port={port}"], sqlite_url)
    assert f"Port {port} is already in use" in line


@pytest.mark.parametrize("name", ["python app.py", "gunicorn"])
def test_a_server_that_cannot_have_its_port_upgrades_nothing(name, sqlite_url, sqlite_path):
    released = PROJECT / "tests" / "released" / "format-3" / "games.sqlite3"
    shutil.copy(released, sqlite_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [part.format(port=taken.getsockname()[1]) for part in FROM_A_CHECKOUT[name]]
        environment = os.environ | {"BULLSCOWS_DATABASE_URL": sqlite_url}
        done = subprocess.run(command, env=environment, cwd=PROJECT, capture_output=True, text=True)
    assert "in use" in done.stderr
    assert sqlite_path.read_bytes() == released.read_bytes()


@pytest.mark.parametrize(
    "command", [[BULLSCOWS, "serve", "--port=0"], [sys.executable, "-c", "import app"]]
)
@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "must look like"),
        ("mysql://ann:hunter2@127.0.0.1/games", "must look like"),
        ("postgresql://ann:hunter2@127.0.0.1:{port}/games", "refused"),
        ("postgresql://ann:my@hunter2@127.0.0.1:{port}/games", "%40"),
    ],
)
def test_a_database_that_cannot_be_used_at_start_gets_one_clear_line(command, url, cause):
    line = failure(command, url.format(port=free_port()))
    assert cause in line
    assert "hunter2" not in line


@pytest.mark.parametrize("password", ["my@a/hunter2", "my@hunter2?a=b", "@hunter2", "a@b:hunter2"])
def test_no_part_of_a_password_with_an_at_sign_is_shown(password):
    with pytest.raises(DatabaseError, match="%40") as refusal:
        create_app(f"postgresql://ann:{password}@127.0.0.1:{free_port()}/games")
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_says_what_to_install():
    script = "import sys; sys.modules['psycopg'] = None; import app"
    assert ".[postgres]" in failure([sys.executable, "-c", script], "postgresql://127.0.0.1/games")


def test_importing_the_engine_loads_no_other_library_and_opens_no_file():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
import bullscows
assert not {"click", "flask", "numpy", "sqlalchemy"} & set(sys.modules)
assert not [path for path in opened if ".py" not in path and not path.isdigit()], opened
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("command", [[BULLSCOWS], [sys.executable, "-m", "bullscows"]])
def test_it_tells_its_version(command):
    assert subprocess.check_output([*command, "--version"], text=True) == "bullscows 1.5.0\n"


def test_the_search_and_its_workers_touch_no_database(sqlite_url, sqlite_path, tmp_path):
    command = [sys.executable, "app.py", "search", "three", f"--output={tmp_path}/book"]
    environment = os.environ | {"BULLSCOWS_DATABASE_URL": sqlite_url}
    subprocess.run(command, cwd=PROJECT, env=environment, check=True, capture_output=True)
    assert not sqlite_path.exists()


@pytest.mark.parametrize(
    ("command", "libraries"),
    [("check a.txt", "bs4"), ("measure hard --rules three", ""), ("prune --days 1", "sqlalchemy")],
)
def test_a_command_loads_only_the_libraries_that_it_uses(command, libraries, sqlite_url):
    script = """
import atexit, sys
from bullscows.cli import main
atexit.register(lambda: print(*{"bs4", "flask", "numpy", "sqlalchemy"} & set(sys.modules)))
main()
"""
    environment = os.environ | {"BULLSCOWS_DATABASE_URL": sqlite_url}
    arguments = [sys.executable, "-c", script, *command.split()]
    done = subprocess.run(arguments, env=environment, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == libraries


def test_the_help_leaves_out_the_maintainers_commands(run):
    commands = re.findall(r"^  (\w+)  ", run("--help").stdout, re.MULTILINE)
    assert commands == ["arena", "check", "measure", "prune", "serve"]


@pytest.mark.skipif(not shutil.which("make"), reason="It needs make")
@pytest.mark.parametrize(("given", "options"), [([], []), (["HOST=::"], ["--host", "::"])])
def test_make_takes_the_host_from_its_command_line_alone(given, options):
    environment = {"PATH": os.environ["PATH"], "HOST": "arm64-apple-darwin20.0.0"}
    plan = subprocess.check_output(["make", "-n", "run", *given], cwd=PROJECT, env=environment)
    assert plan.decode().splitlines()[-1].split()[1:] == ["serve", *options]
