"""A coup in the hands of a player who squeezes it, a card at a time."""

from dataclasses import dataclass

from baccarat.common.sentences import Sentence, say
from baccarat.game.coup import Side
from baccarat.table.felt import Felt, show
from baccarat.table.state import TableState


@dataclass(frozen=True, slots=True)
class Edge:
    """What shows when a card's long side is bent up: a row of pips, or a picture's frame."""

    ranks: str
    pips: int | None
    call: Sentence


EDGES = (
    Edge("A23", 0, say("no-side", "No side (no pips on the edge): an ace, 2 or 3.")),
    Edge("45", 2, say("two-sides", "Two sides (2 pips on the edge): a 4 or 5.")),
    Edge("678", 3, say("three-sides", "Three sides (3 pips on the edge): a 6, 7 or 8.")),
    Edge("9T", 4, say("four-sides", "Four sides (4 pips on the edge): a 9 or 10.")),
    Edge("JQK", None, say("a-picture", "A picture: a jack, queen or king.")),
)


@dataclass(frozen=True, slots=True)
class Squeeze:
    """All that the holder knows so far. No face-down card is in it."""

    felt: Felt
    side: Side
    place: int
    """Of the card being squeezed, in dealing order."""
    edge: Edge | None
    """None until that card is peeled."""


def squeeze_at(table: TableState, seat: int, peeled: bool) -> Squeeze | None:
    places = [place for place in table.held_by(seat) if place not in table.face_up]
    if not places:
        return None
    coup = table.next_coup()
    edge = next(edge for edge in EDGES if coup.cards[places[0]].rank in edge.ranks)
    felt = show(coup, table.rules.tableau, table.face_up)
    return Squeeze(felt, table.in_hand()[0], places[0], edge if peeled else None)
