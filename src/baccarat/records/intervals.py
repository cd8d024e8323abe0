"""Exact intervals for a chance, in plain Python: the app without a server has no SciPy."""

from math import exp, lgamma, log, log1p

_CLOSE_ENOUGH = 1e-14


def exact_interval(count: int, out_of: int, tail: float) -> tuple[float, float]:
    """Clopper and Pearson's. The true chance lies beyond each end at most `tail` of the time."""
    return _lowest(count, out_of, tail), 1 - _lowest(out_of - count, out_of, tail)


def _lowest(count: int, out_of: int, tail: float) -> float:
    """The chance at which `count` or more would come up just `tail` of the time."""
    if not count:
        return 0.0
    if count == out_of:
        return exp(log(tail) / count)
    log_ways = lgamma(out_of + 1) - lgamma(count + 1) - lgamma(out_of - count + 1)

    def newton_step(log_chance: float) -> float:
        chance = exp(log_chance)
        log_exactly = log_ways + count * log_chance + (out_of - count) * log1p(-chance)
        ratio = _at_least_over_exactly(count, out_of, chance)
        return (log(tail) - log_exactly - log(ratio)) * ratio / count

    # In logarithms the tail is concave, so the first step overshoots and the others climb back.
    log_chance = log(count / out_of)
    log_chance += newton_step(log_chance)
    while (step := newton_step(log_chance)) > _CLOSE_ENOUGH:
        log_chance += step
    return exp(log_chance)


def _at_least_over_exactly(count: int, out_of: int, chance: float) -> float:
    """The binomial tail as a multiple of its first term. Its terms fall, so few are needed."""
    total = term = 1.0
    odds = chance / (1 - chance)
    for successes in range(count, out_of):
        term *= odds * (out_of - successes) / (successes + 1)
        total += term
        if term < total * _CLOSE_ENOUGH / 100:
            break
    return total
