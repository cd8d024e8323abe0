"""Many score cards together."""

from collections.abc import Mapping, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.game.money import nearest_cent
from baccarat.records.luck import Luck
from baccarat.records.winnings import Winnings
from baccarat.views.records import LuckJson, luck_json


class WinningsJson(TypedDict):
    """The result is from `least` to `most`, which are equal unless some bets are open."""

    bets: int
    open_bets: int
    staked: str
    least: str
    most: str
    expected: str | None
    no_expected: NotRequired[str]
    """Why there can be none. Without this, a null is only put off."""


class BetWinningsJson(WinningsJson):
    bet: str
    label: str


class DateWinningsJson(WinningsJson):
    date: str


class TotalsJson(TypedDict):
    shoes: int
    coups: int
    total: WinningsJson
    by_bet: list[BetWinningsJson]
    by_date: list[DateWinningsJson]
    luck: LuckJson
    left_out: list[str]


def totals_json(
    shoes: int,
    total: Winnings,
    by_bet: Mapping[str, Winnings],
    labels: Mapping[str, str],
    by_date: Mapping[str, Winnings],
    luck: Luck,
    left_out: Sequence[Sentence],
) -> TotalsJson:
    largest_first = sorted(by_bet, key=lambda bet: -by_bet[bet].staked)
    return {
        "shoes": shoes,
        "coups": sum(share.count for share in luck.outcomes),
        "total": _winnings(total),
        "by_bet": [
            {"bet": bet, "label": labels[bet], **_winnings(by_bet[bet])} for bet in largest_first
        ],
        "by_date": [{"date": date, **_winnings(by_date[date])} for date in sorted(by_date)],
        "luck": luck_json(luck),
        "left_out": list(map(str, left_out)),
    }


def _winnings(winnings: Winnings) -> WinningsJson:
    found: WinningsJson = {
        "bets": winnings.bets,
        "open_bets": winnings.open_bets,
        "staked": str(winnings.staked),
        "least": str(winnings.least),
        "most": str(winnings.most),
        "expected": None if winnings.expected is None else str(nearest_cent(winnings.expected)),
    }
    if winnings.no_expected:
        found["no_expected"] = str(winnings.no_expected)
    return found
