"""A failure that is no fault of ours ends a command with one line, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def one_line_errors(*kinds: type[Exception]) -> Iterator[None]:
    """Use it around a block, or above a command."""
    try:
        yield
    except kinds as error:
        raise click.ClickException(str(error)) from None
