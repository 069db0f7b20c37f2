"""Puts the commands under one name."""

import click

from bullscows.cli.ais import arena, measure
from bullscows.cli.hosting import prune, serve
from bullscows.cli.logs import check
from bullscows.cli.maintenance import ladder, search
from bullscows.cli.output import escape_what_cannot_be_printed


@click.group(
    invoke_without_command=True, commands=[serve, prune, check, arena, measure, ladder, search]
)
@click.version_option(package_name="bullscows", message="bullscows %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Bulls & Cows. With no command, serves the game."""
    escape_what_cannot_be_printed()
    if context.invoked_subcommand is None:
        context.invoke(serve)
