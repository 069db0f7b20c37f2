import pytest

from bullscows.storage.database import connect
from tests.support.postgres import MISSING, Postgres, find_initdb


@pytest.fixture(scope="package")
def postgres():
    if not find_initdb():
        pytest.skip(MISSING)
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, sqlite_url):
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def sql(database_url):
    """Runs a statement behind the app's back."""
    engine = connect(database_url)
    with engine.connect() as connection:
        yield connection.exec_driver_sql
    engine.dispose()
