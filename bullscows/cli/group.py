"""Puts the commands under one name. Each is loaded only when it is asked for."""

from collections import UserDict
from importlib import import_module
from typing import Any

import click

from bullscows.cli.output import escape_what_cannot_be_printed

# The module in this package that holds each command.
_MODULES = {
    "arena": "ais",
    "check": "logs",
    "ladder": "maintenance",
    "measure": "ais",
    "prune": "pruning",
    "search": "maintenance",
    "serve": "serving",
}


class _Commands(UserDict[str, Any]):
    """The commands by name. Until one is asked for, only its module's name is kept."""

    def __getitem__(self, name: str) -> Any:
        if isinstance(module := self.data[name], str):
            self.data[name] = getattr(import_module(f"bullscows.cli.{module}"), name)
        return self.data[name]


_COMMANDS = _Commands(_MODULES)


@click.group(commands=_COMMANDS, invoke_without_command=True)
@click.version_option(package_name="bullscows", message="bullscows %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Bulls & Cows. With no command, serves the game."""
    escape_what_cannot_be_printed()
    if context.invoked_subcommand is None:
        context.invoke(_COMMANDS["serve"])
