import subprocess
import sys
from collections import Counter

import pytest
from support import banker_draws

import baccarat
from baccarat.app.lesson import follow_chances, teach_roads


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


def chances(cards, rules="standard"):
    return follow_chances(baccarat.load_rules(rules), cards)["steps"]


def test_the_chances_start_as_published_and_end_certain():
    steps = chances("3s Kh 2d 6c 7c 5d 9h")
    published = {"banker": 0.458597, "player": 0.446247, "tie": 0.095156}
    assert steps[0]["chances"] == pytest.approx(published, abs=5e-7)
    assert [step["side"] for step in steps] == [None, *["player", "banker"] * 3]
    assert steps[-1]["chances"] == {"banker": 0, "player": 1, "tie": 0}


def test_the_chances_after_four_cards_are_those_of_the_two_to_come():
    left = Counter({0: 16} | dict.fromkeys(range(1, 10), 4)) - Counter([3, 0, 2, 4])
    ways = Counter()
    for third, copies in left.items():
        for last, others in (left - Counter([third])).items():
            player, banker = (5 + third) % 10, (4 + last * banker_draws(4, third)) % 10
            winner = "tie" if player == banker else "player" if player > banker else "banker"
            ways[winner] += copies * others / (48 * 47)
    assert chances("3s Ks 2s 4s", {"decks": 1})[-1]["chances"] == pytest.approx(dict(ways))


def test_banker_may_take_the_fifth_card_and_a_random_suit_may_repeat():
    assert chances("3s Ks 3s 2s 9h", {"decks": 1})[-1]["side"] == "banker"
