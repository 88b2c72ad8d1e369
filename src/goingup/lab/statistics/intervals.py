"""Rates, means and differences, with 95% intervals that treat a deal as the independent unit.

Each is a ratio of two totals, and its variance is the usual one for a cluster sample (the delta
method). Games that share a deal may then be as alike, or as unlike, as they please.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from scipy.special import stdtrit

from goingup.lab.statistics.tally import Key, Tally


class Ratio(NamedTuple):
    """The total of `top`, over `scale` times the total of `bottom`, under one set of rules.

    `most` is the highest that it could be: a half, for each of two seats that share the wins.
    """

    rules: str
    top: str
    bottom: str = "games"
    scale: int = 1
    most: float = 1


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def clear_of(self, mark: float, among: int = 1) -> bool:
        """Say whether it differs from the mark, even if it is the most striking `among` so many."""
        wide = self.widened(among)
        return not wide.low <= mark <= wide.high

    def widened(self, among: int) -> "Estimate":
        """Widen the interval so that so many of them hold all at once (Bonferroni's correction)."""
        by = _quantile(math.inf, 0.05 / among) / _quantile(math.inf)
        low, high = (self.value + (edge - self.value) * by for edge in (self.low, self.high))
        return Estimate(self.value, low, high)


def apart(one: Estimate, other: Estimate) -> Estimate:
    """Estimate `one` less `other`, where they cannot be paired by deal (Newcombe's method)."""
    value = one.value - other.value
    below = math.hypot(one.value - one.low, other.high - other.value)
    above = math.hypot(one.high - one.value, other.value - other.low)
    return Estimate(value, value - below, value + above)


def rate(tally: Tally, ratio: Ratio) -> Estimate:
    """Estimate a rate by Wilson's interval, for as many independent games as give its variance."""
    found, most = _value(tally, ratio), ratio.most
    value, variance = min(found / most, 1), _variance(tally, ratio) / most**2
    games = value * (1 - value) / variance if variance else _units(tally, ratio)
    pull = _quantile(tally.deals - 1) ** 2 / games
    centre = (value + pull / 2) / (1 + pull)
    half = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return _within(found, (centre - half) * most, (centre + half) * most, 0, most)


def mean(tally: Tally, ratio: Ratio) -> Estimate:
    value, half = _value(tally, ratio), _half_width(tally, _variance(tally, ratio))
    return _within(value, value - half, value + half, 0, ratio.most)


def difference(tally: Tally, one: Ratio, other: Ratio) -> Estimate:
    """Estimate `one` less `other`, paired by deal."""
    value = _value(tally, one) - _value(tally, other)
    # The rule of three keeps the interval honest where the two seldom or never differ.
    half = math.hypot(_half_width(tally, _variance(tally, one, other)), 3 / _units(tally, one))
    return _within(value, value - half, value + half, -other.most, one.most)


def _half_width(tally: Tally, variance: float) -> float:
    return _quantile(tally.deals - 1) * math.sqrt(variance)


def _within(value: float, low: float, high: float, least: float, most: float) -> Estimate:
    """Clip an interval so that it holds its value, and nothing impossible."""
    return Estimate(value, min(max(low, float(least)), value), max(min(high, float(most)), value))


@lru_cache
def _quantile(freedom: float, risk: float = 0.05) -> float:
    return float(stdtrit(min(freedom, 1e9), 1 - risk / 2))


def _value(tally: Tally, ratio: Ratio) -> float:
    rules, top, bottom, scale, _ = ratio
    return tally.sums[rules, top] / (tally.sums[rules, bottom] * scale)


def _units(tally: Tally, ratio: Ratio) -> int:
    return min(tally.deals, tally.sums[ratio.rules, ratio.bottom])


def _variance(tally: Tally, ratio: Ratio, less: Ratio | None = None) -> float:
    """Compute a variance in exact fractions, because the terms nearly cancel."""
    slopes = _slopes(tally, ratio, 1) + (_slopes(tally, less, -1) if less else [])
    spread = sum(a * b * tally.product(one, other) for one, a in slopes for other, b in slopes)
    return float(spread * Fraction(tally.deals, tally.deals - 1))


def _slopes(tally: Tally, ratio: Ratio, sign: int) -> list[tuple[Key, Fraction]]:
    top, bottom = (ratio.rules, ratio.top), (ratio.rules, ratio.bottom)
    slope = Fraction(sign, tally.sums[bottom] * ratio.scale)
    return [(top, slope), (bottom, -slope * tally.sums[top] / tally.sums[bottom])]
