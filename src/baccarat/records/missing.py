"""What more must be noted of a coup to settle a bet on its cards."""

from collections.abc import Iterator

from baccarat.common.sentences import Sentence, say, say_count
from baccarat.common.words import series
from baccarat.game.cards import ANY_TEN, Card, card_face, could_be
from baccarat.game.coup import SIDES
from baccarat.game.facts import Facts
from baccarat.game.has import PLACES
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet, looks_at_cards
from baccarat.game.recorded import RecordedCoup, facts_allowed
from baccarat.game.tableau import Tableau

# Translators: {bet} is a side bet, which cannot be settled until more is entered.
_CARDS = say("missing-cards", "{bet} needs the coup's cards.")
_RANKS = say("missing-ranks", "{bet} needs the rank of each ten or face card, and perhaps suits.")
_SUITS = say("missing-suits", "{bet} needs the cards' suits.")


def what_is_missing(bet: Bet, coup: RecordedCoup, tableau: Tableau) -> Sentence | None:
    """For a bet that this coup leaves open. Nothing, unless it looks at cards."""
    if not looks_at_cards(bet):
        return None
    if not coup.player:
        return _CARDS.fill(bet=label_of(bet))
    vague = dict(each for facts in facts_allowed(coup, tableau) for each in _in_doubt(bet, facts))
    if Card(ANY_TEN) in vague.values():
        return _RANKS.fill(bet=label_of(bet))
    if not vague:  # it is a pair that is in doubt
        return _SUITS.fill(bet=label_of(bet))
    faces = [card_face(vague[place], False) for place in sorted(vague)]
    return say_count(
        "missing-these-suits",
        "{bet} needs the suit of the {cards}.",
        "{bet} needs the suits of the {cards}.",
        count=len(faces),
    ).fill(bet=label_of(bet), cards=series(faces))


def _in_doubt(bet: Bet, facts: Facts) -> Iterator[tuple[int, Card]]:
    """The cards that may or may not count, by place, on lines that may be the first to match."""
    lines = (line for line in bet.lines[: bet.line_for(facts)] if line.matches(facts) is None)
    for has in (has for line in lines for has in line.has if has.holds(facts) is None):
        for hand, cards in zip(SIDES, facts.hands, strict=True):
            for place, card in zip(PLACES[hand], cards, strict=False):
                if place in has.places and len({*map(has.group, could_be(card))}) > 1:
                    yield place, card
