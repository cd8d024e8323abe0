"""Checking a design as it was typed. Each fault is told beside its field, and hides no other."""

from collections.abc import Sequence
from dataclasses import replace

from baccarat.app.designer.design import LABEL_TAKEN, Design, unused_name
from baccarat.app.designer.form import CARRIED, Faults, as_bet, read_label, read_pay_table
from baccarat.app.designer.loading import describe_carried
from baccarat.app.designer.pricing import bets_offered
from baccarat.app.menu import Menu
from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote, series
from baccarat.game.document import Document, catalogue_bet
from baccarat.game.labels import label_of
from baccarat.game.paytable import MOST_BETS, Bet
from baccarat.game.rulefile import LARGEST_FILE
from baccarat.game.rules import RuleSet
from baccarat.views.design import CheckedJson, TypedBet, checked_bet_json, checked_json

TOO_LARGE = say(
    "design-too-large",
    "This design is too large for the page. Use fewer bets, lines or conditions.",
)
_HAS_FAULTS = say(
    "design-mend", "Fix the errors above before you download the design or open a table."
)


def check_design(menu: Menu, design: Design, typed_bets: Sequence[TypedBet]) -> CheckedJson:
    base = design.base(menu)
    taken, sections, checked = bets_offered(base, design.add), {}, []
    count = len(taken) + len(typed_bets)
    for typed in typed_bets:
        faults: Faults = {}
        bet, section = _read_bet(typed, taken, faults)
        if bet and not faults:
            taken, sections[bet.name] = (*taken, bet), section
        checked.append(checked_bet_json(faults, bet, _describe_carried(typed)))
    fault = _fault_in_adding(base, design.add, count)
    rule_file = None
    if not fault and len(sections) < len(typed_bets):
        fault = _HAS_FAULTS
    if not fault:
        try:
            rule_file = _rule_file(menu, replace(design, bets=sections))
        except MalformedInputError as error:
            fault = replace(sentence_of(error), places=())
    carried = None if design.text is None else describe_carried(design.text)
    return checked_json(checked, carried, fault, rule_file, next(iter(sections), "design"))


def _read_bet(
    typed: TypedBet, taken: tuple[Bet, ...], faults: Faults
) -> tuple[Bet | None, Document]:
    """There is a bet if its lines are valid, since it can be priced without a name."""
    section = read_pay_table(typed, faults)
    valid, name = not faults, "my-bet"
    if label := read_label(typed, faults):
        labels = {"labels": typed["labels"]} if typed.get("labels") else {}
        section = {"label": label, **labels, **section}
        try:
            name = typed.get("name") or unused_name(label, taken)
        except MalformedInputError as error:
            faults["label"] = sentence_of(error)
        if any(bet.name == name for bet in taken) and "name" in typed:
            faults["label"] = LABEL_TAKEN
    try:
        return as_bet(name, section) if valid else None, section
    except MalformedInputError as error:
        faults["label"] = sentence_of(error)
        return None, section


def _describe_carried(typed: TypedBet) -> Sentence | None:
    carried = typed.get("carried", {})
    each = say("carried-value", "{setting} ({value})")
    parts = [
        each.fill(setting=words, value=series(value) if isinstance(value, list) else value)
        for key, words in CARRIED.items()
        if (value := carried.get(key))
    ]
    kept = say("bet-carried", "This bet keeps these settings from its rule file: {settings}.")
    return kept.fill(settings=series(parts)) if parts else None


def _fault_in_adding(base: RuleSet, add: Sequence[str], count: int) -> Sentence | None:
    own = {bet.name: (bet.lines, bet.commission) for bet in base.bets}
    for name in add:
        if not (bet := catalogue_bet(name)):
            fault = say("design-not-in-catalogue", "The catalogue has no bet {given}. Remove it.")
            return fault.fill(given=quote(name))
        if bet.name in own and own[bet.name] != (bet.lines, bet.commission):
            fault = say(
                "design-own-bet",
                "These rules already have their own {bet} bet, and the odds shown are for that "
                "one. Remove the one that you added from the catalogue.",
            )
            return fault.fill(bet=label_of(bet))
    if count > MOST_BETS:
        fault = say("design-many-bets", "That makes {bets} bets, and a table takes up to {most}.")
        return fault.fill(bets=count, most=MOST_BETS)
    return None


def _rule_file(menu: Menu, design: Design) -> str:
    design.rule_set(menu)  # the bets must also suit the table and one another
    if len((text := design.rule_file(menu)).encode()) > LARGEST_FILE:
        raise MalformedInputError(TOO_LARGE)
    return text
