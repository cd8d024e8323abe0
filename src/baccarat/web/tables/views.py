"""A table as its clients are told of it. Only `private_view` may hold a card that is face down."""

from collections.abc import Collection, Sequence
from typing import Any

from baccarat.game.cards import DECK
from baccarat.game.coup import Coup
from baccarat.game.describe import settlement_row
from baccarat.library.playing import build_roads
from baccarat.records.fairness import shoe_hash
from baccarat.roads.document import newest_marks, roads_document
from baccarat.table import events
from baccarat.table.dealing import in_hand
from baccarat.table.felt import Felt, ShownHand, show
from baccarat.table.narration import announce
from baccarat.table.state import SEATS, Seat, Stakes, Table
from baccarat.web.menu import rules_view
from baccarat.web.tables.messages import buy_in_at, seat_of

View = dict[str, Any]


def whole_view(table: Table, clock: int) -> View:
    """What a client is sent once, and keeps up to date from events."""
    tableau = table.rules.tableau
    felt = show(table.coups[-1], tableau) if table.coups else None
    if table.phase == "squeezing":
        felt = show(table.next_coup(), tableau, table.face_up)
    return {
        "setup": {
            "rules": rules_view(table.rules),
            "style": table.style,
            "seats": SEATS[table.style],
            "markers": table.markers,
            "clock": clock,
            "buy_in": str(buy_in_at(table)),
        },
        "felt": felt and felt_view(felt),
        "history": [_coup(number, coup) for number, coup in enumerate(table.coups, 1)],
        "roads": roads_document(build_roads(table.coups)),
    }


def state_view(table: Table, rules: str, present: Collection[str]) -> View:
    shoe, turn = table.shoe, None
    cards_left = shoe.cards_left if shoe else table.rules.decks * len(DECK)
    if table.phase == "squeezing":
        side, places = in_hand(table)
        turn = {"side": side, "seat": table.holder(side), "places": places}
        cards_left -= show(table.next_coup(), table.rules.tableau, table.face_up).dealt
    return {
        "phase": table.phase,
        "round": table.coups_dealt,
        "turn": turn,
        "shoe": {
            "number": table.shoe_number,
            "hash": shoe_hash(table.seed, table.rules.decks, rules),
            "cut": shoe.cut if shoe else None,
            "coups": len(table.coups),
            "cards_left": cards_left,
            "last_coup": bool(shoe and shoe.coups_to_come),
        },
        "seats": [_seat(seat, away=seat.owner not in present) for seat in table.seats],
    }


def private_view(table: Table, owner: str) -> View | None:
    if not (seat := seat_of(table, owner)):
        return None
    held = {}
    if table.phase == "squeezing":
        side, places = in_hand(table)
        if table.holder(side) == seat.number:
            held = {place: str(table.next_coup().cards[place]) for place in places}
    return {
        "seat": seat.number,
        "held": held,
        "last_bets": _stakes(seat.last_bets),
        "broke": table.is_broke(seat),
        "summary": _summary(seat),
    }


def events_view(before: Table, happened: Sequence[events.Event]) -> list[View]:
    return [{"text": announce(event), **_event(before, event)} for event in happened]


def felt_view(felt: Felt) -> View:
    def hand(shown: ShownHand) -> View:
        cards = [{"place": place, "card": card and str(card)} for place, card in shown.cards]
        return {"cards": cards, "total": shown.total}

    hands = {"player": hand(felt.player), "banker": hand(felt.banker)}
    return {**hands, "steps": felt.steps, "winner": felt.winner}


def _event(before: Table, event: events.Event) -> View:
    match event:
        case events.BoughtIn(seat, amount):
            return {"type": "bought-in", "seat": seat, "amount": str(amount)}
        case events.ShoeOpened(number, card, burned):
            burn = {"burn_card": card and str(card), "burned": burned}
            return {"type": "shoe-opened", "number": number, **burn}
        case events.CardsMoved(coup, face_up):
            return {"type": "felt", "felt": felt_view(show(coup, before.rules.tableau, face_up))}
        case events.CoupDealt(number, coup):
            marks = newest_marks(build_roads((*before.coups, coup)))
            return {"type": "coup", "coup": _coup(number, coup), "marks": marks}
        case events.Settled(seat, settlement, marked):
            money = {key: str(getattr(settlement, key)) for key in ("stake", "net", "commission")}
            outcome = {"bet": settlement.bet, "result": settlement.result, **money}
            outcome["text"] = settlement_row(before.rules, settlement, marked)
            return {"type": "settled", "seat": seat, **outcome, "marked": str(marked)}
        case events.CutCardShown(one_more):
            return {"type": "cut-card", "one_more": one_more}
        case events.ShoeClosed(number):  # its shoe holds the seed, which only the download gives
            return {"type": "shoe-closed", "number": number}
        case events.MarkersCollected(seat, amount):
            return {"type": "markers", "seat": seat, "amount": str(amount)}
        case events.Left(left):
            return {"type": "left", "seat": left.number, "summary": _summary(left)}


def _coup(number: int, coup: Coup) -> View:
    hands = {
        side: {"cards": list(map(str, hand.cards)), "total": hand.total}
        for side, hand in (("player", coup.player), ("banker", coup.banker))
    }
    return {"number": number, **hands, "winner": coup.winner}


def _seat(seat: Seat, away: bool) -> View:
    return {
        "number": seat.number,
        "name": seat.name,
        "balance": str(seat.balance),
        "owed": str(seat.owed),
        "bets": _stakes(seat.bets),
        "ready": seat.ready,
        "away": away or seat.leaving,
    }


def _summary(seat: Seat) -> View:
    money = ("bought_in", "staked", "commission", "net", "expected_net")
    return {"coups_bet": seat.coups_bet, **{key: str(getattr(seat, key)) for key in money}}


def _stakes(stakes: Stakes) -> dict[str, str]:
    return {name: str(stake) for name, stake in stakes}
