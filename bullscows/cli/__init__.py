"""The bullscows command."""

from bullscows.cli.group import main

__all__ = ["main"]
