"""What the dealer announces."""

from baccarat.common.sentences import Sentence, say, say_count
from baccarat.game.cards import Card
from baccarat.game.describe import describe_settlement
from baccarat.game.rules import RuleSet
from baccarat.game.terms import RANK_NAMES
from baccarat.table import events
from baccarat.table.seating import shown_name


def announce(event: events.Event, rules: RuleSet) -> Sentence | None:
    """The dealer's words for an event, or None for one that the felt itself shows."""
    match event:
        case events.ShoeOpened(number, card, burned):
            opened = say("shoe-opened", "Shoe {shoe} is shuffled and cut.", shoe=number)
            return opened.then(_burn(card, burned) if card else None)
        case events.Settled(_, settlement, marked):
            return describe_settlement(rules, settlement, marked)
        case events.CutCardShown(one_more=True):
            return say(
                "cut-card-one-more", "The cut card is out. The next coup is the last of the shoe."
            )
        case events.CutCardShown():
            return say("cut-card", "The cut card is out.")
        case events.ShoeClosed(number, shoe, coups) if not shoe.finished:
            return say_count(
                "shoe-closed-early",
                "Shoe {shoe} is closed after {count} coup.",
                "Shoe {shoe} is closed after {count} coups.",
                count=len(coups),
                shoe=number,
            )
        case events.ShoeClosed(number, _, coups):
            return say_count(
                "shoe-over",
                "That was the last coup of shoe {shoe} ({count} coup).",
                "That was the last coup of shoe {shoe} ({count} coups).",
                count=len(coups),
                shoe=number,
            )
        case events.MarkersCollected(_, amount):
            return say(
                "markers-collected", "Markers collected: {amount} in commission.", amount=amount
            )
        case events.SatOut(_, name, timed_out=True):
            return say(
                "timed-out", "Time ran out, so {name} is sitting out.", name=shown_name(name)
            )
        case events.SatOut(_, name):
            return say("sat-out", "{name} is sitting out.", name=shown_name(name))
        case events.SeatGivenUp(_, name):
            return say(
                "seat-given-up",
                "{name} has been away, so a newcomer has the seat. Their balance is kept for their "
                "return.",
                name=shown_name(name),
            )
        case _:
            return None


def _burn(card: Card, burned: int) -> Sentence:
    return say_count(
        "burn",
        "The burn card is {card}, so {count} more is discarded.",
        "The burn card is {card}, so {count} more are discarded.",
        count=burned,
    ).fill(card=RANK_NAMES[card.rank], burned=burned)
