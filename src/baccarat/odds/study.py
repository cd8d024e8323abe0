"""All that was asked about one rule set and shoe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from baccarat.game.cards import Card
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.odds.composition import Composition, what_is_left
from baccarat.odds.counting import Removal
from baccarat.odds.prices import Odds


@dataclass(frozen=True, slots=True)
class Study:
    rules: RuleSet
    seen: int
    left: Composition
    odds: Odds
    """Of the bets that were asked about."""
    removals: Mapping[str, Removal] | None
    tags: tuple[Fraction, ...] | None

    @property
    def cheapest(self) -> str | None:
        """Of all the rule set's bets. Those not asked about are priced now, which may be slow."""
        from baccarat.odds.exact import price_bet

        bets = {
            bet.name: self.odds.bets.get(bet.name) or price_bet(bet, self.rules.tableau, self.left)
            for bet in self.rules.bets
        }
        return replace(self.odds, bets=bets).cheapest

    def label(self, bet: str) -> str:
        return next(label_of(each) for each in self.rules.bets if each.name == bet)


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
    odds, removals = price_bets(rules, bets, decks, left), None
    if removal or tags:
        priced = (bet for bet in bets if not odds.bets[bet.name].reason)
        removals = {bet.name: removal_effects(bet, rules.tableau, left) for bet in priced}
    return Study(rules, len(seen), left, odds, removals, tags)
