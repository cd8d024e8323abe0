"""Pricing rule sets, and a table's next coup."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from baccarat.common.sentences import say
from baccarat.game.cards import Card
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import BUILT_IN, bet_on_offer, find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.odds.counting import Tags, parse_tags
from baccarat.odds.study import Study, study
from baccarat.table.state import TableState


def price_rule_sets(
    rule_sets: Sequence[RuleSet],
    bets: Sequence[str],
    *,
    decks: int | None,
    seen: Sequence[Card],
    removal: bool,
    count: Tags | None,
    player: Sequence[Card] = (),
    banker: Sequence[Card] = (),
) -> list[Study]:
    """Each rule set's price for those of the bets that it offers; for all, if none is named."""
    tags = None if count is None else parse_tags(count)
    for name in bets:
        if not any(bet_on_offer(rules, name) for rules in rule_sets):
            offered = {bet.name: bet for rules in rule_sets for bet in rules.bets}
            find_bet(replace(rule_sets[-1], bets=(*offered.values(),)), name)  # names the cure
    studies = []
    for rules in dict.fromkeys(rule_sets):
        named = dict.fromkeys(bet for name in bets if (bet := bet_on_offer(rules, name)))
        chosen = [*named] if bets else rules.bets
        studies.append(study(rules, chosen, decks, seen, removal, tags, player, banker))
    return studies


def next_coup_odds(table: TableState, bet: str = "") -> Study:
    """From the cards that a player has seen. The unseen burn cards count as still in the shoe."""
    rules = replace(table.rules, bets=(find_bet(table.rules, bet),)) if bet else table.rules
    return study(rules, rules.bets, seen=table.shoe.seen if table.shoe else ())


def rule_warnings(rules: RuleSet) -> Iterator[tuple[Bet, str]]:
    """Of bets that favour the bettor or have no price, and of lines that can never pay."""
    if rules in map(load_rules, BUILT_IN):  # they have none, and so need no NumPy
        return
    for bet, odds in zip(rules.bets, study(rules, rules.bets).odds.bets.values(), strict=True):
        if odds.house_edge is None:
            unpriced = say("unchecked-bet", "It is not priced, and may favour the bettor. {reason}")
            yield bet, str(unpriced.fill(reason=odds.reason))
        elif odds.house_edge < 0:
            cheap = say("favours-bettor", "It favours the bettor: the house edge is {edge}.")
            yield bet, str(cheap.fill(edge=f"{float(odds.house_edge):.4%}"))
        yield from ((bet, line.warning) for line in odds.lines if line.warning)
