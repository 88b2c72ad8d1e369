"""Rates, means and differences, with 95% intervals that treat a deal as the independent unit.

Each is a ratio of two totals, and its variance is the usual one for a cluster sample (the delta
method). Games that share a deal may then be as alike, or as unlike, as they please.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from scipy.special import stdtrit

from goingup.lab.tally import Key, Tally


class Ratio(NamedTuple):
    """The total of `top`, over `scale` times the total of `bottom`, under one set of rules."""

    rules: str
    top: str
    bottom: str = "games"
    scale: int = 1


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def clear_of(self, mark: float, among: int = 1) -> bool:
        """Whether it differs from the mark, even if it is the most striking `among` so many.

        This widens the interval as Bonferroni does.
        """
        edge = self.low if self.value > mark else self.high
        widening = _quantile(math.inf, 0.05 / among) / _quantile(math.inf)
        return abs(self.value - mark) > abs(self.value - edge) * widening


def rate(tally: Tally, ratio: Ratio) -> Estimate:
    """Wilson's interval, for as many independent games as would give the same variance."""
    value, variance = _value(tally, ratio), _variance(tally, ratio)
    games = value * (1 - value) / variance if variance else _units(tally, ratio)
    pull = _quantile(tally.deals - 1) ** 2 / games
    centre = (value + pull / 2) / (1 + pull)
    half = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, max(min(centre - half, value), 0.0), min(max(centre + half, value), 1.0))


def mean(tally: Tally, ratio: Ratio) -> Estimate:
    return _around(tally, _value(tally, ratio), _variance(tally, ratio))


def difference(tally: Tally, one: Ratio, other: Ratio) -> Estimate:
    """`one` less `other`, paired by deal."""
    value = _value(tally, one) - _value(tally, other)
    # The rule of three keeps the interval honest where the two seldom or never differ.
    return _around(tally, value, _variance(tally, one, other), 3 / _units(tally, one))


def _around(tally: Tally, value: float, variance: float, least: float = 0) -> Estimate:
    half = math.hypot(_quantile(tally.deals - 1) * math.sqrt(variance), least)
    return Estimate(value, value - half, value + half)


def _quantile(freedom: float, risk: float = 0.05) -> float:
    return float(stdtrit(min(freedom, 1e9), 1 - risk / 2))


def _value(tally: Tally, ratio: Ratio) -> float:
    rules, top, bottom, scale = ratio
    return tally.sums[rules, top] / (tally.sums[rules, bottom] * scale)


def _units(tally: Tally, ratio: Ratio) -> int:
    return min(tally.deals, tally.sums[ratio.rules, ratio.bottom])


def _variance(tally: Tally, ratio: Ratio, less: Ratio | None = None) -> float:
    """In fractions, because the terms nearly cancel."""
    slopes = _slopes(tally, ratio, 1) + (_slopes(tally, less, -1) if less else [])
    spread = sum(a * b * tally.product(one, other) for one, a in slopes for other, b in slopes)
    return float(spread * Fraction(tally.deals, tally.deals - 1))


def _slopes(tally: Tally, ratio: Ratio, sign: int) -> list[tuple[Key, Fraction]]:
    top, bottom = (ratio.rules, ratio.top), (ratio.rules, ratio.bottom)
    slope = Fraction(sign, tally.sums[bottom] * ratio.scale)
    return [(top, slope), (bottom, -slope * tally.sums[top] / tally.sums[bottom])]
