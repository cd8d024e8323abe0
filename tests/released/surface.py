"""Everything that a program can rely on, a fact to a line."""

from released import surface_cli, surface_library, surface_web
from released.folders import RELEASES, read_lines


def collect(scratch):
    return {*surface_library.facts(), *surface_cli.facts(scratch), *surface_web.facts(scratch)}


def frozen():
    return set().union(*(read_lines(folder / "surface.txt") for folder in RELEASES))
