"""A table's shoes as they are kept, in a database or in a browser."""

from datetime import date
from functools import lru_cache

from baccarat.common.sentences import say
from baccarat.game.coup import Coup
from baccarat.game.recorded import RecordedCoup, dealt_coup
from baccarat.records.fairness import record_shoe
from baccarat.records.model import RecordedShoe, entries_of
from baccarat.records.native import read_native, write_native
from baccarat.table.events import ShoeClosed

NO_SUCH_SHOE = say("no-such-shoe", "This table has not reached shoe {shoe}.")
STILL_SECRET = say("still-secret", "Shoe {shoe} has not ended, so its cards are still secret.")


def write_closed(closed: ShoeClosed, rules: str) -> str:
    """Its record. `rules` is the table's stored text, which the shoe's hash was made from."""
    record = record_shoe(closed.shoe, closed.coups, rules, str(closed.number), str(date.today()))
    return "".join(write_native(entries_of([record])))


@lru_cache(maxsize=16)  # everyone at a table asks for the same shoe
def read_closed(record: str) -> tuple[tuple[Coup, ...], str]:
    """A closed shoe's coups, and its date."""
    shoe, *coups = read_native(enumerate(record.splitlines(), 1))
    dealt = [dealt_coup(coup) for coup in coups if isinstance(coup, RecordedCoup) and coup.player]
    if not isinstance(shoe, RecordedShoe) or len(dealt) < len(coups):
        raise ValueError("not a record that a table wrote")
    return tuple(dealt), shoe.date
