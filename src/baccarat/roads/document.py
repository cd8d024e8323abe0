"""The roads as plain data, ready for JSON."""

from typing import Any

from baccarat.roads.layout import TITLES, Roads

_PLACE = ("column", "row", "color")
_KEYS = {
    "bead_plate": (*_PLACE, "banker_pair", "player_pair", "natural", "total"),
    "big_road": (*_PLACE, "ties", "banker_pair", "player_pair"),
}


def roads_document(roads: Roads, part: slice = slice(None)) -> dict[str, Any]:
    document: dict[str, Any] = {"results": roads.results[part]}
    for name in TITLES:
        keys = _KEYS.get(name, _PLACE)
        document[name] = [
            {key: getattr(c, key) for key in keys} for c in getattr(roads, name)[part]
        ]
    return document | {"ask": {"banker": list(roads.ask.banker), "player": list(roads.ask.player)}}


def newest_marks(roads: Roads) -> dict[str, Any]:
    """All that one more coup can change: each road's length and last cell, and the ask road."""
    lengths = {name: len(getattr(roads, name)) for name in TITLES}
    return roads_document(roads, slice(-1, None)) | {"lengths": lengths}
