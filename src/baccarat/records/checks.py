"""What a recorded coup amounts to, and where it disagrees with the rules or with itself."""

from functools import lru_cache

from baccarat.game.cards import BY_VALUE, Card
from baccarat.game.coup import WINNER_OF, Hand, Winner, deal_coup, total_of
from baccarat.game.explain import explain_coup
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.records.model import RecordedCoup
from baccarat.roads.results import Result

_SPARE = (Card("K"),) * 2


def totals_of(coup: RecordedCoup) -> tuple[int | None, int | None]:
    """From the cards, if there are any."""
    if coup.player:
        return total_of(coup.player), total_of(coup.banker)
    return coup.player_total, coup.banker_total


def winner_of(coup: RecordedCoup) -> Winner:
    """As recorded, right or wrong; otherwise from the cards or the totals."""
    if coup.winner:
        return coup.winner
    player, banker = totals_of(coup)
    return WINNER_OF[player or 0][banker or 0]


def result_of(coup: RecordedCoup) -> Result:
    """What the roads show of it."""
    winner, (player_total, banker_total) = winner_of(coup), totals_of(coup)
    flags = coup.banker_pair, coup.player_pair, coup.natural
    if coup.player:
        pairs = zip(flags, _flags_from_cards(coup), strict=True)
        flags = tuple(shown if said is None else said for said, shown in pairs)  # type: ignore[assignment]
    total = player_total if winner == "player" else banker_total
    banker_pair, player_pair, natural = map(bool, flags)
    possible = (
        total is not None and (total > 0 or winner == "tie") and (total >= NATURAL or not natural)
    )
    return Result(winner, banker_pair, player_pair, natural, total if possible else None)


def coup_faults(coup: RecordedCoup, tableau: Tableau) -> list[tuple[str, str]]:
    """Each fault's kind, and its reason."""
    faults = []
    winner, player, banker, said_player, said_banker = coup[:5]
    player_total, banker_total = said_player, said_banker
    if player:
        firsts = player_total, banker_total = total_of(player[:2]), total_of(banker[:2])
        player_total = total_of(player) if len(player) > 2 else player_total
        banker_total = total_of(banker) if len(banker) > 2 else banker_total
        if _sizes_due(tableau, *firsts, player[-1].value) != (len(player), len(banker)):
            faults.append(_wrong_draw(player, banker, tableau))
        if said_player not in (None, player_total):
            faults.append(_wrong_total("Player", player, said_player))
        if said_banker not in (None, banker_total):
            faults.append(_wrong_total("Banker", banker, said_banker))
        if coup[5:8] != (None, None, None):
            faults += _wrong_flags(coup)
    if winner and player_total is not None and banker_total is not None:
        right = WINNER_OF[player_total][banker_total]
        if right != winner:
            totals = f"Player has {player_total} and Banker {banker_total}"
            reason = f"Recorded as {winner.title()}, but {totals}: it is {right.title()}."
            faults.append(("wrong-winner", reason))
    return faults


@lru_cache(maxsize=4096)
def _sizes_due(tableau: Tableau, player: int, banker: int, third: int) -> tuple[int, int]:
    """How many cards each hand should have, from two-card totals and Player's last card."""
    due = deal_coup(tuple(BY_VALUE[value] for value in (player, banker, 0, 0, third, 0)), tableau)
    return len(due.player.cards), len(due.banker.cards)


def _wrong_draw(
    player: tuple[Card, ...], banker: tuple[Card, ...], tableau: Tableau
) -> tuple[str, str]:
    due = deal_coup((player[0], banker[0], player[1], banker[1], *player[2:], *_SPARE), tableau)
    by_player = len(due.player.cards) != len(player)
    side, hand = ("Player", player) if by_player else ("Banker", banker)
    reason = explain_coup(due, tableau)[0 if by_player or due.natural else 1].text
    return (
        "wrong-draw",
        f"{side} {'drew a third card' if len(hand) == 3 else 'did not draw'}. {reason}",
    )


def _flags_from_cards(coup: RecordedCoup) -> tuple[bool | None, bool | None, bool]:
    player, banker = (Hand(cards[:2], total_of(cards[:2])) for cards in (coup.player, coup.banker))
    return banker.pair, player.pair, player.natural or banker.natural


def _wrong_total(side: str, hand: tuple[Card, ...], said: int | None) -> tuple[str, str]:
    cards = " ".join(map(str, hand))
    return "wrong-total", f"{side}'s total is recorded as {said}, but {cards} is {total_of(hand)}."


def _wrong_flags(coup: RecordedCoup) -> list[tuple[str, str]]:
    said = coup.banker_pair, coup.player_pair, coup.natural
    shown = _flags_from_cards(coup)
    if said == shown:
        return []
    banker, player = (" ".join(map(str, hand[:2])) for hand in (coup.banker, coup.player))
    kinds = (
        ("wrong-pair", "Banker pair", banker),
        ("wrong-pair", "Player pair", player),
        ("wrong-natural", "natural", f"{player} and {banker}"),
    )
    return [
        (kind, f"{'A' if flag else 'No'} {name} is recorded, but the first cards are {cards}.")
        for (kind, name, cards), flag, truth in zip(kinds, said, shown, strict=True)
        if None not in (flag, truth) and flag != truth
    ]
