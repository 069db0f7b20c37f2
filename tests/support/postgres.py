"""A throwaway PostgreSQL on loopback, which tests may stop and start."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.support.servers import Server, free_port, wait_until

MISSING = "PostgreSQL's initdb is neither in /usr/lib/postgresql nor on PATH"
NO_POOLER = "pgbouncer is neither in /usr/sbin nor on PATH"


def find_initdb():
    return max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))


class Postgres:
    def __enter__(self):
        self._folder = tempfile.mkdtemp()
        self._port = free_port()
        self._options = {
            "cwd": self._folder,
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }
        if os.name == "posix" and os.geteuid() == 0:  # PostgreSQL will not run as root.
            shutil.chown(self._folder, "postgres")
            self._options["user"] = "postgres"
        initdb = [find_initdb(), "--username=tests", "--auth=trust", "--no-sync", "-EUTF8", "data"]
        subprocess.run(initdb, check=True, **self._options)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        postgres = Path(find_initdb()).with_name("postgres")
        command = [postgres, "-D", "data", "-F", "-h", "127.0.0.1", "-p", str(self._port), "-k", ""]
        self._process = subprocess.Popen(command, **self._options)
        wait_until(self._answers, "PostgreSQL")

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait()

    def new_database(self, options=""):
        name = f"games_{secrets.token_hex(4)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def _url(self, database):
        return f"postgresql://tests@127.0.0.1:{self._port}/{database}"

    def _answers(self):
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def pooled(url):
    """The URL of the same database behind PgBouncer, where all clients share one connection."""
    port = urlsplit(url).port
    with tempfile.TemporaryDirectory() as folder:
        as_user = ["-u", "postgres"] if os.geteuid() == 0 else []
        pooler = Server("", [find_pgbouncer(), *as_user, f"{folder}/pgbouncer.ini"])
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={port} user=tests\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {pooler.port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
        )
        with pooler:
            yield url.replace(f":{port}/", f":{pooler.port}/")
