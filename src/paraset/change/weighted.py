"""A share or a frequency in the whole corpus, from uses that each stand for some of its uses.

An interval joins two errors in quadrature. The corpus is itself a sample of its language, which gives Wilson's
interval. A sample of the corpus adds the score interval of a sum over strata, which are the uses of equal weight.
Uses count as independent.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

NORMAL_QUANTILE = 1.96
MILLION = 1_000_000
LOG_MULTIPLIERS = (-40, 40)


class Estimate(NamedTuple):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


class Frequency(NamedTuple):
    """How common some of a word's uses are in the corpus."""

    lines: int
    """Those among the uses that were looked at."""
    size: Estimate
    share: Estimate
    per_million: Estimate | None


def wilson_bounds(shares: ArrayLike, sizes: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Wilson's 95% bounds. A size of 0 gives 0 and 1."""
    share, size = np.asarray(shares), np.asarray(sizes)
    square = NORMAL_QUANTILE**2
    middle = (size * share + square / 2) / (size + square)
    reach = NORMAL_QUANTILE * np.sqrt(size * share * (1 - share) + square / 4) / (size + square)
    return np.clip(middle - reach, 0, share), np.clip(middle + reach, share, 1)


def _possible_excess(weights: np.ndarray, chosen: np.ndarray) -> float:
    """By how many uses the sample may overstate the corpus's count of the chosen ones."""
    from scipy.optimize import brentq

    sampled = weights > 1
    if not chosen[sampled].any():
        return 0.0
    weight, strata, sizes = np.unique(weights[sampled], return_inverse=True, return_counts=True)
    shares = np.bincount(strata, chosen[sampled]) / sizes

    def excess(log_multiplier: float) -> float:
        # Of the strata's shares that give one total, the likeliest solve `share - p = pull * p * (1 - p)`.
        pull = math.exp(log_multiplier) * (weight - 1)
        likeliest = 2 * shares / (1 + pull + np.sqrt((1 - pull) ** 2 + 4 * pull * (1 - shares)))
        return float((sizes * weight) @ (shares - likeliest))

    # The score statistic is Lagrange's multiplier times the excess.
    return excess(brentq(lambda log: math.exp(log) * excess(log) - NORMAL_QUANTILE**2, *LOG_MULTIPLIERS))


def _proportion(weights: np.ndarray, chosen: np.ndarray, total: float) -> Estimate:
    value = min(1.0, float(weights[chosen].sum() / total))
    low, high = wilson_bounds(value, total)
    below = math.hypot(value - low, _possible_excess(weights, chosen) / total)
    above = math.hypot(high - value, _possible_excess(weights, ~chosen) / total)
    return Estimate(value, max(0.0, value - below), min(1.0, value + above))


def weighted_count(weights: ArrayLike, chosen: ArrayLike) -> Estimate:
    """How many of the corpus's uses the `chosen` stand for. Without a sample it is exact, and has no interval."""
    weights, chosen = np.asarray(weights, float), np.asarray(chosen, bool)
    value = float(weights[chosen].sum())
    # The lines that were looked at are there for certain.
    low = max(value - _possible_excess(weights, chosen), chosen.sum())
    high = min(value + _possible_excess(weights, ~chosen), weights.sum() - (~chosen).sum())
    return Estimate(value, float(min(low, value)), float(max(high, value)))


def weighted_share(weights: ArrayLike, chosen: ArrayLike) -> Estimate:
    """The share that the `chosen` uses have of a word, from the `Finding.weights` of all its uses and a mask."""
    weights = np.asarray(weights, float)
    if not len(weights):
        return Estimate(0.0, 0.0, 1.0)
    return _proportion(weights, np.asarray(chosen, bool), weights.sum())


def weighted_per_million(weights: ArrayLike, chosen: ArrayLike, running_words: int | None) -> Estimate | None:
    """The frequency of the `chosen` among a word's uses. None if the amount of text is not known."""
    if not running_words:
        return None
    proportion = _proportion(np.asarray(weights, float), np.asarray(chosen, bool), running_words)
    return Estimate(*(MILLION * figure for figure in proportion))


def frequency_of(weights: ArrayLike, chosen: ArrayLike, running_words: int | None) -> Frequency:
    return Frequency(
        int(np.count_nonzero(chosen)),
        weighted_count(weights, chosen),
        weighted_share(weights, chosen),
        weighted_per_million(weights, chosen, running_words),
    )
