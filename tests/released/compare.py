"""Comparing JSON with what a release gave, in a way that leaves room for new keys."""

from math import isclose

_KEYED_BY_NAME = ("bets", "last_bets", "systems", "exact_edges", "nets", "after")


def lost(released, now, path=""):
    """Whatever was released and is now missing or different."""
    if isinstance(released, dict) and isinstance(now, dict):
        gone = [f"{path}.{key} is gone" for key in released if key not in now]
        pairs = [(key, released[key], now[key]) for key in released if key in now]
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        gone, pairs = [], zip(range(len(now)), released, now, strict=True)
    else:
        return [] if _same(released, now) else [f"{path} was {released!r}, and is {now!r}"]
    return gone + [fault for key, old, new in pairs for fault in lost(old, new, f"{path}.{key}")]


def _same(released, now):
    if isinstance(released, float) and isinstance(now, float):
        return isclose(released, now, rel_tol=1e-9, abs_tol=1e-12)
    return released == now and _type(released) == _type(now)


def without(value, *keys):
    if isinstance(value, dict):
        return {key: without(item, *keys) for key, item in value.items() if key not in keys}
    return [without(item, *keys) for item in value] if isinstance(value, list) else value


def shape(value, path):
    """A line for each key path and type."""
    yield f"{path}: {_type(value)}"
    if isinstance(value, dict):
        named = path.rpartition(".")[2] in _KEYED_BY_NAME
        for key, item in value.items():
            yield from shape(item, f"{path}.{'*' if named else key}")
    elif isinstance(value, list):
        for item in value:
            yield from shape(item, f"{path}[]")


def _type(value):
    names = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}
    return names.get(type(value), "number")
