"""What a heading or a key says of its column. Its words may come in any order and language."""

import re
from functools import lru_cache
from typing import NamedTuple

from baccarat.game.names import name_key
from baccarat.game.vocabulary import meanings, plain
from baccarat.records.model import DETAILS

_TAGS = {
    name_key(word): tuple(tags.split())
    for word, tags in (*meanings("results"), *meanings("headings"))
}
_SIDES = {"player", "banker", "tie"}
_OF_A_HAND = {"": "", "cards": "", "total": "-total", "cards total": "-total", "pair": "-pair"}
_OF_A_HAND |= {f"{n}{rest}": f"-{n}" for n in "123" for rest in ("", " cards", " cards total")}
_OF_A_BET = {"wins": "-wins", "result": "-wins", "bet": "-stake", "bet stake": "-stake"}
_ROLE_OF = {
    **{
        frozenset([side, *tags.split()]): side + end
        for side in ("player", "banker")
        for tags, end in (_OF_A_HAND | _OF_A_BET).items()
    },
    **{frozenset(["tie", *tags.split()]): "tie" + end for tags, end in _OF_A_BET.items()},
    **{frozenset(["cards", n]): f"card-{n}" for n in "123456"},
    **{
        frozenset([tag]): tag
        for tag in "result shoe table coup cards natural time bet stake net event".split()
    },
    frozenset(["tie"]): "tie-wins",
    frozenset(["wins"]): "result",
    frozenset(["number"]): "coup",
    frozenset(["pair"]): "pairs",
    frozenset(["bet", "stake"]): "stake",
    frozenset(["bet", "total"]): "stake",
}
_OURS = {"bets": "bets", **{f"shoe{detail}": f"shoe-{detail}" for detail in DETAILS}}
ROLES = tuple(dict.fromkeys([*_ROLE_OF.values(), *_OURS.values()]))
NOT_EVIDENCE = frozenset(["bet", "stake", "net", "earlier", "guess", "other"])
"""Such a column may hold results or totals, but they are not this coup's."""


class Heading(NamedTuple):
    role: str | None
    """What it says, if all its words are known."""
    hint: str | None
    """What its known words say."""
    tags: frozenset[str]


@lru_cache(maxsize=4096)
def heading_of(text: str) -> Heading:
    """A nested key is dotted. Its last parts may name its role."""
    if re.fullmatch(r"b/p|p/b|b/?p/?t|p/?b/?t", text.strip().lower()):
        return Heading("result", "result", frozenset(["result"]))
    remarks = re.findall(r"\([^()]*\)", text[:120])
    text = re.sub(r"\([^()]*\)", "", text[:120]).replace("#", " no ")
    text = re.sub(r"\[\d+\]", ".?", text)  # a place in a list is no word
    parts = text.split(".")
    ends = [_tags(name_key(".".join(parts[n:]))) for n in range(len(parts))]
    whole = next(filter(None, ends), ())
    words = re.findall(r"\d+|[^\s\d_.,:;/?-]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))
    tags = frozenset(ends[0] or (tag for word in words for tag in _tags(name_key(word)) or ()))
    tags = tags.union(whole, *(heading_of(each[1:-1]).tags & {"other"} for each in remarks))
    sure = ".?" not in text and not (tags - set(whole)) & (NOT_EVIDENCE | _SIDES)
    role = _OURS.get(name_key(text)) or (_role(frozenset(whole)) if sure else None)
    return Heading(role, role or _role(tags), tags)


def _role(tags: frozenset[str]) -> str | None:
    """The "shoe number" is the shoe, and "Player's hand" is Player, but "Player no." is nothing."""
    tags -= {"filler", "list"}
    if not tags & _SIDES:
        tags = tags - {"id", "number"} or tags
    return _ROLE_OF.get(tags if tags & {"shoe", "table"} else tags - {"coup"} or tags)


@lru_cache(maxsize=4096)
def _tags(key: str) -> tuple[str, ...] | None:
    """None unless the key is known words, run together."""
    if not key:
        return ()
    for length in range(min(len(key), 16), 0, -1):
        first = _TAGS.get(key[:length])
        if first and (rest := _tags(key[length:])) is not None and not {*first} & {*rest} & _SIDES:
            return first + rest
    return None


def _any_of(tag: str) -> str:
    return "|".join(word for word, meaning in meanings("headings") if meaning == tag)


_SHOE = re.compile(
    rf"[\W_]*+(?:new |start of |end of |第)?(?:(?:{_any_of('shoe')})(?![a-z])[\s_-]*+"
    r"(?:number|num|no\.?|id|start|号|號)?[\s#:_-]*+(?P<name>[\w-]*[0-9][\w-]*|[a-z](?=\W*+$))?"
    r"|(?P<ordinal>[0-9一二三四五六七八九十]++) ?靴)(?P<rest>.*)",
    re.DOTALL,
)


def shoe_heading(text: str) -> tuple[str, str] | None:
    """The name in a line such as "Shoe number 2", and what follows it."""
    match = _SHOE.fullmatch(plain(text))
    return match and (match["name"] or match["ordinal"] or "", match["rest"].strip(" :=*#-,;\t"))
