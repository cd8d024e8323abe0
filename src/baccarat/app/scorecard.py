"""Marking and writing score cards. The front end keeps them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from baccarat.app import limits
from baccarat.app.prices import bets_asked, odds_of
from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.game.ruletext import rules_from_text
from baccarat.library.playing import build_roads
from baccarat.odds.prices import Odds
from baccarat.records.batch import pack
from baccarat.records.checks import coup_faults
from baccarat.records.copies import too_many_copies
from baccarat.records.model import RecordedShoe, entries_of
from baccarat.records.winnings import own_bets
from baccarat.records.writing import WRITERS
from baccarat.roads.svg import shoes_svg
from baccarat.views.scorecard import (
    CardRulesJson,
    MarkedCardJson,
    card_rules_json,
    marked_card_json,
)


def mark_card(shoe: RecordedShoe, priced: bool = True, quick: bool = False) -> MarkedCardJson:
    rules = within_a_card(shoe).rule_set
    decks = shoe.decks or rules.decks
    faults = [[why for _, why in coup_faults(coup, rules.tableau)] for coup in shoe.coups]
    for number, why in too_many_copies(b"".join(map(pack, shoe.coups)), decks):
        faults[number - 1].append(why)
    odds = _odds_of_the_rest(shoe, decks, quick) if priced else None
    return marked_card_json(shoe, build_roads(shoe), faults, odds)


def add_bets(text: str, names: list[str]) -> CardRulesJson:
    """`text` is a shoe's rules. Built-in ones are renamed, so as not to pass for the original."""
    before = rules_from_text(text)
    rules = load_rules(before, add=names)
    if rules != before and before in map(load_rules, BUILT_IN):
        rules = replace(rules, name=f"{rules.name} plus")
    return card_rules_json(rules)


def write_cards(shoes: Iterable[RecordedShoe], form: str) -> str:
    """As a record in "txt", "csv" or "json"; or their roads, in "svg"."""
    if form == "svg":
        return _drawn(list(islice(shoes, limits.DRAWN_SHOES + 1)))
    return "".join(WRITERS[form](entries_of(map(_settled, shoes))))


def _drawn(shoes: list[RecordedShoe]) -> str:
    coups = sum(len(within_a_card(shoe).coups) for shoe in shoes)
    if len(shoes) > limits.DRAWN_SHOES or coups > limits.DRAWN_COUPS:
        fault = say(
            "picture-too-large",
            "A picture holds up to {shoes} shoes and {coups} coups. "
            "Export one shoe, or choose another format.",
        )
        raise MalformedInputError(fault.fill(shoes=limits.DRAWN_SHOES, coups=limits.DRAWN_COUPS))
    return shoes_svg(list(map(build_roads, shoes)))


def within_a_card(shoe: RecordedShoe) -> RecordedShoe:
    if len(shoe.coups) > limits.CARD_COUPS:
        fault = say("card-too-long", "A score card holds up to {most} coups, not {coups}.")
        raise MalformedInputError(fault.fill(most=limits.CARD_COUPS, coups=len(shoe.coups)))
    return shoe


def _settled(shoe: RecordedShoe) -> RecordedShoe:
    """With the keeper's own bets paid, where the card says enough to tell."""
    rules = within_a_card(shoe).rule_set
    coups = (
        coup._replace(
            bets=tuple(each.noted._replace(net=each.net) for each in own_bets(coup, rules))
        )
        for coup in shoe.coups
    )
    return replace(shoe, coups=tuple(coups))


def _odds_of_the_rest(shoe: RecordedShoe, decks: int, quick: bool) -> Odds | Sentence:
    rules, seen = shoe.rule_set, [card for coup in shoe.coups for card in coup.player + coup.banker]
    try:
        return odds_of(rules, bets_asked(rules, quick=quick), decks, seen)
    except MalformedInputError as error:
        return sentence_of(error)
