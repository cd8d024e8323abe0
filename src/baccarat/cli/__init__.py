"""The command line. It turns arguments into calls and results into output."""

import sys
from importlib import import_module
from typing import Any

import click

from baccarat.cli.output import INTERRUPTED, controls_made_visible, exit_with, tolerate_any_encoding
from baccarat.common.errors import BaccaratError

COMMANDS = (
    "serve backup play train deal rules bets roads odds simulate count audit convert verify".split()
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in our order, not the alphabet's

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # Click would exit with 1, which means that faults were found
            sys.exit(INTERRUPTED)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(
    package_name="baccarat", message="baccarat %(version)s", help="Print the version."
)
@click.pass_context
def _baccarat(context: click.Context) -> None:
    """Punto banco, dealt and settled as a casino does it. Play money only.

    \b
    Example:
      baccarat play --rules ez
    """
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    tolerate_any_encoding()
    # Each command is a function in a module of its name. Loading just the one asked for is quicker.
    for name in [name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS:
        _baccarat.add_command(getattr(import_module(f"baccarat.cli.{name}"), name))
    with controls_made_visible():
        try:
            _baccarat(prog_name="baccarat")
        except BaccaratError as error:
            exit_with(error)
