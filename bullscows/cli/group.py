"""Puts the commands under one name. Each is loaded only when it is asked for."""

from importlib import import_module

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


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*_MODULES, *self.commands})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in _MODULES else super().get_command(ctx, cmd_name)


def _load(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"bullscows.cli.{_MODULES[name]}"), name)
    return command


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="bullscows", message="bullscows %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Bulls & Cows. With no command, serves the game."""
    escape_what_cannot_be_printed()
    if context.invoked_subcommand is None:
        context.invoke(_load("serve"))
