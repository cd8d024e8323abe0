"""Punto banco, dealt and settled as a casino does it.

The public names are those in `__all__`. Everything in the subpackages is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from baccarat.game.cards import Card, parse_cards
from baccarat.game.coup import Coup, Hand
from baccarat.game.errors import BaccaratError, IllegalActionError, MalformedInputError
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement
from baccarat.game.shoe import Shoe
from baccarat.library.playing import build_roads, deal, explain, new_shoe, settle
from baccarat.records.model import RecordedCoup, RecordedShoe
from baccarat.roads.layout import Cell, Roads
from baccarat.roads.results import Result

if TYPE_CHECKING:
    from baccarat.library.odds import batch_edges, effects_of_removal, price
    from baccarat.library.records import audit, read_record, verify_shoe, write_record
    from baccarat.library.simulating import replay, simulate, simulated_shoes
    from baccarat.odds.counting import Removal
    from baccarat.odds.prices import BetOdds, LineOdds, Odds
    from baccarat.records.audit import Audit, Fault
    from baccarat.roads.svg import roads_svg
    from baccarat.simulation.results import Simulation
    from baccarat.simulation.session import Session
    from baccarat.simulation.systems import System, View

__all__ = [
    "Audit",
    "BaccaratError",
    "Bet",
    "BetOdds",
    "Card",
    "Cell",
    "Coup",
    "Fault",
    "Hand",
    "IllegalActionError",
    "LineOdds",
    "MalformedInputError",
    "Odds",
    "RecordedCoup",
    "RecordedShoe",
    "Removal",
    "Result",
    "Roads",
    "RuleSet",
    "Session",
    "Settlement",
    "Shoe",
    "Simulation",
    "System",
    "View",
    "audit",
    "batch_edges",
    "build_roads",
    "deal",
    "effects_of_removal",
    "explain",
    "load_rules",
    "new_shoe",
    "parse_cards",
    "price",
    "read_record",
    "replay",
    "roads_svg",
    "settle",
    "simulate",
    "simulated_shoes",
    "verify_shoe",
    "write_record",
]

if not TYPE_CHECKING:
    _LATER = (
        "roads.svg",
        "library.odds",
        "library.records",
        "odds.counting",
        "odds.prices",
        "records.audit",
        "library.simulating",
        "simulation.results",
        "simulation.session",
        "simulation.systems",
    )

    def __getattr__(name: str) -> object:
        """Odds, audits and simulation load on first use, so that dealing a coup starts quickly."""
        for module in _LATER if name in __all__ else ():
            if name in (found := vars(import_module(f"baccarat.{module}"))):
                globals()[name] = found[name]
                return found[name]
        raise AttributeError(f"module 'baccarat' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
