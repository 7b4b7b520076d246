"""Estimates with their 95% intervals."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import TypedDict

TAIL = 0.025
Z = NormalDist().inv_cdf(1 - TAIL)


class Estimate(TypedDict):
    value: float
    low: float
    high: float
    games: int


def rate(successes: int, games: int) -> Estimate:
    """Wilson's interval, which stays sensible near 0 and 1."""
    if not games:
        return Estimate(value=0, low=0, high=1, games=0)
    value = successes / games
    centre = (successes + Z * Z / 2) / (games + Z * Z)
    margin = Z * sqrt(games * value * (1 - value) + Z * Z / 4) / (games + Z * Z)
    return Estimate(value=value, low=max(centre - margin, 0), high=min(centre + margin, 1), games=games)


def paired_difference(gained: int, lost: int, pairs: int, among: int = 1) -> Estimate:
    """The change in a rate, from the pairs that only one side won.

    Agresti and Min's interval, widened by a continuity correction so that it errs on the side of doubt.
    For one `among` several, it is widened again (Bonferroni), so that it holds for whichever looks best.
    """
    z = NormalDist().inv_cdf(1 - TAIL / among)
    count = pairs + 2
    centre = (gained - lost) / count
    margin = z * sqrt(gained + lost + 1 - count * centre**2) / count + 0.5 / count
    value = (gained - lost) / pairs if pairs else 0
    return Estimate(value=value, low=max(centre - margin, -1), high=min(centre + margin, 1), games=pairs)


def mean(histogram: Mapping[int, int]) -> Estimate | None:
    games = sum(histogram.values())
    if not games:
        return None
    value = sum(number * count for number, count in histogram.items()) / games
    squares = sum((number - value) ** 2 * count for number, count in histogram.items())
    margin = Z * sqrt(squares / max(games - 1, 1) / games)
    return Estimate(value=value, low=value - margin, high=value + margin, games=games)


def quantile(histogram: Mapping[int, int], share: float) -> int | None:
    """The least number that at least `share` of the games do not exceed."""
    wanted = share * sum(histogram.values())
    for number in sorted(histogram):
        wanted -= histogram[number]
        if wanted <= 0:
            return number
    return None
