"""Cards give totals, totals give the winner, and the tableau says who drew.

So the right columns are those under which the coups make sense, whatever their headings.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress, count, islice, permutations, product
from math import comb, log
from operator import itemgetter
from typing import Any

from baccarat.common.errors import AmbiguityError
from baccarat.common.sentences import say
from baccarat.game.coup import WINNER_OF, Winner, total_of
from baccarat.game.recorded import dealt_coup
from baccarat.records.batch import PLAYER, WIDTH, unpack
from baccarat.records.reading.cells import read_flag, read_score, read_total, tried
from baccarat.records.reading.chunks import Cells
from baccarat.records.reading.columns import Column, Roles, as_options
from baccarat.records.reading.hands import THIRDS, draws_due
from baccarat.records.reading.headings import NOT_EVIDENCE
from baccarat.records.reading.layout import (
    CARD_ROLES,
    FLAGS,
    OURS,
    SCORES,
    SIDES,
    TOTALS,
    Layout,
    Packer,
    ZeroThird,
)
from baccarat.records.reading.reading import Reading

Shown = dict[int, dict[str, Any]]
"""By row of the sample, what its cards or its totals show, by role."""

CONVINCING = 4.0
"""As `sense` measures: about 50 to 1. A heading that hints at the role is worth as much."""
NEAR_TIE = 2.0
NEARLY_ALWAYS = 0.75
ALL_BUT_SLIPS = 0.85
"""Asked instead where we choose from so many readings that one may fit by luck."""
ORDER_UNKNOWN = say(
    "card-order-ambiguous",
    "The rows hold cards, but their order is ambiguous without headings that say whose they are. "
    "Add a line such as p1,p2,p3,b1,b2,b3,result, or name the columns as in {options}.",
)

_BY_CHANCE = {"draws": 0.35, "result": 0.43, "digit": 0.12, "flag": 0.2}
_ZEROS = {"0", "0.0"}
_DECOYS = ["winning-total", "losing-total", "either-pair", "no-draws"]
_DECOYS += [f"{side}-{fact}" for side in SIDES for fact in ("first-total", "natural")]
"""These agree with a total or a flag half the time. Their columns are left unused."""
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
        self._columns, self._reading, self._rows = columns, reading, len(columns[0].cells)
        self.values = cache(self._values)

    def free(self, roles: Roles) -> list[Column]:
        """The columns that have no role yet, and that may speak of the coup."""

        def may_speak(column: Column) -> bool:
            barred = column.tags & NOT_EVIDENCE
            return not barred or (barred == {"bet"} and column.holds("hand"))  # "Player's side"

        return [c for c in self._columns if c not in roles.values() and may_speak(c)]

    def layout(self, roles: Roles) -> Layout:
        """With the record's habits: 10 and 0 mean different things to different people."""
        cards = {role: column for role, column in roles.items() if role in CARD_ROLES}
        thirds = [cards.pop(f"{side}-3") for side in SIDES if f"{side}-3" in cards]
        firsts = {text for column in cards.values() for text in column.texts}
        zero = self._zero_third(roles, list(cards.values()), thirds)
        drawn = {text for c in thirds for text in c.texts if zero != "none" or text not in _ZEROS}
        spelt = " ".join(firsts | drawn).replace("10", "t")
        faces = any(face in spelt.replace(".0", "") for face in (*"jqk0", "11", "12", "13"))
        any_ten = self._rows >= 8 and "t" in spelt and not faces and OURS not in roles
        places = {role: column.place for role, column in roles.items()}
        return Layout(places, self._reading.words, any_ten, zero)

    def _zero_third(self, roles: Roles, firsts: list[Column], thirds: list[Column]) -> ZeroThird:
        """Where a third card is never left out, 0 stands for none. It may be a ten as well."""
        texts = [text for column in firsts for text in column.texts]
        if thirds:
            dealt = max([1, *(column.texts.total() for column in firsts)])
            padded = all(c.texts.total() >= dealt and "x" not in c.texts for c in thirds)
        else:
            hands = [re.findall(r"\w+", text) for text in texts]
            padded = SIDES.keys() <= roles.keys() and len(hands) > 9 and {*map(len, hands)} == {3}
            texts = [card for hand in hands for card in hand[:2]]
            padded = padded and any(hand[2] == "0" for hand in hands)
        if not padded or OURS in roles:
            return "ten"
        if not _ZEROS & set(texts):
            return "none"
        return "if marked" if {"player-drew", "banker-drew"} <= roles.keys() else "if due"

    def shown(self, roles: Roles, rows: Sequence[int] = ()) -> Shown:
        rows, tableau = rows or range(self._rows), self._reading.tableau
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
        fits, found, taken = [], Roles(), set[Column]()
        if not any("draws" in facts for facts in shown.values()):
            return found
        for role, column in product((*TOTALS, *FLAGS, *_DECOYS), self.free(roles)):
            agreed = self.agreed(column, role, shown)
            fitting = role.startswith(column.hint) if column.hint else "count" not in column.tags
            if fitting and share(agreed) >= NEARLY_ALWAYS:
                weight = sense(agreed, _kind(role)) + CONVINCING * bool(column.hint)
                fits.append((weight, role, column))
        for weight, role, column in sorted(fits, key=itemgetter(0), reverse=True):
            if weight >= CONVINCING and role not in found and column not in taken:
                taken.add(column)
                found |= {} if role in _DECOYS else {role: column}
        return found

    def cards(self, roles: Roles) -> Roles:
        """The free columns that are the cards, if any are. A near tie is an ambiguity."""
        free, fits = self.free(roles), dict[str, tuple[float, Roles]]()
        filled = (compress(count(), c.cells) for c in free if c.holds("card hand deal"))
        rows = sorted({n for each in filled for n in islice(each, 40)})[:200]
        for trial in _card_choices(free):
            shown = self.shown(trial, rows)
            if shown and (weight := self._weight(trial, roles, shown)):
                same = fits.setdefault(str(shown), (weight, trial))  # readings that come to one
                fits[str(shown)] = max(same, (weight, trial), key=itemgetter(0))
        best, *rest = sorted(fits.values(), key=itemgetter(0), reverse=True) or [(0, Roles())]
        if rest and best[0] - rest[0][0] < NEAR_TIE:
            raise AmbiguityError(ORDER_UNKNOWN.fill(options=as_options(best[1])))
        return best[1]

    def _weight(self, cards: Roles, roles: Roles, shown: Shown) -> float:
        """How much sense these columns make as the cards. Bare numbers must make more."""
        checks = [("draws", [facts["draws"] for facts in shown.values()])]
        for role in ("result", *TOTALS):
            others = [roles[role]] if role in roles else self.free(roles | cards)
            agreements = (self.agreed(c, role, shown) for c in others if c.holds(_kind(role)))
            checks.append((_kind(role), max(agreements, key=sum, default=[])))
        if not _hints(cards) and all(share(agreed) < NEARLY_ALWAYS for _, agreed in checks):
            return 0
        weight = sum(sense(agreed, kind) for kind, agreed in checks) + NEAR_TIE * _hints(cards)
        lettered = any(c.share("number numbers") < 0.9 for c in cards.values() if c.texts)
        return weight if lettered or weight > CONVINCING else 0

    def totals(self, roles: Roles) -> Roles:
        """Without cards: the two free columns of digits that give the winner, if any do."""
        digits = [c for c in self.free(roles) if c.holds("digit") and c.share("flag") < 1][:12]
        # The more pairs there are, the likelier that one fits by luck.
        fits = [(CONVINCING + log(comb(len(digits), 2) or 1), Roles())]
        for pair in permutations(digits, 2):
            trial = dict(zip(TOTALS, pair, strict=True))
            agreed = self.agreed(roles["result"], "result", self.shown(trial))
            if share(agreed) >= (NEARLY_ALWAYS if _hints(trial) else ALL_BUT_SLIPS):
                fits.append((sense(agreed, "result") + CONVINCING * _hints(trial), trial))
        return max(fits, key=itemgetter(0))[1]

    def score(self, roles: Roles, shown: Shown) -> Roles:
        """A free column with both totals in each cell, in the order that gives the winner."""
        winners = {row: facts["result"] for row, facts in shown.items()}
        if not winners and "result" in roles:
            winners = dict(enumerate(self.values(roles["result"], "result")))
        for column in (c for c in self.free(roles) if c.holds("score")):
            scores = {row: tried(read_score, column.cells[row]) for row in winners}
            for role, (p, b) in zip(SCORES, permutations((0, 1)), strict=True):
                agreed = [WINNER_OF[s[p]][s[b]] == winners[row] for row, s in scores.items() if s]
                if share(agreed) >= ALL_BUT_SLIPS and sense(agreed, "result") > CONVINCING:
                    return {role: column}
        return {}

    def codes(self, column: Column, shown: Shown) -> dict[str, Winner]:
        """What a column's few words must mean, if they are the winner."""
        rows = [(column.cells[n], facts["result"]) for n, facts in shown.items() if column.cells[n]]
        codes: dict[str, Winner] = {}
        for (text, winner), _ in Counter(rows).most_common():
            if text not in codes and winner not in codes.values() and text.lstrip("-").isalnum():
                codes[text] = winner
        agreed = [codes.get(text) == won for text, won in rows]
        return codes if len(codes) > 1 and share(agreed) >= ALL_BUT_SLIPS else {}

    def _values(self, column: Column, kind: str) -> list[Any]:
        """All None unless the column is of that kind."""
        readers: dict[str, Callable[[str], Any]] = {"digit": read_total, "flag": read_flag}
        read = readers.get(kind, self._reading.words.winner)
        values = {text: tried(read, text) for text in set(column.cells)}
        fits = column.holds(kind)
        return [values[text] if fits else None for text in column.cells]


@lru_cache(maxsize=4096)
def _shown_by(packed: bytes) -> dict[str, object]:
    coup = dealt_coup(unpack(packed))
    facts: dict[str, object] = {"result": coup.winner, "natural": coup.natural}
    facts["winning-total"] = max(coup.player.total, coup.banker.total)
    facts["losing-total"] = min(coup.player.total, coup.banker.total)
    facts["no-draws"] = len(coup.cards) == 4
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
