"""Helpers that several test files share."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
HARBOUR = ROOT / "examples" / "harbour.toml"
MISPRINT = ROOT / "examples" / "misprint.toml"


def banker_draws(total, third):
    """58 Pa. Code § 631a.11, written apart from the rule files."""
    if third is None:
        return total <= 5
    return (
        total <= 2
        or (total == 3 and third != 8)
        or (total == 4 and 2 <= third <= 7)
        or (total == 5 and 4 <= third <= 7)
        or (total == 6 and third in (6, 7))
    )


def card_worth(value):
    return "KA23456789"[value]


TOO_COMPLEX = {"has": {"in": "all", "same": "suit", "count": 3}, "pays": "2:1"}
"""A line that cannot be priced exactly."""
