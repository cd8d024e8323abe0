"""The score keeper's own bets, from a table's columns."""

import re
from collections.abc import Mapping

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.notation import WORDS
from baccarat.game.recorded import RecordedBet
from baccarat.game.vocabulary import plain
from baccarat.records.native import read_bet
from baccarat.records.reading.cells import NOTHING
from baccarat.records.reading.chunks import Chunk
from baccarat.records.reading.columns import Column, Roles, without
from baccarat.records.reading.layout import Layout
from baccarat.records.reading.reading import Reading

Bets = tuple[RecordedBet, ...]

_ROLES = ("bets", "bet", "stake", "net", "player-stake", "banker-stake", "tie-stake")
_NO_BET = NOTHING | {"no bet", "skip", "pass"}
_BAD_BET = say("a-bad-bet", "a bet whose side or stake cannot be read")


def bet_columns(roles: Roles) -> Roles:
    """Without those that make no bet: a side with no stake, or a running balance."""
    if not {"bet", "stake"} <= roles.keys():
        return without(roles, ["bet", "stake", "net"])
    if "net" in roles and _is_balance(roles["net"], roles["stake"]):
        return without(roles, ["net"])
    return roles


def _is_balance(net: Column, stake: Column) -> bool:
    """A bet's own result is, about half the time, the loss of its stake."""
    rows = zip(map(_amount, net.cells), map(_amount, stake.cells), strict=True)
    losses = [_same(won[1:], staked) for won, staked in rows if won.startswith("-")]
    return sum(losses) < 0.75 * len(losses) if losses else net.texts.total() > 9


def read_bets(
    layout: Layout, chunk: Chunk, faults: dict[int, Sentence], reading: Reading
) -> list[Bets]:
    """Each row's, or none at all. A fault in our own column, "bets", is added to `faults`."""
    cells = {role: chunk.columns[layout.places[role]] for role in _ROLES if role in layout.places}
    columns = [column.each() for column in cells.values()]
    rows = list(zip(*columns, strict=True)) if any(map(any, columns)) else []
    known: dict[tuple[str, ...], Bets] = {}
    for n, row in enumerate(rows):
        try:
            if row not in known:
                known[row] = _bets(dict(zip(cells, row, strict=True)))
        except MalformedInputError as error:
            if "bets" in cells:
                faults[n] = sentence_of(error)
            else:
                reading.pass_over(chunk.numbers[n], _BAD_BET)
    return [known.get(row, ()) for row in rows]


def _bets(cells: Mapping[str, str]) -> Bets:
    bets = [bet.split() for bet in cells.get("bets", "").split(";") if bet.strip()]
    if not all(2 <= len(words) <= 3 for words in bets):
        # Translators: Leave 'banker 10.00 +9.50' as it is.
        fault = say("bad-bets", "Write bets like 'banker 10.00 +9.50', not {given}.")
        raise MalformedInputError(fault.fill(given=quote(cells["bets"])))
    for side in ("player", "banker", "tie"):
        if (stake := _amount(cells.get(f"{side}-stake", ""))).strip("0."):
            bets.append([side, stake])
    name, stake = plain(cells.get("bet", "")), _amount(cells.get("stake", ""))
    if name not in _NO_BET and stake.strip("0."):
        name = WORDS.get(name) or re.sub(r"[\s_]+", "-", name)
        bets.append([name, stake, *_amount(cells.get("net", "")).split()])
    elif name not in _NO_BET and not stake:
        raise MalformedInputError(_BAD_BET)
    return tuple(read_bet(*words) for words in bets)


def _amount(text: str) -> str:
    """As a spreadsheet shows it, or holds it: "$1,000", "(10)", "9,50 €", "9.499999999999"."""
    bare = "" if plain(text) in NOTHING - {"-1"} else re.sub(r"[$€£¥\s]", "", plain(text))
    bare = re.sub(r"^\((.*)\)$", r"-\1", re.sub(r"^([-+]?\d+),(\d\d?)$", r"\1.\2", bare))
    return f"{float(bare):.2f}" if re.fullmatch(r"-?\d{1,9}\.\d{4,}", bare) else bare


def _same(one: str, other: str) -> bool:
    return re.sub(r",|\.0+$", "", one) == re.sub(r",|\.0+$", "", other)
