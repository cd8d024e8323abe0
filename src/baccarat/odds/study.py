"""All that was asked about one rule set and shoe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from baccarat.game.cards import Card
from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.odds.composition import what_is_left
from baccarat.odds.counting import Removal
from baccarat.odds.prices import Odds


@dataclass(frozen=True, slots=True)
class Study:
    rules: RuleSet
    seen: int
    odds: Odds
    all_odds: Odds
    removals: Mapping[str, Removal] | None
    tags: tuple[Fraction, ...] | None

    @property
    def cheapest(self) -> str | None:
        """Of all the rule set's bets, whichever were asked about."""
        return self.all_odds.cheapest

    def label(self, bet: str) -> str:
        return self.all_odds.bets[bet].label


def study(
    rules: RuleSet,
    bets: Sequence[Bet],
    decks: int | None = None,
    seen: Sequence[Card] = (),
    removal: bool = False,
    tags: tuple[Fraction, ...] | None = None,
    player: Sequence[Card] = (),
    banker: Sequence[Card] = (),
) -> Study:
    from baccarat.odds.exact import price_bets  # these two load NumPy
    from baccarat.odds.removal import removal_effects

    decks = rules.decks if decks is None else decks
    left = what_is_left(decks, seen, player, banker)
    all_odds, removals = price_bets(rules, rules.bets, decks, left), None
    odds = replace(all_odds, bets={bet.name: all_odds.bets[bet.name] for bet in bets})
    if removal or tags:
        priced = (bet for bet in bets if not odds.bets[bet.name].reason)
        removals = {bet.name: removal_effects(bet, rules.tableau, left) for bet in priced}
    return Study(rules, len(seen), odds, all_odds, removals, tags)
