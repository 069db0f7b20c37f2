"""A failure that is no fault of ours ends a command with one line, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from bullscows.arena.entries import EntryError
from bullscows.storage import DatabaseError
from bullscows.web import AddressError


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Use it around a block, or above a command."""
    try:
        yield
    except (AddressError, DatabaseError, EntryError) as error:
        raise click.ClickException(str(error)) from None
