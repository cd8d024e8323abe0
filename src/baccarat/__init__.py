"""Punto banco, dealt and settled as a casino does it.

The public names are those in `__all__`. Everything in the subpackages is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from baccarat.common.errors import (
    BaccaratError,
    IllegalActionError,
    MalformedInputError,
    RulesWarning,
)
from baccarat.game.cards import Card, parse_cards
from baccarat.game.coup import Coup, Hand, Winner
from baccarat.game.money import Amount
from baccarat.game.paytable import Bet
from baccarat.game.recorded import RecordedBet, RecordedCoup
from baccarat.game.rulefile import Rules, load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement
from baccarat.game.shoe import Shoe
from baccarat.library.playing import build_roads, deal, explain, new_shoe, settle
from baccarat.records.model import RecordedShoe
from baccarat.roads.layout import Ask, Cell, Roads
from baccarat.roads.results import Result

if TYPE_CHECKING:
    from baccarat.library.odds import batch_edges, effects_of_removal, price
    from baccarat.library.records import audit, read_record, verify_shoe, write_record
    from baccarat.library.simulating import replay, simulate, simulated_shoes
    from baccarat.odds.counting import Removal
    from baccarat.odds.prices import BetOdds, LineOdds, Odds
    from baccarat.records.audit import Audit, Fault
    from baccarat.records.luck import Luck, Share
    from baccarat.roads.svg import roads_svg
    from baccarat.roads.terminal import roads_text
    from baccarat.simulation.results import (
        BetFigures,
        CountRow,
        PerfectPlay,
        Simulation,
        SystemFigures,
    )
    from baccarat.simulation.session import Session
    from baccarat.simulation.systems import System, View

__all__ = [
    "Amount",
    "Ask",
    "Audit",
    "BaccaratError",
    "Bet",
    "BetFigures",
    "BetOdds",
    "Card",
    "Cell",
    "CountRow",
    "Coup",
    "Fault",
    "Hand",
    "IllegalActionError",
    "LineOdds",
    "Luck",
    "MalformedInputError",
    "Odds",
    "PerfectPlay",
    "RecordedBet",
    "RecordedCoup",
    "RecordedShoe",
    "Removal",
    "Result",
    "Roads",
    "RuleSet",
    "Rules",
    "RulesWarning",
    "Session",
    "Settlement",
    "Share",
    "Shoe",
    "Simulation",
    "System",
    "SystemFigures",
    "View",
    "Winner",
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
    "roads_text",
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
        "records.luck",
        "roads.terminal",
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
