"""Punto banco, dealt and settled as a casino does it.

The public names are those in `__all__`. Everything in the subpackages is private.
"""

from baccarat.game.cards import Card, parse_cards
from baccarat.game.coup import Coup, Hand
from baccarat.game.errors import BaccaratError, IllegalActionError, MalformedInputError
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement
from baccarat.game.shoe import Shoe
from baccarat.library import (
    batch_edges,
    build_roads,
    deal,
    effects_of_removal,
    explain,
    new_shoe,
    price,
    settle,
)
from baccarat.odds.counting import Removal
from baccarat.odds.prices import BetOdds, LineOdds, Odds
from baccarat.roads.layout import Cell, Roads
from baccarat.roads.results import Result
from baccarat.roads.svg import roads_svg

__all__ = [
    "BaccaratError",
    "Bet",
    "BetOdds",
    "Card",
    "Cell",
    "Coup",
    "Hand",
    "IllegalActionError",
    "LineOdds",
    "MalformedInputError",
    "Odds",
    "Removal",
    "Result",
    "Roads",
    "RuleSet",
    "Settlement",
    "Shoe",
    "batch_edges",
    "build_roads",
    "deal",
    "effects_of_removal",
    "explain",
    "load_rules",
    "new_shoe",
    "parse_cards",
    "price",
    "roads_svg",
    "settle",
]
