"""The command line. It turns arguments into calls and results into output."""

import sys
from importlib import import_module

import typer
from typer.core import TyperArgument, TyperCommand

from baccarat.cli.output import BAD_INPUT, tolerate_any_encoding
from baccarat.common.errors import BaccaratError

COMMANDS = "serve play train deal rules roads odds simulate audit convert verify".split()


class _Command(TyperCommand):
    """Shows arguments as their metavars are written. Typer would add Python's type names."""

    def collect_usage_pieces(self, ctx: object) -> list[str]:
        arguments = [param for param in self.params if isinstance(param, TyperArgument)]
        return ["[OPTIONS]", *(str(argument.metavar) for argument in arguments)]


def _about(
    context: typer.Context,
    version: bool = typer.Option(False, "--version", help="Print the version."),
) -> None:
    """Punto banco, dealt and settled as a casino does it. Play money only.

    \b
    Example:
      baccarat play --rules ez
    """
    if version:
        from importlib.metadata import version as version_of

        print(f"baccarat {version_of('baccarat')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    tolerate_any_encoding()
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_about)
    # Each command is a function in a module of its name. Loading just the one asked for is quicker.
    for name in [name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS:
        app.command(cls=_Command)(getattr(import_module(f"baccarat.cli.{name}"), name))
    try:
        app(prog_name="baccarat")
    except BaccaratError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
