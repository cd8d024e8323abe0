"""`baccarat serve`: the game in a browser."""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option("--host", metavar="H", help="0.0.0.0 lets in others on your network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option("--port", metavar="P", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    public_url: Annotated[
        str | None,
        typer.Option("--public-url", metavar="U", help="The address that friends use, if proxied."),
    ] = None,
    db: Annotated[
        Path | None,
        typer.Option("--db", metavar="FILE", help="The database. In your data folder by default."),
    ] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option("--rules", metavar="RULES", help="A rule file to offer. May be repeated."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open one.")] = False,
) -> None:
    """Play in a browser, alone or with friends.

    \b
    Example:
      baccarat serve --host 0.0.0.0 --rules examples/harbour.toml
    """
    from baccarat.web.server import run

    run(host, port, public_url, db, rules or [], open_browser=not no_browser)
