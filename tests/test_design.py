"""The shape of the code: a light core, and one meaning to a name."""

import ast
import subprocess
import sys
from collections import defaultdict

import pytest
from support import ROOT

SOURCE = ROOT / "src" / "baccarat"
BARRED = "import sys; sys.modules.update(numpy=None, pydantic=None, pydantic_core=None); "
COMMAND = "from baccarat.cli import main; sys.argv[1:] = {!r}.split(); main()"
LIGHT = {
    "library": "c = baccarat.deal('K 4 5 4', 'ez'); c.settle('b', 1).to_dict(); c._repr_html_(); "
    "baccarat.roads_text(baccarat.build_roads(baccarat.new_shoe().coups()))",
    "table": "from baccarat.app import tables; from baccarat.views.rules import rules_json; "
    "t = tables.open_table(baccarat.load_rules(), 'big', None); rules_json(t.rules); "
    "tables.obey(t, {'type': 'sit'}, 'a', 'a')",
    "public table": "t = baccarat.new_table('ez', seats=14).sit('a').bet('a', 'b', 5); "
    "t.deal()[1].new_shoe().leave('a')[1].to_dict()",
    "deal": COMMAND.format("deal --bet banker=10 --json"),
    "roads": COMMAND.format("roads BBP8T"),
    "play": COMMAND.format("play --rules no-commission --save shoe.txt"),
    "train": COMMAND.format("train --progress training.json"),
}


@pytest.mark.parametrize("name", LIGHT)
def test_the_core_runs_without_numpy_and_pydantic(name, tmp_path):
    command = [sys.executable, "-c", f"{BARRED}import baccarat; {LIGHT[name]}"]
    typed = "b 10\nwatch 99\nroads\npays\n" if name == "play" else "1\nd\nw\nr\n" * 5
    run = subprocess.run(command, input=typed.encode(), capture_output=True, cwd=tmp_path)
    assert (run.returncode, run.stderr) == (0, b"")


def test_the_roads_of_a_typed_record_need_neither():
    command = [sys.executable, "-c", BARRED + COMMAND.format("roads - --json")]
    run = subprocess.run(command, input=b"BBPT\n", capture_output=True)
    assert b'"results": "BBPT"' in run.stdout, run.stderr


def test_the_games_words_each_name_one_thing():
    places = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            for target in getattr(node, "targets", [node]):
                places[getattr(target, "name", getattr(target, "id", ""))].append(path.name)
    names = "Session", "View", "Hand", "Outcome", "Coup", "Shoe", "Result", "Table", "Seat"
    assert {name: places[name] for name in names if len(places[name]) != 1} == {}
