"""`baccarat serve`: the game in a browser."""

import os
from pathlib import Path

import click

from baccarat.cli.options import add_option


@click.command()
@click.option(
    "--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets in others on your network."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="P",
    help="0 takes any free port.",
)
@click.option("--public-url", metavar="U", help="The address that friends use, if proxied.")
@click.option(
    "--proxy",
    multiple=True,
    metavar="A",
    help="The address of a proxy whose X-Forwarded-For is believed. May be repeated. "
    "With --public-url, this computer by default.",
)
@click.option(
    "--db", type=Path, metavar="FILE", help="The database. In your data folder by default."
)
@click.option(
    "--rules", multiple=True, metavar="RULES", help="A rule file to offer. May be repeated."
)
@add_option
@click.option("--no-browser", is_flag=True, help="Do not open one.")
def serve(
    host: str,
    port: int,
    public_url: str | None,
    proxy: tuple[str, ...],
    db: Path | None,
    rules: tuple[str, ...],
    add: tuple[str, ...],
    no_browser: bool,
) -> None:
    """Play in a browser, alone or with friends.

    --add puts its bets on every rule set that the server offers. A score card has its own.

    \b
    Example:
      baccarat serve --host 0.0.0.0 --rules examples/harbour.toml
    """
    from baccarat.web.signals import on_stop

    with on_stop(lambda: os._exit(0)):  # until the server takes over, nothing is open
        from baccarat.web.server import run

        run(host, port, public_url, db, rules, open_browser=not no_browser, proxies=proxy, add=add)
