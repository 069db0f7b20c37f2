"""Read by `gunicorn app:app` in a checkout."""


def when_ready(_server: object) -> None:
    """Open the database once the port is ours, and before the workers start.

    An older server may still have the port, and a worker that is slow to upgrade would be killed.
    """
    import app  # noqa: F401
