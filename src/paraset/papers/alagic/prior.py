"""The WordNet prior: one preference for each POS, at which words get as many clusters as WordNet gives senses."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from paraset.instances import split_lexelt
from paraset.papers.alagic.affinity import propagate
from paraset.settings import Affinity

STEPS = 10
TOLERANCE = 0.02
LOG_COST_RANGE = (math.log(1e-3), math.log(1e3))


def search_preference(matrices: Sequence[np.ndarray], senses: float, settings: Affinity) -> float:
    """A line search on the cost of an exemplar, 1 - preference.

    Clusters fall roughly as a power of the cost, so interpolating the logarithms takes about half the steps of halving.
    """
    spread = float(np.median([(1 - matrix).mean() * matrix.shape[1] for matrix in matrices]))
    cost = math.log(max(spread, 1e-2) / (6 * senses))
    misses: dict[float, float] = {}
    for _ in range(STEPS):
        counts = [propagate(matrix, 1 - math.exp(cost), settings).labels.max() + 1 for matrix in matrices]
        misses[cost] = math.log(np.mean(counts) / senses)
        if abs(misses[cost]) <= TOLERANCE:
            break
        cheap = max((tried for tried in misses if misses[tried] > 0), default=None)
        dear = min((tried for tried in misses if misses[tried] < 0), default=None)
        if cheap is None or dear is None:
            cost = float(np.clip(cost + 1.5 * misses[cost], *LOG_COST_RANGE))
        else:
            cost = cheap + (dear - cheap) * float(np.clip(misses[cheap] / (misses[cheap] - misses[dear]), 0.2, 0.8))
        if cost in misses:
            break
    return 1 - math.exp(min(misses, key=lambda tried: abs(misses[tried])))


def search_preferences(
    matrices: Mapping[str, np.ndarray], polysemy: Mapping[str, float], settings: Affinity
) -> dict[str, float]:
    by_pos: dict[str, list[np.ndarray]] = {}
    for lexelt in sorted(matrices):
        by_pos.setdefault(split_lexelt(lexelt)[1], []).append(matrices[lexelt])
    return {pos: search_preference(some, polysemy[pos], settings) for pos, some in by_pos.items()}
