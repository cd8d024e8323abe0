"""Many score cards together: the keeper's result beside its expected cost, and the shoes' luck."""

from collections import defaultdict
from collections.abc import Iterable

from baccarat.app.scorecard import within_a_card
from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say, say_count
from baccarat.game.coup import LETTERS
from baccarat.game.labels import label_of
from baccarat.game.recorded import winner_of
from baccarat.game.rules import RuleSet
from baccarat.records.document import ShoeDocument
from baccarat.records.luck import Tally
from baccarat.records.model import RecordedShoe
from baccarat.records.winnings import Winnings, winnings_of
from baccarat.views.totals import TotalsJson, totals_json


def total_cards(cards: Iterable[ShoeDocument], quick: bool = False) -> TotalsJson:
    """A shoe that cannot be priced is named and left out, so that it does not hide the others."""
    by_bet, by_date = defaultdict[str, Winnings](Winnings), defaultdict[str, Winnings](Winnings)
    labels, left_out = dict[str, str](), list[Sentence]()
    tally, counted, noted = Tally(), 0, 0
    for number, card in enumerate(cards, 1):
        try:
            rules = _rules_of(shoe := within_a_card(card.recorded()))
        except MalformedInputError as error:
            name = " ".join(filter(None, (card.name or str(number), card.place, card.date)))
            fault = say("shoe-left-out", "Shoe {shoe} is left out.", shoe=name)
            left_out.append(fault.then(sentence_of(error)))
            continue
        counted += 1
        noted += sum(len(coup.bets) for coup in shoe.coups)
        tally.begin_shoe(number, rules, rules.decks)
        tally.add("".join(LETTERS[winner_of(coup)] for coup in shoe.coups))
        for bet, winnings in winnings_of(shoe, rules, quick):
            labels.setdefault(bet.name, label_of(bet))
            by_bet[bet.name] += winnings
            by_date[shoe.date] += winnings
    total = sum(by_bet.values(), Winnings())
    if noted > total.bets:
        left_out.append(
            say_count(
                "bets-left-out",
                "{count} bet is left out, because its shoe's rules cannot pay it.",
                "{count} bets are left out, because their shoes' rules cannot pay them.",
                count=noted - total.bets,
            )
        )
    return totals_json(counted, total, by_bet, labels, by_date, tally.weigh(), left_out)


def _rules_of(shoe: RecordedShoe) -> RuleSet:
    return shoe.rule_set.with_decks(shoe.decks) if shoe.decks else shoe.rule_set
