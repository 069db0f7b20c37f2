import os

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import create_engine

from bullscows.web import create_app
from tests.support.postgres import MISSING, Postgres, find_initdb
from tests.support.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so a skip there means that something went unchecked."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch):
    monkeypatch.delenv("BULLSCOWS_DATABASE_URL", raising=False)
    monkeypatch.delenv("BULLSCOWS_SECRET_KEY", raising=False)


@pytest.fixture
def sqlite_path(tmp_path):
    return tmp_path / "games.sqlite3"


@pytest.fixture
def sqlite_url(sqlite_path):
    return f"sqlite:///{sqlite_path}"


@pytest.fixture(scope="session")
def postgres():
    if not find_initdb():
        pytest.skip(MISSING)
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request, sqlite_url):
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def sql(database_url):
    """Runs a statement behind the app's back."""
    engine = create_engine(database_url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.connect() as connection:
        yield connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql
    engine.dispose()


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def app(sqlite_url, compiled_templates):
    app = create_app(sqlite_url)
    app.jinja_env.bytecode_cache = compiled_templates  # Compiling them is most of a test's time.
    return app


@pytest.fixture
def visitor(app):
    return Visitor(app)
