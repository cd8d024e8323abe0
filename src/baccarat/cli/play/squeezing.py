"""The squeeze in words."""

from baccarat.app.squeeze import Squeeze
from baccarat.game.cards import card_face
from baccarat.game.coup import SIDES
from baccarat.game.terms import WINNERS
from baccarat.table.felt import ShownHand

_ORDINALS = ("first", "second", "third")


def commentary(squeeze: Squeeze) -> str:
    if squeeze.edge:
        return f"You peel it. {squeeze.edge.call}"
    places = [place for place, _ in getattr(squeeze.felt, squeeze.side).cards]
    return f"You hold {WINNERS[squeeze.side]}'s {_ORDINALS[places.index(squeeze.place)]} card."


def hint(squeeze: Squeeze) -> str:
    return f"Enter {'turns it over' if squeeze.edge else 'peels it'}. Type turn to show them all."


def hand_rows(squeeze: Squeeze, unicode: bool) -> list[str]:
    rows = []
    for side in SIDES:
        hand: ShownHand = getattr(squeeze.felt, side)
        faces = " ".join(card_face(card, unicode) if card else "##" for _, card in hand.cards)
        total = "" if hand.total is None else f"total {hand.total}"
        rows.append(f"{WINNERS[side]}  {faces:<12} {total}")
    return rows
