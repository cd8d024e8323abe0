"""The tableau: who draws a third card. The rule files hold the numbers."""

from dataclasses import dataclass

NATURAL = 8
"""A two-card total of this or more ends the coup."""


@dataclass(frozen=True, slots=True)
class Tableau:
    """The drawing rules for a coup in which neither hand is a natural."""

    player_draws_on: frozenset[int]
    banker_draws_on: frozenset[int]
    """Banker's totals that draw when Player has stood."""
    banker_draws_against: tuple[frozenset[int], ...]
    """By Banker's total, the values of Player's third card that make Banker draw."""

    def __hash__(self) -> int:
        return hash(self.banker_draws_against[4])  # quick, since a tableau keys many caches

    def player_draws(self, total: int) -> bool:
        return total in self.player_draws_on

    def banker_draws(self, total: int, player_third: int | None) -> bool:
        """`player_third` is the value of Player's third card, or None if Player stood."""
        if player_third is None:
            return total in self.banker_draws_on
        return player_third in self.banker_draws_against[total]
