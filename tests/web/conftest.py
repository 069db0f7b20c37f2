import pytest

from bullscows.web import create_app
from tests.visitor import Visitor


@pytest.fixture
def app(sqlite_url):
    return create_app(sqlite_url)


@pytest.fixture
def visitor(app):
    return Visitor(app)
