"""The squeeze in words."""

from baccarat.app.squeeze import Squeeze
from baccarat.cli.wording import hand_row
from baccarat.common.sentences import Sentence, say
from baccarat.game.coup import SIDES
from baccarat.game.terms import WINNERS

_HOLDING = (
    say("holding-first", "You hold {side}'s first card."),
    say("holding-second", "You hold {side}'s second card."),
    say("holding-third", "You hold {side}'s third card."),
)


def commentary(squeeze: Squeeze) -> Sentence:
    if squeeze.edge:
        return say("you-peek", "You peek at its edge.").then(squeeze.edge.call)
    places = [place for place, _ in getattr(squeeze.felt, squeeze.side).cards]
    return _HOLDING[places.index(squeeze.place)].fill(side=WINNERS[squeeze.side])


def hint(squeeze: Squeeze) -> Sentence:
    if squeeze.edge:
        enter = say("hint-turn", "Press Enter to turn it over, or type {turn} to show all.")
    else:
        enter = say("hint-peek", "Press Enter to peek at it, or type {turn} to show all.")
    return enter.fill(turn="turn")


def hand_rows(squeeze: Squeeze, unicode: bool) -> list[str]:
    hands = zip(SIDES, (squeeze.felt.player, squeeze.felt.banker), strict=True)
    return [
        hand_row(side, (card for _, card in hand.cards), hand.total, unicode)
        for side, hand in hands
    ]
