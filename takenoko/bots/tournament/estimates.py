"""Averages with 95% confidence intervals."""

from collections.abc import Iterable, Sequence
from math import inf, isfinite, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from ...explain.catalogue import complaint

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __repr__(self) -> str:
        return f"{self.value:.2f} ({self.low:.2f} to {self.high:.2f})"


def _numbers(values: Iterable[float]) -> list[float]:
    if not (isinstance(values, Iterable) and (given := list(values))):
        raise complaint("estimate-empty")
    for value in given:
        if not (hasattr(value, "__float__") and isfinite(value)):
            raise complaint("estimate-not-number", value=repr(value))
    return list(map(float, given))


def share(outcomes: Iterable[float]) -> Estimate:
    """The Wilson interval, which stays honest near 0 and 1.

    >>> share([1] * 10)
    1.00 (0.72 to 1.00)
    """
    outcomes = _numbers(outcomes)
    if not 0 <= min(outcomes) <= max(outcomes) <= 1:
        raise complaint("estimate-not-share")
    value, spread = fmean(outcomes), Z**2 / len(outcomes)
    middle = (value + spread / 2) / (1 + spread)
    reach = sqrt(spread * value * (1 - value) + spread**2 / 4) / (1 + spread)
    return Estimate(value, min(value, max(0, middle - reach)), max(value, min(1, middle + reach)))


def ratio(amounts: Sequence[float], per: Sequence[float]) -> Estimate:
    """The ratio of two totals, by the delta method with each game as one observation."""
    value = sum(amounts) / sum(per)
    errors = [amount - value * unit for amount, unit in zip(amounts, per, strict=True)]
    reach = Z * stdev(errors) / sqrt(len(errors)) / fmean(per) if len(errors) > 1 else inf
    floor = 0 if min(amounts) >= 0 else -inf
    return Estimate(value, max(floor, value - reach), value + reach)


def mean(amounts: Iterable[float]) -> Estimate:
    """
    >>> mean([-3, -1, -2, -2])
    -2.00 (-2.80 to -1.20)
    """
    amounts = _numbers(amounts)
    return ratio(amounts, [1] * len(amounts))
