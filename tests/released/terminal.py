"""Running the command in this process, where there is no pytest to lend its fixtures."""

import io
import json
from contextlib import redirect_stdout
from unittest.mock import patch

from baccarat.cli import main


def run(*arguments, typed="", status=0):
    stdin, stdout = (io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (typed.encode(), b""))
    argv = ["baccarat", *map(str, arguments)]
    with patch("sys.argv", argv), patch("sys.stdin", stdin), redirect_stdout(stdout):
        try:
            main()
        except SystemExit as stop:
            ended = stop.code
    assert ended == status, argv
    stdout.seek(0)
    return stdout.read()


def run_json(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options))
