"""Puts the commands under one name.

A command imports Flask, SQLAlchemy, Beautiful Soup or NumPy only when it runs, so that the others
start quickly.
"""

import click

from bullscows.cli.ais import arena, measure
from bullscows.cli.errors import exiting_on_signals
from bullscows.cli.logs import check
from bullscows.cli.maintenance import ladder, search
from bullscows.cli.output import escape_what_cannot_be_printed
from bullscows.cli.pruning import prune
from bullscows.cli.serving import serve


@click.group(
    commands=[arena, check, ladder, measure, prune, search, serve], invoke_without_command=True
)
@click.version_option(package_name="bullscows", message="bullscows %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Bulls & Cows. With no command, serves the game."""
    escape_what_cannot_be_printed()
    context.with_resource(exiting_on_signals())
    if context.invoked_subcommand is None:
        context.invoke(serve)
