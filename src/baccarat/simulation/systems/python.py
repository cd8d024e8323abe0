"""Systems written in Python: what they extend, and what they see."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property

from baccarat.game.cards import ANY_TEN, RANKS, SUITS, Card
from baccarat.game.coup import Coup
from baccarat.game.money import Amount
from baccarat.game.rules import RuleSet
from baccarat.roads.layout import Roads
from baccarat.roads.results import Result


class View:
    """What a system can see before a coup."""

    def __init__(
        self,
        rules: RuleSet,
        coups: tuple[Coup | Result, ...],
        results: str,
        balance: Decimal,
        unit: Decimal,
        burn_card: Card | None = None,
    ) -> None:
        self.rules, self.balance, self.unit = rules, balance, unit
        self.coups = coups
        """This shoe's so far. A recorded coup without cards is a `Result`."""
        self.results = results
        """The same as letters, such as "BBPT"."""
        self._turned_up = (burn_card,) if burn_card else ()

    @cached_property
    def roads(self) -> Roads:
        return Roads(self.results, self.coups)

    @cached_property
    def seen(self) -> tuple[Card, ...]:
        """This shoe's cards so far: the one turned up for the burn, and then each coup's."""
        dealt = (card for coup in self.coups if isinstance(coup, Coup) for card in coup.cards)
        return (*self._turned_up, *dealt)

    @cached_property
    def left(self) -> Mapping[str, int]:
        """How many of each rank, "A" to "K", have not been seen. Burned cards are among them."""
        seen = Counter(card.rank for card in self.seen)
        left = {rank: self.rules.decks * len(SUITS) - seen[rank] for rank in RANKS}
        for _ in range(seen[ANY_TEN]):  # a record that notes only values does not say which
            left[max("TJQK", key=left.__getitem__)] -= 1
        return left


class System:
    """A way of betting. Each session has a new one, or a copy of the one that was given."""

    def bet(self, view: View) -> Mapping[str, Amount] | None:
        """Stakes by bet, such as {"banker": view.unit}; or None, to sit this coup out."""
        raise NotImplementedError("A system needs a method bet(self, view).")

    def settled(self, net: Decimal) -> None:
        """Told the profit or loss of each coup that it bet on."""
