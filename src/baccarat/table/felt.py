"""The order in which a coup's cards are turned, and what everyone can see meanwhile."""

from dataclasses import dataclass

from baccarat.common.sentences import Sentence
from baccarat.game.cards import Card
from baccarat.game.coup import (
    SIDES,
    SPARE_CARDS,
    Coup,
    Side,
    Winner,
    deal_coup,
    total_of,
)
from baccarat.game.explain import explain_coup
from baccarat.game.tableau import Tableau


def places_of(coup: Coup, side: Side) -> tuple[int, ...]:
    """Where a hand's cards come in dealing order."""
    if side == "player":
        return (0, 2, 4)[: len(coup.player.cards)]
    return (1, 3, len(coup.player.cards) + 2)[: len(coup.banker.cards)]


def next_to_turn(coup: Coup, face_up: frozenset[int]) -> tuple[Side, tuple[int, ...]] | None:
    """Player's hand is shown first, then Banker's, then each third card."""
    for part in (slice(2), slice(2, 3)):
        for side in SIDES:
            places = places_of(coup, side)[part]
            if not face_up.issuperset(places):
                return side, places
    return None


@dataclass(frozen=True, slots=True)
class ShownHand:
    cards: tuple[tuple[int, Card | None], ...]
    """Each card's place in dealing order, and the card if it is face up."""
    total: int | None


@dataclass(frozen=True, slots=True)
class Felt:
    """A coup as far as it has been shown. It holds nothing that a spectator could not know."""

    player: ShownHand
    banker: ShownHand
    steps: tuple[Sentence, ...]
    winner: Winner | None

    @property
    def dealt(self) -> int:
        return len(self.player.cards) + len(self.banker.cards)


def show(coup: Coup, tableau: Tableau, face_up: frozenset[int] | None = None) -> Felt:
    """Every card is face up unless `face_up` says which."""
    cards = coup.cards
    up = frozenset(range(len(cards))) if face_up is None else face_up
    turning = next_to_turn(coup, up)
    dealt = max(4, max(turning[1]) + 1) if turning else len(cards)

    def hand(side: Side) -> ShownHand:
        places = [place for place in places_of(coup, side) if place < dealt]
        seen = [cards[place] for place in places if place in up]
        shown = tuple((place, cards[place] if place in up else None) for place in places)
        return ShownHand(shown, total_of(seen) if len(seen) >= 2 else None)

    steps = tuple(step.sentence for step in explain_coup(coup, tableau) if step.after <= len(up))
    return Felt(hand("player"), hand("banker"), steps, None if turning else coup.winner)


@dataclass(frozen=True, slots=True)
class PartCoup:
    """A coup as far as some cards go. The rest of `coup` is made up."""

    coup: Coup
    used: int
    felt: Felt
    next: Side | None
    """Whose card the tableau calls for, unless the coup is over."""


def deal_so_far(cards: tuple[Card, ...], tableau: Tableau) -> PartCoup:
    coup = deal_coup(cards + SPARE_CARDS, tableau)
    used = min(len(cards), len(coup.cards))
    following = next((side for side in SIDES if used in places_of(coup, side)), None)
    return PartCoup(coup, used, show(coup, tableau, frozenset(range(used))), following)
