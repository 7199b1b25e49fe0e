"""Which uses a person should look at, and in what order."""

from collections.abc import Sequence

import numpy as np

from paraset.senses.assignments import Assignment

SURE = 0.8
MOST_COMPARED = 300
MOST_SPREAD = 30


def doubt(one: Assignment) -> float:
    return 1 - one.confidence if one.fits else 1.0


def _representatives(vectors: np.ndarray, doubts: np.ndarray) -> list[int]:
    """Greedily picks the use that is closest to the most doubt which no earlier pick is as close to."""
    distances = np.maximum(1 - vectors @ vectors.T, 0)
    closeness = np.exp(-2 * distances / max(float(distances.mean()), 1e-6))
    covered = np.zeros(len(vectors))
    picked: list[int] = []
    for _ in range(min(MOST_SPREAD, len(vectors))):
        gains = np.maximum(closeness - covered, 0) @ doubts
        gains[picked] = -1
        picked.append(int(gains.argmax()))
        covered = np.maximum(covered, closeness[picked[-1]])
    return picked


def review_order(assignments: Sequence[Assignment]) -> list[int]:
    """The places of a word's uncertain uses. Those that stand for many others come first, then the rest by doubt."""
    uncertain = [row for row, one in enumerate(assignments) if doubt(one) > 1 - SURE and not one.is_checked]
    if not uncertain:
        return []
    uncertain.sort(key=lambda row: -doubt(assignments[row]))
    compared = [assignments[row] for row in uncertain[:MOST_COMPARED]]
    vectors = np.stack([one.vector for one in compared]).astype(float)
    first = [uncertain[place] for place in _representatives(vectors, np.array([doubt(one) for one in compared]))]
    return list(dict.fromkeys([*first, *uncertain]))
