"""A live feed sends a table's history again with every new coup."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from baccarat.common.sentences import say
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import Aside
from baccarat.records.reading.sources.nesting import Item

_TABLES = 200
"""As many shoes as this may be in progress at once."""
_WINDOW = 8
"""Fewer coups than this might be repeated by chance."""
_SO_FAR = say("shoe-so-far", "A line that repeats the shoe so far adds only its new coups.")


@dataclass
class _History:
    latest: list[Item]
    items: list[tuple[int, Item]]
    grew: bool = False

    def repeated(self, coups: list[Item]) -> int:
        """How many of these it has. A feed that sends only the last few drops one at the start."""
        for known in (self.latest, self.latest[1:] if len(self.latest) > _WINDOW else self.latest):
            if coups[: len(known)] == known:
                return len(known)
        return 0


def without_repeats(
    lines: Iterable[tuple[int, list[Item]]], reading: Reading
) -> Iterator[tuple[int, Item]]:
    held, tables = deque[_History](), dict[str, _History]()
    for number, found in lines:
        name = found[0].name if found and isinstance(found[0], Aside) else ""
        coups: list[Item] = [item for item in found if not isinstance(item, Aside)]
        history = tables.get(name)
        known = history.repeated(coups) if history else 0
        # Two lines that are just the same may be two shoes, unless the first one grew.
        if history and known and (known < len(coups) or history.grew):
            history.grew = True
            reading.note(_SO_FAR)
            history.latest = coups
            history.items += ((number, coup) for coup in coups[known:])
            continue
        held.append(_History(coups, [(number, item) for item in found]))
        if coups:
            tables[name] = held[-1]
        if len(held) > _TABLES:
            oldest = held.popleft()
            tables = {name: each for name, each in tables.items() if each is not oldest}
            yield from oldest.items
    for history in held:
        yield from history.items
