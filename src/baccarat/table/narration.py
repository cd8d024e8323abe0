"""What the dealer announces."""

from baccarat.game.explain import rank_name
from baccarat.game.words import counted
from baccarat.table import events


def announce(event: events.Event) -> str | None:
    """The dealer's words for an event, or None for one that the felt itself shows."""
    match event:
        case events.ShoeOpened(number, card, burned):
            burn = card and f" The burn card is {rank_name(card)}: {burned} more burned unseen."
            return f"Shoe {number} is shuffled and cut.{burn or ''}"
        case events.CutCardShown(one_more=True):
            return "The cut card is out. The next coup is the last of the shoe."
        case events.CutCardShown():
            return "The cut card is out."
        case events.ShoeClosed(number, shoe, coups) if not shoe.finished:
            return f"Shoe {number} is closed after {counted(len(coups), 'coup')}."
        case events.ShoeClosed(number, _, coups):
            return f"That was the last coup of shoe {number} ({counted(len(coups), 'coup')})."
        case events.MarkersCollected(_, amount):
            return f"Markers collected: {amount:,} in commission."
        case _:
            return None
