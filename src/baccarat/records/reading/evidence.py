"""Cards give totals, totals give the winner, and the tableau says who drew.

So the right columns are those under which the coups make sense, whatever their headings.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress, count, islice, permutations
from math import log
from typing import Any

from baccarat.common.errors import AmbiguityError
from baccarat.common.sentences import say
from baccarat.game.coup import WINNER_OF, Winner, total_of
from baccarat.game.recorded import dealt_coup
from baccarat.records.batch import PLAYER, WIDTH, unpack
from baccarat.records.reading.cells import read_flag, read_total, tried
from baccarat.records.reading.chunks import Cells
from baccarat.records.reading.columns import Column, as_options
from baccarat.records.reading.hands import THIRDS, draws_due
from baccarat.records.reading.headings import NOT_EVIDENCE
from baccarat.records.reading.layout import CARD_ROLES, FLAGS, SIDES, TOTALS, Layout, Packer
from baccarat.records.reading.reading import Reading

Roles = dict[str, Column]
Shown = dict[int, dict[str, Any]]
"""By row of the sample, what its cards or its totals show, by role."""

CONVINCING = 4.0
"""As `sense` measures: about 50 to 1. A heading that hints at the role is worth as much."""
NEAR_TIE = 2.0
NEARLY_ALWAYS = 0.75
ORDER_UNKNOWN = say(
    "card-order-ambiguous",
    "The rows hold cards, but their order is ambiguous without headings that say whose they are. "
    "Add a line such as p1,p2,p3,b1,b2,b3,result, or name the columns as in {options}.",
)

_BY_CHANCE = {"draws": 0.35, "result": 0.43, "digit": 0.12, "flag": 0.2}
_SIX_COLUMNS = (
    "{0}-1 {0}-2 {0}-3 {1}-1 {1}-2 {1}-3",
    "{0}-1 {0}-2 {0}-3 _ {1}-1 {1}-2 {1}-3",
    "{0}-1 {1}-1 {0}-2 {1}-2 {0}-3 {1}-3",
    "{0}-1 {0}-2 {1}-1 {1}-2 {0}-3 {1}-3",
    "card-1 card-2 card-3 card-4 card-5 card-6",
)


def sense(agreed: Sequence[bool], kind: str) -> float:
    """How much likelier this agreement is by design than by chance, as a logarithm."""
    rows, hits, chance = len(agreed), sum(agreed), _BY_CHANCE[kind]
    parts = (hits, chance), (rows - hits, 1 - chance)
    return sum(n * log(n / rows / p) for n, p in parts if n) if hits > chance * rows else 0


def share(agreed: Sequence[bool]) -> float:
    return sum(agreed) / (len(agreed) or 1)


class Evidence:
    def __init__(self, columns: list[Column], reading: Reading) -> None:
        self._columns, self._reading = columns, reading
        self.values = cache(self._values)

    def free(self, roles: Roles) -> list[Column]:
        spare = (column for column in self._columns if column not in roles.values())
        idle = {c: c.tags & NOT_EVIDENCE - ({"bet"} if c.holds("hand") else set()) for c in spare}
        return [column for column, tags in idle.items() if not tags]  # a "side" may be a hand

    def layout(self, roles: Roles) -> Layout:
        """With the record's habits: 10 and 0 mean different things to different people."""
        cards = {role: column for role, column in roles.items() if role in CARD_ROLES}
        thirds = [cards.pop(f"{side}-3") for side in SIDES if f"{side}-3" in cards]
        firsts, rows, zero = (
            {t for c in cards.values() for t in c.texts},
            self._columns[0].cells,
            "ten",
        )
        if thirds and all(c.texts.total() == len(rows) and "x" not in c.texts for c in thirds):
            marked = "if marked" if {"player-drew", "banker-drew"} <= roles.keys() else "if due"
            zero = marked if firsts & {"0", "0.0"} else "none"
        spelt = " ".join(firsts.union(*(c.texts for c in thirds))).replace("10", "t")
        faces = any(face in spelt.replace(".0", "") for face in (*"jqk0", "11", "12", "13"))
        any_ten = len(rows) >= 8 and "t" in spelt and not faces and "shoe-seed" not in roles
        places = {role: column.place for role, column in roles.items()}
        return Layout(places, self._reading.words, any_ten, zero)

    def shown(self, roles: Roles, rows: Sequence[int] = ()) -> Shown:
        rows, tableau = rows or range(len(self._columns[0].cells)), self._reading.tableau
        cards = {role: c for role, c in roles.items() if role in CARD_ROLES or "-drew" in role}
        found = Shown()
        if TOTALS.keys() <= roles.keys():
            player, banker = (self.values(roles[role], "digit") for role in TOTALS)
            known = (n for n in rows if None not in (player[n], banker[n]))
            found = {n: {"result": WINNER_OF[player[n]][banker[n]]} for n in known}
        cells = {c.place: Cells([c.cells[n] for n in rows]) for c in cards.values()}
        packed, faults = Packer(self.layout(cards), tableau).pack(cells, len(rows))
        for n, row in enumerate(rows):
            coup = packed[n * WIDTH : (n + 1) * WIDTH]
            if n not in faults and all(coup[PLAYER::3] + coup[PLAYER + 1 :: 3]):
                drew = tuple(bool(coup[third]) for third in THIRDS)
                found[row] = _shown_by(coup) | {"draws": drew == draws_due(coup, tableau)}
        return found

    def agreed(self, column: Column, role: str, shown: Shown) -> list[bool]:
        """Row by row. Two flags that are both down say too little to count."""
        values = self.values(column, _kind(role))
        pairs = [(values[n], facts.get(role)) for n, facts in shown.items() if column.texts]
        if _kind(role) == "flag":
            return [bool(said) == right for said, right in pairs if said or right]
        return [said == right for said, right in pairs if None not in (said, right)]

    def agreeing(self, roles: Roles, shown: Shown) -> Roles:
        """The totals and flags among the free columns. Each goes to what it agrees with best."""
        fits, found = [], Roles()
        for role in (*TOTALS, *FLAGS, *_LOOKALIKES):
            for column in self.free(roles) if any(len(each) > 1 for each in shown.values()) else ():
                agreed = self.agreed(column, role, shown)
                if share(agreed) >= NEARLY_ALWAYS and role.startswith(column.hint or ""):
                    weight = sense(agreed, _kind(role)) + CONVINCING * bool(column.hint)
                    fits.append((weight, role, column))
        for weight, role, column in sorted(fits, key=lambda fit: -fit[0]):
            if weight >= CONVINCING and role not in found and column not in found.values():
                found[role] = column
        return {role: column for role, column in found.items() if role not in _LOOKALIKES}

    def cards(self, roles: Roles) -> Roles:
        """The free columns that are the cards, if any are. A near tie is an ambiguity."""
        free, fits = self.free(roles), dict[str, tuple[float, Roles]]()
        filled = (compress(count(), c.cells) for c in free if c.holds("card hand deal"))
        rows = sorted({n for each in filled for n in islice(each, 40)})[:200]
        for trial in _card_choices(free):
            shown = self.shown(trial, rows)
            checks = [("draws", [facts["draws"] for facts in shown.values()])]
            for role in ("result", *TOTALS):
                others = [roles[role]] if role in roles else self.free(roles | trial)
                agreements = (self.agreed(c, role, shown) for c in others if c.holds(_kind(role)))
                checks.append((_kind(role), max(agreements, key=sum, default=[])))
            weight = sum(sense(agreed, kind) for kind, agreed in checks) + NEAR_TIE * _hints(trial)
            sound = _hints(trial) or any(share(agreed) >= NEARLY_ALWAYS for _, agreed in checks)
            lettered = any(c.share("number numbers") < 0.9 for c in trial.values() if c.texts)
            if (
                shown
                and sound
                and weight > fits.get(str(shown), [0 if lettered else CONVINCING])[0]
            ):
                fits[str(shown)] = weight, trial
        best, *rest = sorted(fits.values(), key=lambda fit: -fit[0]) or [(0, Roles())]
        if rest and best[0] - rest[0][0] < NEAR_TIE:
            raise AmbiguityError(ORDER_UNKNOWN.fill(options=as_options(best[1])))
        return best[1]

    def totals(self, roles: Roles) -> Roles:
        """Without cards: the two free columns of digits that give the winner, if any do."""
        digits = [c for c in self.free(roles) if c.holds("digit") and c.share("flag") < 1][:12]
        fits = [(CONVINCING + 2 * log(len(digits) or 1), Roles())]  # some pair will fit by luck
        for pair in permutations(digits, 2):
            trial = dict(zip(TOTALS, pair, strict=True))
            agreed = self.agreed(roles["result"], "result", self.shown(trial))
            if share(agreed) >= (NEARLY_ALWAYS if _hints(trial) else 0.85):
                fits.append((sense(agreed, "result") + CONVINCING * _hints(trial), trial))
        return max(fits, key=lambda fit: fit[0])[1]

    def codes(self, column: Column, shown: Shown) -> dict[str, Winner]:
        """What a column's few words must mean, if they are the winner."""
        rows = [(column.cells[n], facts["result"]) for n, facts in shown.items() if column.cells[n]]
        codes: dict[str, Winner] = {}
        for (text, winner), _ in Counter(rows).most_common():
            if text not in codes and winner not in codes.values() and text.lstrip("-").isalnum():
                codes[text] = winner
        whole = len(codes) == len({text for text, _ in rows}) > 1
        return codes if whole and share([codes[text] == w for text, w in rows]) >= 0.85 else {}

    def _values(self, column: Column, kind: str) -> list[Any]:
        """All None unless the column is of that kind."""
        readers: dict[str, Callable[[str], Any]] = {"digit": read_total, "flag": read_flag}
        read = readers.get(kind, self._reading.words.winner)
        values = {text: tried(read, text) for text in set(column.cells)}
        fits = column.holds(kind)
        return [values[text] if fits else None for text in column.cells]


_LOOKALIKES: tuple[str, ...] = ("winning-total", "either-pair")
_LOOKALIKES += tuple(f"{side}-{fact}" for side in SIDES for fact in ("first-total", "natural"))
"""These agree with a total or a flag half the time. Their columns are left unused."""


@lru_cache(maxsize=4096)
def _shown_by(packed: bytes) -> dict[str, object]:
    coup = dealt_coup(unpack(packed))
    facts: dict[str, object] = {"result": coup.winner, "natural": coup.natural}
    facts["winning-total"] = max(coup.player.total, coup.banker.total)
    facts["either-pair"] = coup.player.pair or coup.banker.pair
    for side, hand in (("player", coup.player), ("banker", coup.banker)):
        facts |= {f"{side}-total": hand.total, f"{side}-first-total": total_of(hand.cards[:2])}
        facts |= {f"{side}-pair": hand.pair, f"{side}-natural": hand.natural}
    return facts


def _kind(role: str) -> str:
    return role if role == "result" else "digit" if role.endswith("total") else "flag"


def _hints(trial: Roles) -> int:
    return sum(role.startswith(column.hint or "?") for role, column in trial.items())


def _card_choices(free: list[Column]) -> Iterator[Roles]:
    """A hand in each of two columns, a whole coup in one, or a card in each of six."""
    for pair in permutations([column for column in free if column.holds("hand")][:6], 2):
        yield dict(zip(SIDES, pair, strict=True))
    yield from [{"cards": column} for column in free if column.holds("deal")][:6]
    singles = [c for c in free if (c.holds("card") and not c.counts()) or not c.texts]
    if singles and len({t for c in singles for t in c.texts}) >= min(6, 2 * len(singles[0].cells)):
        orders = (order.format(*sides) for order in _SIX_COLUMNS for sides in permutations(SIDES))
        for order in map(str.split, dict.fromkeys(orders)):
            for first in range(min(len(singles) - len(order) + 1, 6)):
                trial = zip(order, singles[first:], strict=False)
                yield {role: column for role, column in trial if role != "_"}
