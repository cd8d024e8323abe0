import subprocess
import sys

import pytest

from baccarat.app.lesson import teach_roads


@pytest.mark.parametrize(
    ("results", "bead", "circle"),
    [
        ("B", "top left", "first streak"),
        ("T", "top left", "no circle yet"),
        ("TP", "next cell down", "first streak"),
        ("BB", "next cell down", "below the last"),
        ("BBT", "next cell down", "green slash"),
        ("BTP", "next cell down", "new streak"),
        ("BBBBBBB", "full after 6", "dragon tail"),
        ("BBBBBBBPPPPPP", "full after 6", "dragon tail"),  # the first tail is in its way
    ],
)
def test_the_latest_result_is_explained_on_each_road(results, bead, circle):
    latest = teach_roads(results)["latest"]
    assert (bead in latest["bead_plate"], circle in latest["big_road"]) == (True, True)


def test_a_derived_road_is_explained_only_when_it_is_marked():
    def derived(results):
        return list(teach_roads(results)["latest"])[2:]

    assert teach_roads("")["latest"] == {}
    assert derived("BP") == derived("BPPT") == []
    assert derived("BPP") == ["big_eye_boy"]
    assert derived("BPBPP") == ["big_eye_boy", "small_road", "cockroach_pig"]


def test_the_lesson_and_the_drills_need_no_numpy():
    program = """
import sys; sys.modules.update(numpy=None)
from baccarat.api import teaching
from baccarat.app import drills, lesson
from baccarat.app.menu import Menu
menu = Menu([])
lesson.give_lesson(rules := menu.find("standard"))
teaching.roads(teaching.ResultsSoFar(results="BBPT"))
for drill in drills.drills_on_offer(rules)["drills"]:
    teaching.pose(teaching.Asking(drill=drill), menu)
teaching.mark(teaching.Answer(cell="audition", seed=1, step=1, answer="a"), menu)
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
