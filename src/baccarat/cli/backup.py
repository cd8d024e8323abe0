"""`baccarat backup`: copy the server's database."""

import os
from pathlib import Path

import click

from baccarat.cli.options import json_option
from baccarat.cli.output import print_json
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say


@click.command()
@click.argument("out")
@click.option(
    "--db",
    type=Path,
    multiple=True,
    metavar="FILE",
    help="The database. In your data folder by default.",
)
@json_option
def backup(out: str, db: tuple[Path, ...], as_json: bool) -> None:
    """Copy the server's database, even while it is serving.

    OUT is a new file that only you can read, since it holds the seeds of shoes in play.

    \b
    Example:
      baccarat backup friday.db
    """
    from baccarat.views.backups import backup_json
    from baccarat.web.backup import back_up
    from baccarat.web.database import usual_path
    from baccarat.web.signals import on_stop

    if len(db) > 1:
        raise MalformedInputError(
            say("one-database", "A backup is of one database. Give --db once.")
        )
    if not os.path.basename(out):  # noqa: PTH119 - a Path would drop the slash
        fault = say("backup-to-folder", "{path} names a folder. Add a name for the file.")
        raise MalformedInputError(fault.fill(path=out))
    database, copy = (db[0] if db else usual_path()).expanduser(), Path(out).expanduser()
    with on_stop(_interrupt):
        size = back_up(database, copy)
    if as_json:
        print_json(backup_json(database, copy, size))
    else:
        done = say("backed-up", "Copied {path} to {out} ({size} bytes).")
        print(done.fill(path=database, out=copy, size=size))


def _interrupt() -> None:
    raise KeyboardInterrupt
