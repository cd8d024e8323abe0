"""Punto banco, dealt and settled as a casino does it.

    import baccarat

    coup = baccarat.deal("3s Kh 2d 6c 8c")
    coup.settle("banker", 100).net           # Decimal('95.00')
    coups = list(baccarat.new_shoe("ez", seed=7).coups())
    print(baccarat.roads_text(baccarat.build_roads(coups)))
    baccarat.price().bets["tie"].house_edge  # exact, as a Fraction

`new_table` seats players, `read_record` and `audit` take recorded shoes, and `simulate` tests bets
and systems. Wherever a function takes `rules`, give "standard", "ez", "no-commission", a rule
file's path, a mapping such as {"decks": 6}, or what `load_rules` returns. Bad input raises a
`BaccaratError`, whose `id` says which.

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
    from baccarat.library.odds import (
        batch_edges,
        effects_of_removal,
        payout_for_edge,
        price,
        price_catalogue,
    )
    from baccarat.library.records import audit, read_record, verify_shoe, write_record
    from baccarat.library.reporting import Report, report
    from baccarat.library.simulating import derive_count, replay, simulate, simulated_shoes
    from baccarat.library.table import Table, new_table, restore_table
    from baccarat.library.table_results import Dealt, Seat
    from baccarat.odds.counting import Removal
    from baccarat.odds.prices import BetOdds, LineOdds, Odds
    from baccarat.odds.target import Target
    from baccarat.records.audit import Audit, Fault
    from baccarat.records.luck import Luck, Share
    from baccarat.roads.svg import roads_svg
    from baccarat.roads.terminal import roads_text
    from baccarat.simulation.results import (
        BetFigures,
        CountRow,
        DerivedCount,
        DerivedRow,
        MainBetCost,
        PerfectPlay,
        RunningCountRow,
        Simulation,
        SystemFigures,
        TraceRow,
    )
    from baccarat.simulation.systems.python import System, View
    from baccarat.simulation.terms import Session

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
    "Dealt",
    "DerivedCount",
    "DerivedRow",
    "Fault",
    "Hand",
    "IllegalActionError",
    "LineOdds",
    "Luck",
    "MainBetCost",
    "MalformedInputError",
    "Odds",
    "PerfectPlay",
    "RecordedBet",
    "RecordedCoup",
    "RecordedShoe",
    "Removal",
    "Report",
    "Result",
    "Roads",
    "RuleSet",
    "Rules",
    "RulesWarning",
    "RunningCountRow",
    "Seat",
    "Session",
    "Settlement",
    "Share",
    "Shoe",
    "Simulation",
    "System",
    "SystemFigures",
    "Table",
    "Target",
    "TraceRow",
    "View",
    "Winner",
    "audit",
    "batch_edges",
    "build_roads",
    "deal",
    "derive_count",
    "effects_of_removal",
    "explain",
    "load_rules",
    "new_shoe",
    "new_table",
    "parse_cards",
    "payout_for_edge",
    "price",
    "price_catalogue",
    "read_record",
    "replay",
    "report",
    "restore_table",
    "roads_svg",
    "roads_text",
    "settle",
    "simulate",
    "simulated_shoes",
    "verify_shoe",
    "write_record",
]

if not TYPE_CHECKING:
    _LATER = {
        "library.odds": (
            "batch_edges",
            "effects_of_removal",
            "payout_for_edge",
            "price",
            "price_catalogue",
        ),
        "library.records": ("audit", "read_record", "verify_shoe", "write_record"),
        "library.reporting": ("Report", "report"),
        "library.simulating": ("derive_count", "replay", "simulate", "simulated_shoes"),
        "library.table": ("Table", "new_table", "restore_table"),
        "library.table_results": ("Dealt", "Seat"),
        "odds.counting": ("Removal",),
        "odds.prices": ("BetOdds", "LineOdds", "Odds"),
        "odds.target": ("Target",),
        "records.audit": ("Audit", "Fault"),
        "records.luck": ("Luck", "Share"),
        "roads.svg": ("roads_svg",),
        "roads.terminal": ("roads_text",),
        "simulation.results": (
            "BetFigures",
            "CountRow",
            "DerivedCount",
            "DerivedRow",
            "MainBetCost",
            "RunningCountRow",
            "TraceRow",
            "PerfectPlay",
            "Simulation",
            "SystemFigures",
        ),
        "simulation.terms": ("Session",),
        "simulation.systems.python": ("System", "View"),
    }

    def __getattr__(name: str) -> object:
        """These load on first use, so that dealing a coup starts quickly."""
        for module, names in _LATER.items():
            if name in names:
                globals()[name] = getattr(import_module(f"baccarat.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'baccarat' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
