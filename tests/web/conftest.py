import pytest

from bullscows import Rules


@pytest.fixture
def next_secret(monkeypatch):
    """Decide which secret the computer draws."""
    return lambda secret: monkeypatch.setattr(Rules, "random_code", lambda _: secret)
