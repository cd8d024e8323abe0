"""How to deal rounds for some bets, counts and roads, and which plane then holds what."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count as numbers_from
from math import lcm

import numpy as np

from baccarat.game.cards import DECK, RANKS
from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.odds.counting import faces_differ
from baccarat.simulation.counts import Count
from baccarat.simulation.kernels.arrays import Record
from baccarat.simulation.kernels.counts import COUNT, KINDS
from baccarat.simulation.kernels.dealer import Shoes, new_shoes
from baccarat.simulation.kernels.roads import BANKER, NEITHER, PLAYER, AskRoads
from baccarat.simulation.kernels.rounds import Rounds
from baccarat.simulation.preparing.codes import WINNERS, Codes, codes_of
from baccarat.simulation.preparing.dealing import dealing_of
from baccarat.simulation.systems.choosing import red_side, streaks_back


@dataclass(frozen=True, slots=True)
class RoundTables:
    rounds: Rounds
    ask_roads: AskRoads
    codes: Codes
    counts: Mapping[Count, Record]
    """Each one's COUNT, which names its planes."""
    roads: Mapping[str, int]
    """Each one's plane."""
    planes: int

    def new_shoes(self) -> Shoes:
        return new_shoes(self.planes)


def round_tables(
    rules: RuleSet,
    bets: Sequence[Bet] = (),
    counts: Iterable[Count | None] = (),
    roads: Iterable[str | None] = (),
    *,
    keep_cards: bool = False,
    whole_cards: bool = False,
) -> RoundTables:
    kept = list(dict.fromkeys(filter(None, counts)))
    codes = codes_of(rules, bets, whole_cards or any(faces_differ(count.tags) for count in kept))
    whole, planes = codes.whole_cards.needed, numbers_from(1 + len(codes.card_bets.planes))
    records = np.zeros(len(kept), COUNT)
    for record, count in zip(records, kept, strict=True):
        record["calls"], record["rows"] = next(planes), next(planes)
        _fill_count(record, count, whole)
    road_planes = {road: next(planes) for road in dict.fromkeys(filter(None, roads))}
    sides = [{"player": PLAYER, "banker": BANKER}.get(str(each), NEITHER) for each in WINNERS]
    ask_roads = AskRoads(
        planes=np.array(list(road_planes.values()), np.int64),
        backs=np.array(list(map(streaks_back, road_planes)), np.int64),
        winners=np.array(sides, np.uint16)[codes.winners],
        red_goes_on_if_level=red_side([1, 1], "B", 1) == "B",
    )
    keep_cards = keep_cards or whole or bool(kept)
    rounds = Rounds(dealing_of(rules), keep_cards, codes.whole_cards, codes.card_bets, records)
    counts_kept = dict(zip(kept, records, strict=True))
    return RoundTables(rounds, ask_roads, codes, counts_kept, road_planes, next(planes))


def _fill_count(record: Record, count: Count, whole_cards: bool) -> None:
    scale = lcm(*(tag.denominator for tag in count.tags))
    record["running"], record["middle"], record["scale"] = count.running, count.middle, scale
    record["trigger"], record["trigger_scale"] = count.trigger.as_integer_ratio()
    tags = np.zeros(KINDS)
    for number, card in enumerate(DECK):
        tags[number if whole_cards else card.value] = count.tags[RANKS.index(card.rank)] * scale
    record["tags"] = np.add.outer(tags, tags).ravel()
