"""How a command ends early: with one line and no traceback, and after tidying up."""

import signal
import sys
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


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Being told to stop, or losing the terminal, then runs every `finally` as Ctrl+C does."""
    stops = [stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP")]
    fatal = [stop for stop in stops if signal.getsignal(stop) is signal.SIG_DFL]  # Not under nohup.
    for stop in fatal:
        signal.signal(stop, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for stop in fatal:
            signal.signal(stop, signal.SIG_DFL)
