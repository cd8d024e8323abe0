"""Effects of removal: the exact odds again, with one card gone."""

from fractions import Fraction

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import say
from baccarat.game.cards import ANY_TEN, DECK, RANKS, Card
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet
from baccarat.game.tableau import Tableau
from baccarat.odds.card_tests import kinds_of
from baccarat.odds.composition import Composition
from baccarat.odds.counting import Removal
from baccarat.odds.exact import expectation
from baccarat.odds.unpriced import UnpricedError


def removal_effects(bet: Bet, tableau: Tableau, composition: Composition) -> Removal:
    """Where suits matter, a rank's effect is the mean over its cards."""
    try:
        before = expectation(bet, tableau, composition)
    except UnpricedError as why:
        fault = say("cannot-price", "{bet} cannot be priced.", bet=label_of(bet))
        raise MalformedInputError(fault.then(sentence_of(why))) from None
    if composition.size == composition.to_come:
        raise MalformedInputError(
            say(
                "removal-needs-cards",
                "Effects of removal need at least {least} cards left in the shoe.",
                least=composition.to_come + 1,
            )
        )

    def rank(card: Card) -> str:
        return card.rank if card.value or composition.knows("ranks") else ANY_TEN

    changes: dict[int, Fraction] = {}
    ranks = list(map(rank, DECK))
    sums, copies = dict.fromkeys(ranks, Fraction()), dict.fromkeys(ranks, 0)
    for place, (card, kind) in enumerate(zip(DECK, _alike(bet, composition), strict=True)):
        if not (count := composition.counts[place]):
            continue
        if kind not in changes:
            changes[kind] = expectation(bet, tableau, composition.without(place)) - before
        sums[rank(card)] += count * changes[kind]
        copies[rank(card)] += count
    effects = {key: sums[key] / count for key, count in copies.items() if count}
    return Removal(bet.name, effects, copies)


def _alike(bet: Bet, composition: Composition) -> list[int]:
    """For each card, one whose removal has the same effect. Any suit's has, if the bet names none
    and the shoe has them evenly."""
    kinds, ranks = kinds_of(bet), [card.rank for card in DECK]
    named = any(has.suit or has.color for line in bet.lines for has in line.has)
    even = len({*zip(ranks, composition.counts, strict=True)}) == len(RANKS)
    if named or not even or composition.mid_coup:
        return list(kinds)
    return [kinds[ranks.index(rank)] for rank in ranks]
