"""Which column holds what: by its heading, by what is in it, or because the user says so."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series, suggestion
from baccarat.game.names import name_key
from baccarat.game.notation import plain
from baccarat.records.model import DETAILS
from baccarat.records.reading.cells import NOTHING, read_cards, read_flag, read_total
from baccarat.records.reading.reading import Reading

Plan = dict[str, int]
"""The place of the column that plays each role."""

SIDES = ("player", "banker")

_NUMBER = "(?:id|no|nr|num|number|index|code|name|号|號|번호|番号)?"
_SIDE_NAMES = {
    "player": "(?:p|player|players|punto|[闲閒閑]家?|플레이어|プレ[イー]ヤー)",
    "banker": "(?:b|banker|bankers|bank|banco|[庄莊]家?|뱅커|バンカー)",
}
_TOTAL = "(?:total|score|points?|pts|value|sum|[点點][数數]?|점수)"
_ORDINALS = ("(?:1|1st|first)", "(?:2|2nd|second)", "(?:3|3rd|third|draw)")
_HEADINGS = {
    "result": "(?:game|hand|round|coup|actual|final)?(?:results?|winners?|outcomes?)(?:code|side)?"
    "|win|won|whowon|winning(?:hand|side)|[结結]果|[赢贏]家|[胜勝][方者负負敗]|결과|승자",
    "shoe": f"(?:shoe|boot|靴|슈|シュー){_NUMBER}",
    "table": f"(?:table|session|[桌台]|테이블|テーブル){_NUMBER}",
    "coup": f"(?:coup|round|hand|game|deal|局数?|회차){_NUMBER}|no|nr|number",
    "cards": "cards|cardsdealt|dealtcards|dealingorder",
    "pairs": "pairs?",
    "natural": "(?:is)?natural",
    "bets": "bets",
    "tie-wins": "(?:is)?(?:t|ties?|和)(?:wins?)?",
    **{f"card-{n}": f"c(?:ard)?{n}" for n in range(1, 7)},
    **{f"shoe-{detail}": f"shoe{detail}" for detail in DETAILS},
}
for _side, _name in _SIDE_NAMES.items():
    _HEADINGS |= {
        _side: f"{_name}(?:hands?|cards?|handcards|牌|카드|カード)?",
        f"{_side}-total": f"{_name}(?:hand|final)?{_TOTAL}",
        f"{_side}-pair": f"(?:is)?{_name}(?:pair|p|[对對]子?|페어|ペア)",
        f"{_side}-wins": f"{_name}(?:wins?|won)",
        **{
            f"{_side}-{n}": f"{_name}(?:card|c)?{nth}(?:card)?"
            for n, nth in enumerate(_ORDINALS, 1)
        },
    }
ROLES = tuple(_HEADINGS)
_NOT_A_RESULT = re.compile(
    "bet|wager|side|choice|select|pick|predict|guess|signal|forecast|next|prev|last|pair"
)


@lru_cache(maxsize=1024)
def role_of(heading: str) -> str | None:
    bare = re.sub(r"\(.*\)", "", plain(heading[:80]))
    key = "".join(c for c in unicodedata.normalize("NFKC", bare) if c.isalnum())
    if "initial" in heading.lower():
        return None
    key = key or ("no" if "#" in bare else "")
    found = [role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, key)]
    return found[-1] if found else None


def column(sample: Sequence[list[str]], place: int) -> list[str]:
    """The cells that are not empty."""
    return [row[place] for row in sample if place < len(row) and plain(row[place]) not in NOTHING]


def mostly(read: Callable[[str], object], cells: Sequence[str]) -> bool:
    """Whether a column is of this kind, but for its mistakes."""

    def fits(cell: str) -> bool:
        try:
            return read(cell) not in (None, (), "")
        except MalformedInputError:
            return False

    return 2 * sum(map(fits, cells)) > len(cells)


def result_columns(
    sample: Sequence[list[str]], places: Sequence[int], reading: Reading
) -> list[int]:
    return [
        n
        for n in places
        if mostly(lambda cell: reading.words.count(cell) or None, column(sample, n))
    ]


def plan_columns(header: list[str], sample: Sequence[list[str]], reading: Reading) -> Plan:
    chosen = _chosen(header, reading)
    claims: dict[str, list[int]] = {}
    for place, heading in enumerate(header):
        role = role_of(heading) if place not in chosen.values() else None
        if role := role and _confirm(role, column(sample, place)):
            claims.setdefault(role, []).append(place)
    plan = {role: places[0] for role, places in claims.items()} | chosen
    _reconsider_totals(plan, sample)
    if "result" not in chosen:
        plan.pop("result", None)
        spare = [
            place
            for place, heading in enumerate(header)
            if place not in plan.values() and not _NOT_A_RESULT.search(name_key(heading))
        ]
        plan |= _find_result(header, sample, claims.get("result", []), spare, plan, reading)
    if "result" in plan or not all(f"{side}-wins" in plan for side in SIDES):
        plan = {role: place for role, place in plan.items() if not role.endswith("-wins")}
    if "shoe" not in plan and "shoe-name" in plan:
        plan["shoe"] = plan.pop("shoe-name")
    if "result" not in plan and not tells_the_winner(plan):
        raise MalformedInputError(
            f"None of the columns {series(map(quote, header[:12]))} holds results or both hands. "
            "Name one with --column result=HEADING."
        )
    return plan


def _reconsider_totals(plan: Plan, sample: Sequence[list[str]]) -> None:
    """Small numbers under "Player" and "Banker" may mark the winner, or keep a running tally."""
    roles = [next((role for role in (f"{side}-total", side) if role in plan), "") for side in SIDES]
    if not all(roles):
        for side in SIDES:  # one hand's total checks nothing
            plan.pop(f"{side}-total", None)
        return
    cells = [[plain(cell) for cell in column(sample, plan[role])] for role in roles]
    marks = {*cells[0], *cells[1]} <= {"0", "1"} and (len(sample) > 1 or "tie-wins" in plan)
    if marks and (cells[0] or cells[1] or "result" not in plan):
        plan |= {f"{side}-wins": plan.pop(role) for side, role in zip(SIDES, roles, strict=True)}
    elif "tie-wins" in plan and "result" in plan and roles[0].endswith("-total"):
        for role in roles:
            del plan[role]


def tells_the_winner(plan: Plan) -> bool:
    both = (all(side + end in plan for side in SIDES) for end in ("", "-1", "-total", "-wins"))
    return "cards" in plan or "card-1" in plan or any(both)


def _confirm(role: str, cells: list[str]) -> str | None:
    """A heading alone can mislead: "Player" may be cards, a total or somebody's name."""
    if not cells:
        return role
    if role in SIDES:
        if mostly(read_total, cells):
            return f"{role}-total"
        if mostly(read_flag, cells):
            return f"{role}-wins"
        return (
            role
            if mostly(read_cards, cells) or mostly(lambda c: c.isdigit() or None, cells)
            else None
        )
    if role in ("cards", "coup") and mostly(lambda cell: read_cards(cell)[3:], cells):
        return "cards"
    if role == "coup":
        return role if mostly(lambda cell: cell.strip().isdigit() or None, cells) else None
    if role == "bets":
        return (
            role if all(re.match(r"[a-z][\w-]* [0-9]+\.[0-9]{2}", cell) for cell in cells) else None
        )
    return None if role == "cards" and mostly(read_total, cells) else role


def _find_result(
    header: list[str],
    sample: Sequence[list[str]],
    named: list[int],
    spare: list[int],
    plan: Plan,
    reading: Reading,
) -> Plan:
    found = result_columns(sample, named, reading)
    if not found:
        unnamed = [n for n in spare if not mostly(read_total, column(sample, n))]
        found = [] if tells_the_winner(plan) else result_columns(sample, unnamed, reading)
    for place in found or named:
        reading.words.refuse_ambiguity(column(sample, place))
    readings = {tuple(plain(cell)[:1] for cell in column(sample, place)) for place in found}
    if len(readings) > 1:
        raise AmbiguityError(
            f"The columns {series(quote(header[place]) for place in found[:5])} could each be the "
            f"result, which is ambiguous. Choose with --column result={header[found[0]].strip()}."
        )
    # A "result" of win or lose is the writer's own, and is not needed beside the cards.
    own = named and mostly(lambda c: re.match("w|l|push|[-+]", plain(c)), column(sample, named[0]))
    found = found or ([] if own and tells_the_winner(plan) else named)
    return {"result": found[0]} if found else {}


def _chosen(header: list[str], reading: Reading) -> Plan:
    plan, keys = {}, list(map(name_key, header))
    for role, name in reading.columns.items():
        if role not in ROLES:
            fault = say("unknown-role", "A column cannot be {given}.", given=quote(role))
            raise MalformedInputError(
                f"{fault.then(suggestion(role, ROLES))} It can be result, "
                "shoe, cards, player, banker, player-1, player-total, player-pair and the like."
            )
        if name_key(name) in keys:
            plan[role] = keys.index(name_key(name))
        elif name in map(str, range(1, len(header) + 1)):
            plan[role] = int(name) - 1
        else:
            raise MalformedInputError(
                f"There is no column {quote(name)}. Give a heading, or 1 to {len(header)}."
            )
    return plan
