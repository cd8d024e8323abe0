"""A column of the sample, and what kinds of thing it holds."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import islice, pairwise, zip_longest

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, suggestion
from baccarat.game.names import name_key
from baccarat.game.vocabulary import plain
from baccarat.records.reading import cells, limits
from baccarat.records.reading.cells import NOTHING, read_count, tried
from baccarat.records.reading.headings import ROLES, heading_of
from baccarat.records.reading.words import Vocabulary

NO_SUCH_COLUMN = say(
    "no-such-column",
    "{given} does not name exactly one column. Give its heading, or its number from 1 to {last}.",
)

_LOOKED_AT = 100
_ONE_WORD = re.compile(r"[\w.-]+")


@lru_cache(maxsize=20_000)
def kinds_of(cell: str, words: Vocabulary) -> frozenset[str]:
    """All that a cell might be."""
    if (text := plain(cell[:300])[:300]) in NOTHING - {"x"}:
        return frozenset()
    hand = tried(cells.read_hand, text)
    results, cards = words.count(text), len(hand[0]) if hand else 0
    kinds = {
        "result": results == 1,
        "run": results > 1,
        "card": cards == 1 or text == "x",
        "hand": cards in (2, 3),
        "deal": cards > 3,
        "digit": tried(cells.read_total, text) is not None,
        "flag": tried(cells.read_flag, text) is not None,
        "pairs": tried(cells.read_pairs, text),
        "whole": read_count(text) is not None,
        "number": cells.NUMBER.fullmatch(text),
        "numbers": re.fullmatch(r"(?:-?\d++[ ,;]++)++-?\d++", text),
        "date": cells.DATE.match(text),
        "time": cells.CLOCK.match(text) or cells.EPOCH.fullmatch(text),
        "score": tried(cells.read_score, text),
        "own": cells.is_own_result(text),
        "bets": re.match(r"[a-z][\w-]* \d+\.\d\d", text),
    }
    return frozenset(kind for kind, found in kinds.items() if found)


def unheaded(place: int) -> str:
    """What a column with no heading is called."""
    return str(say("column-number", "column {number}", number=place + 1))


class Column:
    def __init__(self, place: int, heading: str, sample: Sequence[str], words: Vocabulary) -> None:
        self.place, self.heading = place, " ".join(heading.split())
        self.name = self.heading or unheaded(place)
        self.role, self.hint, self.tags = heading_of(heading)
        self.cells = [plain(cell[:300])[:300] for cell in sample]
        self.texts = Counter(text for text in self.cells if text not in NOTHING or text == "x")
        self._sample = sample
        filled = [text for text in self.cells if text in self.texts]
        spread = Counter(filled[:: len(filled) // _LOOKED_AT + 1])
        self._kinds = Counter[frozenset[str]]()
        for text, count in spread.items():
            self._kinds[kinds_of(text, words)] += count
        if heading.endswith(("[0]", "[1]")) and self.holds("hand"):  # Player's usually comes first
            self.hint = "player" if heading.endswith("[0]") else "banker"

    def spelling(self, text: str) -> str:
        """As the file has it."""
        return self._sample[self.cells.index(text)].strip()

    def share(self, any_of: str) -> float:
        """Of its filled cells, those of any of these kinds."""
        wanted = set(any_of.split())
        found = sum(count for kinds, count in self._kinds.items() if kinds & wanted)
        return found / (self._kinds.total() or 1)

    def holds(self, kinds: str) -> bool:
        """But for its mistakes."""
        return self.share(kinds) > 0.5

    def steps(self) -> list[int]:
        """From each whole number to the next."""
        return [b - a for a, b in pairwise(n for n in map(read_count, self.cells) if n is not None)]

    def counts(self) -> bool:
        """Whether it numbers the rows, upwards or downwards."""
        steps = self.steps()
        return len(steps) > 1 and max(steps.count(1), steps.count(-1)) >= 0.8 * len(steps)


Roles = dict[str, Column]


def without(roles: Roles, unwanted: Collection[str]) -> Roles:
    return {role: column for role, column in roles.items() if role not in unwanted}


def columns_of(headings: list[str], rows: Iterable[list[str]], words: Vocabulary) -> list[Column]:
    columns = islice(zip_longest(headings, *rows, fillvalue=""), limits.COLUMNS)
    return [Column(n, heading, sample, words) for n, (heading, *sample) in enumerate(columns)]


def chosen(role: str, name: str, columns: list[Column]) -> Column:
    """The user's choice: by a heading, by the last parts of a nested key, or by a number."""
    if role not in ROLES:
        fault = say("unknown-role", "A column cannot be {given}.", given=quote(role))
        known = say(
            "known-roles",
            "It can be result, shoe, cards, player, banker, player-1, player-total, player-pair "
            "and the like.",
        )
        raise MalformedInputError(fault.then(suggestion(role, ROLES), known))
    key, dotted = f".{plain(name)}", {c: f".{plain(c.heading)}" for c in columns}
    for found in (
        [c for c in columns if c.heading == name][:1],
        [c for c in columns if name_key(c.name) == name_key(name)][:1],
        [c for c in columns if dotted[c].endswith(key) or key.endswith(dotted[c])],
        [c for c in columns if name == str(c.place + 1)],
    ):
        if len(found) == 1:
            return found[0]
    near = suggestion(name, (column.name for column in columns))
    raise MalformedInputError(NO_SUCH_COLUMN.fill(given=quote(name), last=len(columns)).then(near))


def as_options(roles: Roles) -> str:
    """As the user would type them: by number, where a heading would need quoting."""
    return " ".join(
        f"--column {role}={c.heading if _ONE_WORD.fullmatch(c.heading) else c.place + 1}"
        for role, c in roles.items()
    )
