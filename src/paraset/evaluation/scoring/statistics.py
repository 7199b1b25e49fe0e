"""Per-item statistics, from which totals, intervals and paired tests all follow cheaply."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np

from paraset.errors import ParasetError

Totals = dict[str, np.ndarray]
CONFIDENCE = 0.95
# Five items all fall on one side by chance in 6% of cases, so they can show nothing at this confidence.
FEWEST_ITEMS = 6
# If fewer items all score alike, more than 5% of their kind may still differ.
FEWEST_EQUAL_ITEMS = 60
TOLERANCE = 1e-7
NO_INTERVAL = (math.nan, math.nan)
INTERVAL_NOTE = (
    f"an interval or a test takes {FEWEST_ITEMS} words or instances of like weight, "
    f"and an interval takes {FEWEST_EQUAL_ITEMS} if all score alike"
)


@dataclass(frozen=True)
class Statistics:
    """Each measure is a sum of credits over a sum of weights; `combine` adds those made of other measures.

    Items are words for sense induction and instances for substitution.
    """

    items: list[str]
    ratios: dict[str, np.ndarray] = field(repr=False)
    combine: Callable[[Totals], Totals] = dict
    _resamples: dict[tuple[int, int], Totals] = field(default_factory=dict, init=False, repr=False, compare=False)
    _halves: dict[tuple[int, int], Totals] = field(default_factory=dict, init=False, repr=False, compare=False)

    def _of_sums(self, sums: Totals) -> Totals:
        with np.errstate(invalid="ignore", divide="ignore"):
            return self.combine({name: pair[..., 0] / pair[..., 1] for name, pair in sums.items()})

    def _totals(self, times: np.ndarray) -> Totals:
        return self._of_sums({name: times @ pair for name, pair in self.ratios.items()})

    def _resampled(self, samples: int, seed: int) -> Totals:
        if (samples, seed) not in self._resamples:
            self._resamples[samples, seed] = self._totals(_draws(len(self.items), samples, seed))
        return self._resamples[samples, seed]

    def _half_sums(self, samples: int, seed: int) -> Totals:
        if (samples, seed) not in self._halves:
            chosen = _random_halves(len(self.items), samples, seed)
            self._halves[samples, seed] = {name: chosen @ pair for name, pair in self.ratios.items()}
        return self._halves[samples, seed]

    def _swapped(self, other: "Statistics", samples: int, seed: int) -> Totals:
        """The totals when a random half of the items have the other system's answers."""
        ours, theirs = self._half_sums(samples, seed), other._half_sums(samples, seed)
        sums = {name: pair.sum(0) - ours[name] + theirs.get(name, ours[name]) for name, pair in self.ratios.items()}
        # Rounding may take a sum of nothing below 0.
        return self._of_sums({name: pair.round(9) for name, pair in sums.items()})

    @cached_property
    def _sizes(self) -> dict[str, float]:
        """How many items of equal weight each measure's items are worth (Kish 1965)."""
        sizes: dict[str, float] = {}
        for name, pair in self.ratios.items():
            weights = pair[:, 1]
            size = round(float(weights.sum() ** 2 / (weights @ weights)), 6) if weights.any() else 0.0
            # A NaN shows which measures are made from this ratio.
            probe = self.combine({one: np.array(math.nan if one == name else 1.0) for one in self.ratios})
            sizes |= {one: min(size, sizes.get(one, size)) for one, total in probe.items() if np.isnan(total)}
        return sizes

    def only(self, keep: list[bool]) -> "Statistics":
        ratios = {name: pair[keep] for name, pair in self.ratios.items()}
        return replace(self, items=list(compress(self.items, keep)), ratios=ratios)

    def joined(self, other: "Statistics") -> "Statistics":
        """With the measures of `other`, which has the same items."""
        return Statistics(self.items, self.ratios | other.ratios, lambda totals: other.combine(self.combine(totals)))

    def scores(self) -> dict[str, float]:
        """Measures that no item counts for are left out."""
        return {name: float(total) for name, total in self._totals(np.ones(len(self.items))).items() if total == total}

    def intervals(self, *, samples: int = 1000, seed: int = 0) -> dict[str, tuple[float, float]]:
        """95% bootstrap intervals over items. The bounds are NaN where the items are too few."""
        resampled = self._resampled(samples, seed)
        return {name: bootstrap_interval(resampled[name], self._sizes[name]) for name in self.scores()}

    def compare(self, other: "Statistics", *, samples: int = 1000, seed: int = 0) -> dict[str, dict[str, float]]:
        """This system less `other`: the difference, its paired bootstrap interval, and a two-sided p.

        The test swaps the two systems' answers on random items. Where the items are too few, all but the difference
        is NaN.
        """
        if self.items != other.items:
            raise ParasetError("a paired test needs both systems scored on the same items")
        ours = self._resampled(samples, seed)
        theirs = other._resampled(samples, seed)
        ours_swapped = self._swapped(other, samples, seed)
        theirs_swapped = other._swapped(self, samples, seed)
        their_scores = other.scores()
        comparison = {}
        for name, score in self.scores().items():
            if name in their_scores:
                observed = score - their_scores[name]
                size = min(self._sizes[name], other._sizes[name])
                low, high = bootstrap_interval(ours[name] - theirs[name], size)
                smaller = np.abs(ours_swapped[name] - theirs_swapped[name]) < abs(observed) - TOLERANCE
                p = float(np.sum(~smaller) + 1) / (samples + 1) if size >= FEWEST_ITEMS else math.nan
                comparison[name] = {"difference": observed, "low": low, "high": high, "p": p}
        return comparison


@lru_cache(8)
def _draws(items: int, samples: int, seed: int) -> np.ndarray:
    """How often each item is drawn in each sample; the same for all systems, which pairs them."""
    generator = np.random.default_rng(seed)
    return np.array(
        [np.bincount(generator.integers(items, size=items), minlength=items) for _ in range(samples)], float
    )


@lru_cache(2)
def _random_halves(items: int, samples: int, seed: int) -> np.ndarray:
    return np.random.default_rng(seed).integers(2, size=(samples, items)).astype(float)


def bootstrap_interval(resampled: np.ndarray, items: float) -> tuple[float, float]:
    """The expanded percentile interval (Hesterberg 2015), which widens for few items as Student's does."""
    from scipy.special import ndtr, stdtrit

    if items < FEWEST_ITEMS or np.isnan(resampled).all():
        return NO_INTERVAL
    tail = ndtr(math.sqrt(items / (items - 1)) * stdtrit(items - 1, (1 - CONFIDENCE) / 2))
    low, high = np.nanquantile(resampled, [tail, 1 - tail])
    return NO_INTERVAL if high - low < TOLERANCE and items < FEWEST_EQUAL_ITEMS else (float(low), float(high))


def entropy(counts: np.ndarray) -> float:
    shares = counts[counts > 0] / counts.sum()
    return float(-(shares * np.log2(shares)).sum())


def harmonic_mean(first: np.ndarray | float, second: np.ndarray | float) -> np.ndarray:
    return 2 * np.asarray(first) * second / np.maximum(np.add(first, second), 1e-300)
