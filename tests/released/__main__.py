"""Keeping the record of what has been released.

python tests/released add        List in additions.txt what has been added since the releases.
python tests/released pin NAME   Freeze the installed version in a new folder. Needs Chromium.

A release's folder is never written again, so neither command can excuse a removal.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from live import Server
from released import figures, files, surface, tables
from released.folders import ADDITIONS, HERE, write_json, write_lines


def pin(folder, scratch):
    from released import pages  # only this needs Playwright

    folder.mkdir()
    files.write(folder)
    with Server(scratch / "pinned.db", "--rules", folder / "rules" / "harbour.toml") as server:
        seated = tables.set_up(server)
        pages.use(server, folder)
        server.kill()
        tables.dump(server.database, folder)
        server.start()
        tables.write_shown(server, seated, folder)
    write_json(folder / "files.json", files.shown(folder, scratch))
    write_json(folder / "figures.json", figures.collect(scratch))
    write_lines(folder / "surface.txt", surface.collect(scratch))
    write_lines(ADDITIONS, [])


with TemporaryDirectory() as temporary:
    match sys.argv[1:]:
        case ["add"]:
            write_lines(ADDITIONS, surface.collect(Path(temporary)) - surface.frozen())
        case ["pin", name] if not (HERE / name).exists():
            pin(HERE / name, Path(temporary))
        case _:
            sys.exit(__doc__)
