"""Options that several commands share."""

from typing import Annotated

import typer

RULES_HELP = "standard, ez, no-commission, or a rule file."

RulesOption = Annotated[str, typer.Option("--rules", metavar="RULES", help=RULES_HELP)]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="Deal the same cards again. Random by default."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
