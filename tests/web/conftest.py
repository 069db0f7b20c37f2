import pytest

from bullscows import Rules
from bullscows.web import create_app
from tests.support.visitor import Visitor


@pytest.fixture
def app(sqlite_url):
    return create_app(sqlite_url)


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def next_secret(monkeypatch):
    """Decide which secret the computer draws."""
    return lambda secret: monkeypatch.setattr(Rules, "random_code", lambda _: secret)
