"""The roads as plain data, ready for JSON."""

from typing import Any

from baccarat.roads.layout import TITLES, Roads

_PLACE = ("column", "row", "color")
_KEYS = {
    "bead_plate": (*_PLACE, "banker_pair", "player_pair", "natural", "total"),
    "big_road": (*_PLACE, "ties", "banker_pair", "player_pair"),
}


def roads_document(roads: Roads) -> dict[str, Any]:
    document: dict[str, Any] = {"results": roads.results}
    for name in TITLES:
        keys = _KEYS.get(name, _PLACE)
        document[name] = [{key: getattr(c, key) for key in keys} for c in getattr(roads, name)]
    return document | {"ask": {"banker": list(roads.ask.banker), "player": list(roads.ask.player)}}
