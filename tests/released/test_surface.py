"""A program written against a release keeps working, and a seed keeps its figures."""

import re

import pytest
from released import figures, surface
from released.compare import lost
from released.folders import ADDITIONS, read_json, read_lines


@pytest.fixture(scope="module")
def facts(tmp_path_factory):
    return surface.collect(tmp_path_factory.mktemp("surface"))


def relaxed(released, facts):
    """Requiring less than a release did breaks no program."""
    subject, requires, names = released.partition(" requires (")
    now = (
        fact.removeprefix(subject + requires)
        for fact in facts
        if fact.startswith(subject + requires)
    )
    return requires and any(
        set(re.findall(r"\w+", each)) <= set(re.findall(r"\w+", names)) for each in now
    )


def test_nothing_released_is_gone(release, facts):
    gone = sorted(
        fact for fact in read_lines(release / "surface.txt") - facts if not relaxed(fact, facts)
    )
    assert not gone, "\n".join(["Released, so it must be put back:", *gone])


def test_additions_are_recorded(facts):
    added, recorded = facts - surface.frozen(), read_lines(ADDITIONS)
    changes = [f"{'+' if fact in added else '-'} {fact}" for fact in sorted(added ^ recorded)]
    assert not changes, "\n".join(["If this is meant, run: python tests/released add", *changes])


def test_every_route_and_page_is_called(facts):
    offered = {fact.removeprefix("route ") for fact in facts if fact.startswith("route ")}
    called = {found[1] for fact in facts if (found := re.match(r"response (.*) 2\d\d is ", fact))}
    assert called == offered | {"GET /t/{token}"}, "Call each route in surface_web.py."


def test_a_seed_keeps_its_shoes_and_figures(release, tmp_path):
    assert lost(read_json(release / "figures.json"), figures.collect(tmp_path)) == []
