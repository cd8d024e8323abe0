"""Standard errors and intervals, from sums over independent batches."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt


def error_of_ratio(residual: Fraction, total: Fraction | int, batches: int) -> float | None:
    """From the sum over batches of (top - ratio * bottom) squared, and the sum of the bottoms."""
    return (
        sqrt(residual * batches / (batches - 1)) / total if batches > 1 and residual > 0 else None
    )


def error_of_sums(
    top: Fraction | int, bottom: Fraction | int, squares: Sequence[Fraction | int], batches: int
) -> float | None:
    """Of top / bottom. `squares` sums top * top, top * bottom and bottom * bottom."""
    if not bottom:
        return None
    ratio = Fraction(top, bottom)
    residual = squares[0] - 2 * ratio * squares[1] + ratio**2 * squares[2]
    return error_of_ratio(residual, bottom, batches)


def t_quantile(freedom: int) -> float:
    """For a 95% interval. SciPy is slow to load, and past 100 Fisher's series is as good."""
    if freedom < 100:
        from scipy.special import stdtrit

        return round(float(stdtrit(freedom, 0.975)), 6)
    return 1.959964 + 2.372272 / freedom + 2.8225 / freedom**2
