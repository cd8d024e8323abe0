"""The squeeze in words."""

from baccarat.app.squeeze import Squeeze
from baccarat.cli.wording import hand_row
from baccarat.game.coup import SIDES
from baccarat.game.terms import WINNERS

_ORDINALS = ("first", "second", "third")


def commentary(squeeze: Squeeze) -> str:
    if squeeze.edge:
        return f"You peel it. {squeeze.edge.call}"
    places = [place for place, _ in getattr(squeeze.felt, squeeze.side).cards]
    return f"You hold {WINNERS[squeeze.side]}'s {_ORDINALS[places.index(squeeze.place)]} card."


def hint(squeeze: Squeeze) -> str:
    return f"Enter {'turns it over' if squeeze.edge else 'peels it'}. Type turn to show them all."


def hand_rows(squeeze: Squeeze, unicode: bool) -> list[str]:
    hands = zip(SIDES, (squeeze.felt.player, squeeze.felt.banker), strict=True)
    return [
        hand_row(side, (card for _, card in hand.cards), hand.total, unicode)
        for side, hand in hands
    ]
