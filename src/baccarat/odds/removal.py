"""Effects of removal: the exact odds again, with one card gone."""

from fractions import Fraction

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.cards import ANY_TEN, DECK, Card
from baccarat.game.coup import MOST_CARDS
from baccarat.game.paytable import Bet
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import Composition
from baccarat.odds.counting import Removal
from baccarat.odds.exact import expectation, missing_detail
from baccarat.odds.lines import lines_met


def removal_effects(bet: Bet, tableau: Tableau, composition: Composition) -> Removal:
    """Where suits matter, a rank's effect is the mean over its cards."""
    if reason := missing_detail(bet, tableau, composition):
        raise MalformedInputError(
            say("cannot-price", "{bet} cannot be priced.", bet=bet.label).then(reason)
        )
    if composition.size == MOST_CARDS:
        raise MalformedInputError(
            say(
                "removal-needs-cards",
                "Effects of removal need {least} cards or more left.",
                least=MOST_CARDS + 1,
            )
        )
    needs, before = lines_met(bet, tableau).needs, expectation(bet, tableau, composition)

    def kind(card: Card) -> object:
        return {"values": card.value, "ranks": card.rank, "suits": card}[needs]

    def rank(card: Card) -> str:
        return card.rank if card.value or composition.knows("ranks") else ANY_TEN

    changes: dict[object, Fraction] = {}
    ranks = list(map(rank, DECK))
    sums, copies = dict.fromkeys(ranks, Fraction()), dict.fromkeys(ranks, 0)
    for place, (card, count) in enumerate(zip(DECK, composition.counts, strict=True)):
        if not count:
            continue
        if kind(card) not in changes:
            changes[kind(card)] = expectation(bet, tableau, composition.without(place)) - before
        sums[rank(card)] += count * changes[kind(card)]
        copies[rank(card)] += count
    effects = {key: sums[key] / count for key, count in copies.items() if count}
    return Removal(bet.name, effects, copies)
