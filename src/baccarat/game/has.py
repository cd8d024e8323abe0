"""A line's test on the cards themselves: their ranks, suits and colours."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from baccarat.game.cards import Card, color_of, could_be
from baccarat.game.facts import Facts

PLACES: dict[str, tuple[int, ...]] = {
    "player": (0, 1, 2),
    "banker": (3, 4, 5),
    "player-opening": (0, 1),
    "banker-opening": (3, 4),
    "player-third": (2,),
    "banker-third": (5,),
    "thirds": (2, 5),
    "opening": (0, 1, 3, 4),
    "all": (0, 1, 2, 3, 4, 5),
}
"""What `in` may name. Player's three cards are places 0 to 2, and Banker's 3 to 5."""

Count = int | Literal["all"]


@dataclass(frozen=True, slots=True)
class Has:
    """Under the rule file's names, but `where` is its `in`. An empty set is not asked."""

    where: str
    rank: frozenset[str] = frozenset()
    suit: frozenset[str] = frozenset()
    color: frozenset[str] = frozenset()
    same: str | None = None
    count: frozenset[Count] = frozenset()

    @property
    def places(self) -> tuple[int, ...]:
        return PLACES[self.where]

    def group(self, card: Card) -> str:
        """The group in which a whole card is counted, or nothing if it is not counted."""
        traits = {"rank": card.rank, "suit": card.suit or "", "color": color_of(card.suit or "")}
        if any(getattr(self, key) and its not in getattr(self, key) for key, its in traits.items()):
            return ""
        return traits[self.same] if self.same else "counted"

    def accepts(self, counted: int, dealt: int) -> bool:
        """`counted` is the size of the largest group, among `dealt` cards in these places."""
        if not self.count:
            return counted > 0
        return counted in self.count or ("all" in self.count and 0 < counted == dealt)

    def holds_for(self, cards: Sequence[Card]) -> bool | None:
        """For the cards in its places. None if that turns on a rank or suit that was not noted."""
        sizes = _largest_group([_groups(self, card) for card in cards])
        return agreed(self.accepts(size, len(cards)) for size in sizes)

    def holds(self, facts: Facts) -> bool | None:
        if facts.hands:
            return self.holds_for(self.cards_of(facts))
        dealt = len(self._dealt(facts))
        return agreed(self.accepts(size, dealt) for size in range(dealt + 1))

    def cards_of(self, facts: Facts) -> list[Card]:
        return [facts.hands[hand][nth] for hand, nth in self._dealt(facts)]

    def _dealt(self, facts: Facts) -> list[tuple[int, int]]:
        sizes, places = (facts.player_cards, facts.banker_cards), self.places
        return [(place // 3, place % 3) for place in places if place % 3 < sizes[place // 3]]


def agreed(answers: Iterable[bool]) -> bool | None:
    """Yes or no, if every possibility gives the same answer."""
    found = set(answers)
    return found.pop() if len(found) == 1 else None


@lru_cache(maxsize=4096)
def _groups(has: Has, card: Card) -> tuple[str, ...]:
    return tuple(sorted(set(map(has.group, could_be(card)))))


def _largest_group(choices: list[tuple[str, ...]]) -> range:
    """The sizes that it may have, if each card falls in any one of its choices of group."""
    least, most = defaultdict[str, int](int), defaultdict[str, int](int)
    # Cards that are sure to be counted, but not where, all have the same choices. So spreading them
    # evenly, after those that have no choice, gives the least.
    for groups in sorted(choices, key=len):
        if "" not in groups:
            least[min(groups, key=least.__getitem__)] += 1
        for group in filter(None, groups):
            most[group] += 1
    return range(max(least.values(), default=0), max(most.values(), default=0) + 1)
