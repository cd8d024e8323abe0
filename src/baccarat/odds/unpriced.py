"""Why a bet may have no exact price."""

from collections.abc import Iterable

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.cards import ANY_TEN, Card

MOST_STEPS = 10_000_000
"""For one bet. A step is one test on one case; docs/odds.md says what that allows."""
MOST_CASES = 1_500_000
"""At once, which bounds the memory."""

# Translators: "It" is a bet, here and in the three messages that begin "It needs".
TOO_COMPLEX = say(
    "too-complex",
    "It depends on the ranks or suits of too many cards to be priced exactly: the calculation is "
    "limited to {steps} steps and {cases} cases at once. Fewer lines that test suits may help. To "
    "estimate its house edge, use baccarat simulate, or the Lab page of baccarat serve.",
    cases=MOST_CASES,
    steps=MOST_STEPS,
)
MISSING = {
    "ranks": say(
        "needs-ranks",
        "It needs the rank of every ten and face card seen: T, J, Q or K rather than 0.",
    ),
    "suits": say("needs-suits", "It needs the rank and suit of every card seen, such as Kh."),
}


class UnpricedError(MalformedInputError):
    """One bet cannot be priced, though the others can."""


def lacking(vague: Iterable[Card | None]) -> UnpricedError:
    """For cards that were given with too little of them."""
    ranks = {card.rank for card in vague if card}
    if ANY_TEN in ranks or len(ranks) != 1:
        return UnpricedError(MISSING["ranks" if ranks == {ANY_TEN} else "suits"])
    (rank,) = ranks
    fault = say("needs-a-suit", "It needs the suit of every card of rank {rank}, such as {rank}h.")
    return UnpricedError(fault.fill(rank=rank))
