"""Compiling the kernels that the lab needs, before they are wanted."""

from baccarat.common.kernel_cache import mark_warm
from baccarat.game.rulefile import load_rules
from baccarat.simulation.counting.deriving import load_kernels
from baccarat.simulation.counting.question import make_question
from baccarat.simulation.job import make_job
from baccarat.simulation.pieces import do_piece


def warm() -> None:
    """Any job has the same types, so an empty one of each kind compiles them for all."""
    rules = load_rules()
    do_piece(make_job(rules, 0, systems=["flat"]), 0, 0)
    load_kernels(make_question(rules, "banker"))
    mark_warm()
