"""One row of a table as a coup."""

from collections.abc import Callable, Sequence
from typing import Any

from baccarat.common.errors import MalformedInputError
from baccarat.common.words import quote
from baccarat.game.cards import ANY_TEN
from baccarat.game.coup import Winner, deal_coup
from baccarat.game.notation import plain
from baccarat.game.recorded import RecordedBet, RecordedCoup
from baccarat.records.native import checked, read_bet
from baccarat.records.reading.cells import (
    HeldCards,
    as_any_ten,
    deal_out,
    read_cards,
    read_flag,
    read_total,
)
from baccarat.records.reading.columns import SIDES, Plan, column
from baccarat.records.reading.reading import Reading

_BLANK: tuple[RecordedCoup, ...] = (RecordedCoup(),)
_PAIRS = {"p": (True, False), "b": (False, True), "both": (True, True), "none": (False, False)}
_PAIRS |= {"player": _PAIRS["p"], "pp": _PAIRS["p"], "banker": _PAIRS["b"], "bp": _PAIRS["b"]}


def _read_bets(text: str) -> tuple[RecordedBet, ...] | None:
    bets = [bet.split() for bet in text.split(";") if bet.strip()]
    if not all(2 <= len(words) <= 3 for words in bets):
        raise MalformedInputError(f"Write bets like 'banker 10.00 +9.50', not {quote(text)}.")
    return tuple(read_bet(*words) for words in bets) or None


_EXTRAS: dict[str, Callable[[str], Any]] = {
    "player_total": read_total,
    "banker_total": read_total,
    "player_pair": read_flag,
    "banker_pair": read_flag,
    "natural": read_flag,
    "bets": _read_bets,
}


class RowReader:
    def __init__(self, plan: Plan, sample: Sequence[list[str]], reading: Reading) -> None:
        self._plan, self._reading, self._result = plan, reading, plan.get("result")
        self._extras = [
            (RecordedCoup._fields.index(field), plan[role], read)
            for field, read in _EXTRAS.items()
            if (role := field.replace("_", "-")) in plan
        ]
        self._hands = [self._places(side, side, 3) for side in SIDES]
        self._dealt = [] if all(self._hands) else self._places("cards", "card", 6)
        self._hands = self._hands if all(self._hands) else []
        self._tens = self._zero_is_none = self._padded = False
        self.notes: list[str] = []
        self._learn_habits(sample)
        self._plain_hands = list(map(len, self._hands)) == [1, 1] and not self._tens

    def read(self, cells: list[str]) -> Sequence[RecordedCoup]:
        results = _BLANK
        if self._result is not None:
            results = self._reading.words.read(cells[self._result]) or _BLANK
            if len(results) > 1 and not (self._hands or self._dealt or "coup" in self._plan):
                return results
            if len(results) > 1:
                raise MalformedInputError(f"{quote(cells[self._result])} is more than one result.")
        values: list[Any] = list(results[0])
        if self._plain_hands:  # the usual case, which a million rows make worth its own path
            values[1] = read_cards(cells[self._hands[0][0]])
            values[2] = read_cards(cells[self._hands[1][0]])
        elif self._hands or self._dealt:
            values[1:3] = self._read_hands(cells)
        for slot, place, read in self._extras:
            if (value := read(cells[place])) is not None:
                values[slot] = value
        if "pairs" in self._plan:  # anything else, such as "yes", does not say whose
            values[5:7] = _PAIRS.get(plain(cells[self._plan["pairs"]]), values[5:7])
        if "player-wins" in self._plan:
            values[0] = self._marked_winner(cells)
        return (checked(RecordedCoup._make(values)),)

    def _places(self, whole: str, each: str, most: int) -> list[int]:
        apart = [
            self._plan[role] for n in range(1, most + 1) if (role := f"{each}-{n}") in self._plan
        ]
        return apart if len(apart) > 1 or whole not in self._plan else [self._plan[whole], *apart]

    def _learn_habits(self, sample: Sequence[list[str]]) -> None:
        """Where cards are numbers, 10 and 0 mean different things to different people."""
        groups = self._hands or [self._dealt]
        words = {cell for group in groups for n in group for cell in column(sample, n)}
        try:
            ranks = {card.rank for word in words if len(word) < 40 for card in read_cards(word)}
        except MalformedInputError:
            return
        self._tens = len(sample) >= 8 and "T" in ranks and not ranks & {*"JQK", ANY_TEN}
        if self._tens:
            self.notes.append("There are no face cards, so 10 is read as any ten or face card.")
        thirds = [group[2] for group in self._hands if len(group) == 3]
        if not thirds or any(len(column(sample, place)) < len(sample) for place in thirds):
            return
        if any(plain(cell) == "0" for place in thirds for cell in column(sample, place)):
            firsts = (cell for group in groups for n in group[:2] for cell in column(sample, n))
            self._padded = any(plain(cell) == "0" for cell in firsts)
            self._zero_is_none = not self._padded
            where = " where the tableau calls for none" if self._padded else ""
            self.notes.append(f"A third card of 0 is read as no card{where}.")

    def _read_hands(self, cells: list[str]) -> tuple[HeldCards, HeldCards]:
        if self._dealt:
            cards = _cards(cells, self._dealt)
            player, banker = deal_out(cards, self._reading.tableau) if cards else ((), ())
        else:
            player, banker = _cards(cells, self._hands[0]), _cards(cells, self._hands[1])
        if self._zero_is_none:
            player, banker = _without_zero(player), _without_zero(banker)
        elif self._padded and len(player) == len(banker) == 3:
            order = (player[0], banker[0], player[1], banker[1], player[2], banker[2])
            due = deal_coup(order, self._reading.tableau)
            player = _without_zero(player) if len(due.player.cards) == 2 else player
            banker = _without_zero(banker) if len(due.banker.cards) == 2 else banker
        return (as_any_ten(player), as_any_ten(banker)) if self._tens else (player, banker)

    def _marked_winner(self, cells: list[str]) -> Winner:
        winners: tuple[Winner, ...] = ("player", "banker", "tie")
        places = {winner: self._plan.get(f"{winner}-wins") for winner in winners}
        marked = [winner for winner, n in places.items() if n is not None and read_flag(cells[n])]
        if len(marked) > 1 or (not marked and places["tie"] is not None):
            raise MalformedInputError("Exactly one of Player, Banker and Tie should be marked.")
        return marked[0] if marked else "tie"


def _cards(cells: list[str], places: list[int]) -> HeldCards:
    cards: HeldCards = ()
    for place in places:
        cards += read_cards(cells[place])
    return cards


def _without_zero(hand: HeldCards) -> HeldCards:
    return hand[:2] if hand[2:] and hand[2].rank == ANY_TEN else hand
