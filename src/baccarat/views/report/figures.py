"""How the page writes its figures."""

from fractions import Fraction

NONE = "\u2013"


def number(figure: Fraction | float, places: int) -> str:
    return f"{float(figure):z,.{places}f}".replace("-", "\u2212")


def percent(share: Fraction | float | None, places: int = 4) -> str:
    return NONE if share is None else f"{number(100 * share, places)}%"


def chance(share: Fraction) -> str:
    """The rarest keep three digits."""
    return f"{float(share):.2e}" if 0 < share < 1e-6 else number(share, 8)


def one_in(share: Fraction | float) -> str:
    if not share:
        return "never"
    return f"1 in {number(1 / share, 0 if share < 1e-4 else 2 if share < 0.5 else 4)}"
