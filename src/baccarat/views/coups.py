"""Coups, whole and part dealt, and their settlements."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from baccarat.game.cards import Card
from baccarat.game.coup import Coup, Hand, Side, Winner
from baccarat.game.paytable import BetResult
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement
from baccarat.library.playing import explain
from baccarat.table.felt import Felt, PartCoup, ShownHand


class HandJson(TypedDict):
    cards: list[str]
    total: int
    natural: bool
    pair: bool | None


class CoupJson(TypedDict):
    player: HandJson
    banker: HandJson
    winner: Winner


class SettlementJson(TypedDict):
    bet: str
    stake: str
    result: BetResult
    net: str
    commission: str


class DealJson(CoupJson):
    rules: str
    seed: str | None
    explanation: list[str]
    unused: list[str]
    bets: list[SettlementJson]


class ShownCardJson(TypedDict):
    place: int
    card: str | None


class ShownHandJson(TypedDict):
    cards: list[ShownCardJson]
    total: int | None


class FeltJson(TypedDict):
    player: ShownHandJson
    banker: ShownHandJson
    steps: list[str]
    winner: Winner | None


class PartCoupJson(TypedDict):
    felt: FeltJson
    next: Side | None
    used: int
    cells: list[str]


def coup_json(coup: Coup) -> CoupJson:
    return {"player": _hand(coup.player), "banker": _hand(coup.banker), "winner": coup.winner}


def settlement_json(settlement: Settlement) -> SettlementJson:
    return {
        "bet": settlement.bet,
        "stake": str(settlement.stake),
        "result": settlement.result,
        "net": str(settlement.net),
        "commission": str(settlement.commission),
    }


def deal_json(
    rules: RuleSet,
    seed: int | None,
    coup: Coup,
    unused: Sequence[Card],
    settled: Sequence[Settlement],
) -> DealJson:
    return {
        "rules": rules.name,
        "seed": None if seed is None else str(seed),
        **coup_json(coup),
        "explanation": list(explain(coup, rules)),
        "unused": list(map(str, unused)),
        "bets": list(map(settlement_json, settled)),
    }


def felt_json(felt: Felt) -> FeltJson:
    return {
        "player": _shown_hand(felt.player),
        "banker": _shown_hand(felt.banker),
        "steps": list(map(str, felt.steps)),
        "winner": felt.winner,
    }


def part_coup_json(part: PartCoup, cells: list[str]) -> PartCoupJson:
    return {"felt": felt_json(part.felt), "next": part.next, "used": part.used, "cells": cells}


def _hand(hand: Hand) -> HandJson:
    cards = list(map(str, hand.cards))
    return {"cards": cards, "total": hand.total, "natural": hand.natural, "pair": hand.pair}


def _shown_hand(hand: ShownHand) -> ShownHandJson:
    return {
        "cards": [{"place": n, "card": str(card) if card else None} for n, card in hand.cards],
        "total": hand.total,
    }
