"""Marking and writing score cards. The front end keeps them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from baccarat.app import limits
from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.game.recorded import RecordedBet, RecordedCoup
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import known_pays, net_of
from baccarat.library.playing import build_roads
from baccarat.odds.study import Study, study
from baccarat.records.checks import coup_faults
from baccarat.records.model import RecordedShoe, entries_of
from baccarat.records.writing import WRITERS
from baccarat.roads.svg import shoes_svg
from baccarat.views.scorecard import MarkedCardJson, marked_card_json


def mark_card(shoe: RecordedShoe) -> MarkedCardJson:
    shoe, tableau = _settled(shoe), shoe.rule_set.tableau
    faults = [coup_faults(coup, tableau) for coup in shoe.coups]
    return marked_card_json(shoe, build_roads(shoe), faults, _odds_of_the_rest(shoe))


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
        coup._replace(bets=tuple(_paid(bet, coup, rules) for bet in coup.bets))
        for coup in shoe.coups
    )
    return replace(shoe, coups=tuple(coups))


def _paid(noted: RecordedBet, coup: RecordedCoup, rules: RuleSet) -> RecordedBet:
    """A result that was noted stands."""
    bet = next((bet for bet in rules.bets if bet.name == noted.bet), None)
    if noted.net is not None or not bet or (pays := known_pays(bet, coup, rules.tableau)) is None:
        return noted
    return noted._replace(net=net_of(rules, bet, pays, noted.stake))


def _odds_of_the_rest(shoe: RecordedShoe) -> Study | Sentence:
    rules, seen = shoe.rule_set, [card for coup in shoe.coups for card in coup.player + coup.banker]
    try:
        return study(rules, rules.bets, shoe.decks or rules.decks, seen)
    except MalformedInputError as error:
        return sentence_of(error)
