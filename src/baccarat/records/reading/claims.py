"""The roles that headings give to columns, where the cells bear them out."""

from collections import defaultdict

from baccarat.records.reading.columns import Column, Roles, without
from baccarat.records.reading.headings import ROLES
from baccarat.records.reading.layout import CARD_SLOTS, FLAGS, MARKS, OURS, SIDES, TOTALS

_NEEDS = {
    "coup": "whole",
    "cards": "deal",
    "pairs": "pairs",
    "bets": "bets",
    "bet": "result",
    **{role: "number" for role in ROLES if role.endswith(("stake", "net"))},
    **dict.fromkeys(SIDES, "hand date numbers"),  # so that hands which were spoilt get named
    **dict.fromkeys(CARD_SLOTS, "card whole"),
    **dict.fromkeys(TOTALS, "digit"),
    **dict.fromkeys([*FLAGS, *MARKS, "player-drew", "banker-drew"], "flag"),
}
"""The kinds of cell that bear a role out."""
_OR_ELSE = {"coup": ["cards"], "bets": ["bet", "stake"], "bet": ["stake"]}
_OR_ELSE |= {side: [f"{side}-total", f"{side}-wins"] for side in SIDES}
_OR_ELSE |= {f"{side}-3": [f"{side}-drew"] for side in SIDES}


def claim_of(column: Column) -> str | None:
    """A heading can mislead: "Player" may be cards, a total, a mark or somebody's name."""
    otherwise = "time" if column.share("date time") > 0.9 else None
    if not column.role:
        return otherwise
    if column.role in SIDES and column.share("card") > max(0.5, column.share("digit flag") + 0.1):
        return None  # one card of that hand
    if column.role in SIDES and column.texts.keys() <= {"2", "3"} and column.texts.total() > 5:
        return None  # how many cards that hand has
    for role in (column.role, *_OR_ELSE.get(column.role, ())):
        if role not in _NEEDS or not column.texts or column.share(_NEEDS[role]) >= 0.5:
            return role
    return otherwise


def claimed(columns: list[Column]) -> Roles:
    """All but the result, which is weighed with the cards."""

    def doubt(column: Column) -> tuple[bool, bool, int]:
        return not column.texts, claim_of(column) != column.role, column.name.count(".")

    claims = defaultdict[str | None, list[Column]](list)
    for column in sorted(columns, key=doubt):
        claims[claim_of(column)].append(column)
    roles = {role: found[0] for role, found in claims.items() if role and role != "result"}
    for side in SIDES:
        thirds = claims[f"{side}-3"]
        flags = [column for column in thirds if column.share("flag") == 1]
        if flags and (side in roles or len(thirds) > 1):  # it says whether a card was drawn
            thirds.remove(flags[-1])
            roles = without(roles, [f"{side}-3"]) | {f"{side}-drew": flags[-1]}
            roles |= {f"{side}-3": thirds[-1]} if thirds else {}
    sides = {role: column for role, column in roles.items() if column.role in SIDES}
    if _mark_the_winner(sides, "tie-wins" in roles):
        roles = without(roles, sides) | {f"{c.role}-wins": c for c in sides.values()}
    elif _totals_are_counts(roles, columns):
        roles = without(roles, TOTALS)
    if "shoe" not in roles and "shoe-name" in roles:
        roles["shoe"] = roles.pop("shoe-name")
    if times := claims["time"]:
        roles["time"] = max(times, key=lambda column: len(column.texts))
    if dates := [column for column in times if column.holds("date")]:
        roles["date"] = dates[0]
    return roles


def _mark_the_winner(sides: Roles, ties_too: bool) -> bool:
    """Whether the columns "Player" and "Banker" hold ticks, or 1 and 0, rather than totals."""
    filled = [column for column in sides.values() if column.texts]
    if not filled or (len(filled[0].cells) == 1 and not ties_too):
        return False
    return all(column.share("flag") == 1 for column in filled)


def _totals_are_counts(roles: Roles, columns: list[Column]) -> bool:
    """A tie has no total of its own, and a running tally only ever goes up by one."""
    if any("tie" in c.tags and c.holds("digit") and c.share("flag") < 1 for c in columns):
        return True
    steps = [roles[role].steps() for role in TOTALS if role in roles]
    return all(len(each) > 2 and set(each) == {0, 1} for each in steps) and OURS not in roles
