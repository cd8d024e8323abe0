import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat import MalformedInputError, build_roads, deal, roads_svg
from baccarat.roads.terminal import draw_road, plain

DERIVED = ("big_eye_boy", "small_road", "cockroach_pig")


def marks(road):
    return {(cell.column, cell.row): cell.color for cell in road}


def drawn(grid, letters):
    return {
        (column, row): letters[letter]
        for row, text in enumerate(grid)
        for column, letter in enumerate(text)
        if letter != "."
    }


def colors(road):
    return "".join(cell.color[0] for cell in road)


@pytest.mark.parametrize("name", ["casino-boards.json", "big-road-tails.json"])
def test_published_boards(shared_data, name):
    boards = json.loads(shared_data(name).read_text("utf-8"))
    assert boards
    for board in boards:
        roads = build_roads(board.pop("results"))
        for road, grid in board.items():
            letters = {"B": "red", "P": "blue"} if road == "big_road" else {"R": "red", "B": "blue"}
            assert marks(getattr(roads, road)) == drawn(grid, letters)


def test_the_worked_example():
    roads = build_roads("B B B P P T B P")
    assert marks(roads.big_road) == drawn(["BPBP", "BP", "B"], {"B": "red", "P": "blue"})
    assert [(c.column, c.row) for c in roads.big_road if c.ties] == [(1, 1)]
    assert [(c.column, c.row) for c in roads.bead_plate][5:] == [(0, 5), (1, 0), (1, 1)]
    # Streaks of 3, 2, 1 and 1, marked on paper by the rules in docs/roads.md.
    assert [colors(getattr(roads, name)) for name in DERIVED] == ["rbb", "b", ""]
    assert roads.ask.banker == ("red", "blue", "blue")
    assert roads.ask.player == ("blue", "red", "red")


def test_a_dragon_tail_turns_at_the_bottom_and_at_another_tail():
    grid = ["BP...", "BP...", "BP...", "BP...", "BPPP.", "BBB.."]
    road = build_roads("B" * 8 + "P" * 7).big_road
    assert marks(road) == drawn(grid, {"B": "red", "P": "blue"})


def test_ties_that_open_a_shoe():
    (cell,) = build_roads("T T(p)").big_road
    assert (cell.color, cell.ties, cell.player_pair) == ("green", 2, True)
    (cell,) = build_roads("T T(p) B T(b)").big_road
    assert (cell.color, cell.ties, cell.player_pair, cell.banker_pair) == ("red", 3, True, True)


def test_a_coup_brings_its_pairs_natural_and_total():
    (bead,) = build_roads([deal("4s Kh 4d 7c")]).bead_plate
    assert (bead.color, bead.player_pair, bead.natural, bead.total) == ("blue", True, True, 8)
    assert build_roads("p(pn8)").bead_plate == (bead,)


@given(st.text("BPT", max_size=90), st.sampled_from(["banker", "player"]))
def test_the_ask_road_is_what_would_be_marked(results, side):
    before, after = build_roads(results), build_roads(results + side)
    for name, asked in zip(DERIVED, getattr(before.ask, side), strict=True):
        old, new = getattr(before, name), getattr(after, name)
        assert new[: len(old)] == old
        assert [cell.color for cell in new[len(old) :]] == ([asked] if asked else [])
    assert len(marks(after.big_road)) == len(results.replace("T", "")) + 1


@pytest.mark.parametrize("typed", ["BBPT", "b b p t", "b,b,p,t", "Banker banker player tie"])
def test_results_read_as_typed(typed):
    assert build_roads(typed).results == "BBPT"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("BBX", "'X', character 3"), ("B(x)", "In brackets"), ("B(n5)", "natural is 8 or 9")],
)
def test_a_bad_result_is_named(typed, cause):
    with pytest.raises(MalformedInputError, match=cause):
        build_roads(typed)


def test_a_road_too_wide_shows_its_newest_columns():
    title, *rows = draw_road(build_roads("BP" * 20 + "BBB"), "big_road", 12, unicode=False)
    assert plain(title) == "Big Road <37 more"
    assert [plain(row).split() for row in rows[:2]] == [list("PBPB"), list("---B")]


def test_the_svg_has_a_ring_for_each_big_road_and_big_eye_mark():
    picture = ElementTree.fromstring(roads_svg(build_roads("BBBPPTBP")))
    rings = [ring.get("stroke-width") for ring in picture.iterfind(".//{*}circle[@fill='none']")]
    assert (rings.count("3"), rings.count("5")) == (7, 3 + 2)  # the ask road has two
