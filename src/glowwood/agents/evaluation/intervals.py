"""95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence

import msgspec

CONFIDENCE = 0.95
Z = statistics.NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(msgspec.Struct, frozen=True):
    """A mean and its interval. One value gives no interval."""

    mean: float
    low: float | None
    high: float | None


def estimate(values: Sequence[float], least: float = -math.inf, most: float = math.inf) -> Estimate:
    """Student's t interval for a mean, cut to the range that the values can take."""
    mean = statistics.fmean(values)
    if len(values) < 2:
        return Estimate(mean, None, None)
    margin = critical_t(len(values) - 1) * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(mean, float(max(least, mean - margin)), float(min(most, mean + margin)))


def proportion(hits: float, trials: int) -> Estimate:
    return Estimate(hits / trials, *wilson(hits, trials))


def wilson(hits: float, trials: int) -> tuple[float, float]:
    """Wilson's interval for a proportion, which stays sound near 0 and 1."""
    centre = hits + Z**2 / 2
    margin = Z * math.sqrt(hits * (trials - hits) / trials + Z**2 / 4)
    low, high = (centre - margin) / (trials + Z**2), (centre + margin) / (trials + Z**2)
    # Rounding must not leave a share of 0 or 1 outside its own interval.
    return low if hits else 0.0, high if hits < trials else 1.0


def paired_proportions(first_only: int, second_only: int, pairs: int) -> Estimate:
    """The second proportion less the first, with Agresti and Min's interval.

    It adds half a pair to each of the four outcomes, so it has a width even if no pair differs.
    """
    size, gap = pairs + 2, second_only - first_only
    margin = Z * math.sqrt(first_only + second_only + 1 - gap**2 / size) / size
    return Estimate(gap / pairs, max(-1.0, gap / size - margin), min(1.0, gap / size + margin))


def critical_t(freedom: int) -> float:
    """The two-sided critical value, by bisection on the angle atan(t / sqrt(freedom))."""
    low, high = 0.0, math.pi / 2
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if _coverage(middle, freedom) < CONFIDENCE else (low, middle)
    return math.sqrt(freedom) * math.tan(low)


def _coverage(angle: float, freedom: int) -> float:
    """P(|T| < t), by the finite series that holds for whole degrees of freedom."""
    odd, cosine = freedom % 2, math.cos(angle)
    total, term = 0.0, cosine if odd else 1.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * total) * 2 / math.pi if odd else math.sin(angle) * total
