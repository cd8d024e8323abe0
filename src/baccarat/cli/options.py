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
DecksOption = Annotated[
    int | None, typer.Option("--decks", metavar="N", help="1 to 12. The rule set's by default.")
]
CountOption = Annotated[
    str | None,
    typer.Option("--count", metavar="TAGS", help="10 tags, ace to ten, or 13, ace to king."),
]
