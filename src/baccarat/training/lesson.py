"""The figures and examples of the lesson, worked out for the rule set chosen."""

from typing import Any

from baccarat.game.cards import DECK, parse_cards
from baccarat.game.coup import deal_coup
from baccarat.game.describe import describe_line, describe_tableau
from baccarat.game.document import from_document
from baccarat.game.explain import explain_coup
from baccarat.game.money import from_cents
from baccarat.game.paytable import MAIN_BETS
from baccarat.game.rulefile import BUILT_IN, find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import payout, settle_bet
from baccarat.game.tableau import NATURAL
from baccarat.odds.study import study
from baccarat.training.cards import tableau_rows

MISPRINT = {
    "name": "Misprint",
    "tableau": {
        "player_draws_on": [0, 1, 2, 3, 4],
        "banker_draws_on": [0, 1, 2, 3, 4],
        "banker_draws_against": {"4": [0, 1, 8, 9]},
    },
}

_STAKE = 10_000
_BANKER_WINS = {"with 8": "K 4 5 4", "with 6": "3 K 2 6 8", "with a three-card 7": "K 2 6 3 2"}


def tableau_view(rules: RuleSet) -> dict[str, Any]:
    player = [rules.tableau.player_draws(total) for total in range(NATURAL)]
    return {"player": player, "banker": tableau_rows(rules.tableau)}


def lesson(rules: RuleSet) -> dict[str, Any]:
    odds = study(rules, rules.bets).odds
    standard = load_rules()
    misprint = from_document(MISPRINT, standard)
    example = parse_cards("3s Kh 2d 6c 4c 5d")
    return {
        "values": {card.rank: card.value for card in DECK},
        "tableau": tableau_view(rules),
        "chances": {winner: ways / sum(odds.ways.values()) for winner, ways in odds.ways.items()},
        "cheapest": find_bet(rules, odds.cheapest or "").label,
        "bets": [
            {
                "label": bet.label,
                "main": bet.name in MAIN_BETS,
                "wins": [
                    {
                        "when": describe_line(line),
                        "net": str(from_cents(payout(rules, bet, line.pays, _STAKE)[0])),
                    }
                    for line in bet.lines
                ],
                "house_edge": float(odds.bets[bet.name].house_edge or 0),
            }
            for bet in rules.bets
        ],
        "variants": list(map(_variant, map(load_rules, BUILT_IN))),
        "misprint": [
            {
                "rules": describe_tableau(each.tableau)[1:],
                "example": [
                    step.text
                    for step in explain_coup(deal_coup(example, each.tableau), each.tableau)
                ],
                "player_edge": _edge(each, "player"),
            }
            for each in (standard, misprint)
        ],
    }


def _edge(rules: RuleSet, name: str) -> float:
    return float(study(rules, [find_bet(rules, name)]).odds.bets[name].house_edge or 0)


def _variant(rules: RuleSet) -> dict[str, Any]:
    banker = find_bet(rules, "banker")
    coups = {
        how: deal_coup(parse_cards(cards), rules.tableau) for how, cards in _BANKER_WINS.items()
    }
    wins = {
        how: str(settle_bet(rules, banker, from_cents(_STAKE), coup).net)
        for how, coup in coups.items()
    }
    return {"name": rules.name, "wins": wins, "house_edge": _edge(rules, "banker")}
