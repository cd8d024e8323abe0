"""A coup in plain words, step by step, from the tableau that dealt it."""

from dataclasses import dataclass

from baccarat.game.cards import ANY_TEN, Card
from baccarat.game.coup import Coup, deal_coup, total_of
from baccarat.game.errors import MalformedInputError
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.game.words import article, numbers

_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king", ANY_TEN: "ten"}
_VALUES = frozenset(range(10))


@dataclass(frozen=True, slots=True)
class Step:
    """One sentence of an explanation."""

    text: str
    after: int
    """How many of the coup's cards must be face up before it can be said."""


def explain_coup(coup: Coup, tableau: Tableau) -> tuple[Step, ...]:
    if deal_coup(coup.cards, tableau) != coup:
        raise MalformedInputError("This coup was dealt by another tableau. Give its own rules.")
    result = Step(_result(coup), len(coup.cards))
    if coup.natural:
        return Step(_natural(coup), 4), result
    player_total, banker_total = total_of(coup.player.cards[:2]), total_of(coup.banker.cards[:2])
    third = coup.player.cards[2] if len(coup.player.cards) == 3 else None
    player = _player(player_total, tableau)
    banker = _banker(banker_total, third, tableau)
    return Step(player, 4), Step(banker, 5 if third else 4), result


def rank_name(card: Card) -> str:
    """A card as a dealer calls it: 'an ace', 'a 7'."""
    return article(_RANK_NAMES.get(card.rank, card.rank))


def draws_on(totals: frozenset[int]) -> str:
    """A row of the tableau that looks at a hand's own total."""
    return f"draws on {numbers(totals)}" if totals else "never draws"


def draws_against(values: frozenset[int]) -> str:
    """A row of the tableau that looks at Player's third card."""
    if not values or values == _VALUES:
        return "always draws" if values else "never draws"
    if len(values) == len(_VALUES) - 1:
        return f"draws against anything but {numbers(_VALUES - values)}"
    return f"draws against {numbers(values)}"


def _natural(coup: Coup) -> str:
    player, banker = coup.player, coup.banker
    if player.natural and banker.natural:
        both = f"Player has a natural {player.total} and Banker a natural {banker.total}"
        return f"{both}, so nobody draws."
    side, hand = ("Player", player) if player.natural else ("Banker", banker)
    return f"{side} has a natural {hand.total}, so nobody draws."


def _player(total: int, tableau: Tableau) -> str:
    if tableau.player_draws(total):
        return f"Player has {total} and {draws_on(tableau.player_draws_on)}, so Player draws."
    stands_on = frozenset(range(NATURAL)) - tableau.player_draws_on
    return f"Player has {total} and stands on {numbers(stands_on)}, so Player stands."


def _banker(total: int, third: Card | None, tableau: Tableau) -> str:
    action = "draws" if tableau.banker_draws(total, third.value if third else None) else "stands"
    if third is None:
        return f"Banker has {total} and Player stood, so Banker {action}."
    if tableau.banker_draws_against[total] in (frozenset(), _VALUES):
        return f"Banker has {total}, so Banker {action} whatever Player's third card is."
    card = rank_name(third)
    if third.rank in _RANK_NAMES:
        card += f" (worth {third.value})"
    return f"Banker has {total} and Player's third card is {card}, so Banker {action}."


def _result(coup: Coup) -> str:
    low, high = sorted((coup.player.total, coup.banker.total))
    if coup.winner == "tie":
        return f"It is a tie at {high}."
    return f"{coup.winner.title()} wins {high} to {low}."
