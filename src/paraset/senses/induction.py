"""The system `paraset`: a word's senses as centroids, and every instance's graded membership in them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from paraset.instances import Instance, Key, Labels
from paraset.senses.consensus import centroid_weights, cluster
from paraset.senses.keys import sense_name
from paraset.senses.points import Points, combinations, cosines, points_of
from paraset.senses.readings import Readings
from paraset.senses.sample import sample_rows
from paraset.settings import Senses

BLOCK_INSTANCES = 5000
# A use fits a sense if it is nearly as close to it as the sense's own outer members are.
OUTER_QUANTILE = 0.05
FIT_MARGIN = 0.85


@dataclass
class WordSenses:
    """Senses are in order of size."""

    centroids: Points
    thresholds: np.ndarray
    similarities: np.ndarray
    """Instances by senses."""


def similarities_to(centroids: Points, readings: Sequence[Readings], settings: Senses) -> np.ndarray:
    blocks = (slice(first, first + BLOCK_INSTANCES) for first in range(0, len(readings[0]), BLOCK_INSTANCES))
    return np.vstack([cosines(points_of([one.take(rows) for one in readings], settings), centroids) for rows in blocks])


def _threshold(among_members: np.ndarray) -> float:
    """From each member's cosine to the centroid of the others, since a new use has no part in the centroid."""
    to_others = among_members.sum(1) - 1
    lengths = np.sqrt(np.maximum(among_members.sum() - 2 * to_others - 1, 1e-6))
    return FIT_MARGIN * float(np.quantile(to_others / lengths, OUTER_QUANTILE)) if len(to_others) > 1 else 0.5


def induce_word(readings: Sequence[Readings], settings: Senses, senses: int | None = None) -> WordSenses:
    """Clusters a sample of at most `max_instances`, so time and memory grow linearly with the rest."""
    sample = sample_rows(len(readings[0]), settings.max_instances)
    points = points_of([one.take(sample) for one in readings], settings)
    among = cosines(points, points)
    labels = cluster(among, settings, senses)
    weights = centroid_weights(among, labels)
    similarities = similarities_to(combinations(points, weights), readings, settings)
    sizes = np.bincount(similarities.argmax(1), minlength=len(weights))
    order = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]
    thresholds = np.array([_threshold(among[np.ix_(labels == number, labels == number)]) for number in order])
    return WordSenses(combinations(points, weights[order]), thresholds, similarities[:, order])


def memberships(similarities: np.ndarray, settings: Senses) -> np.ndarray:
    """Each row sums to 1."""
    weights: np.ndarray = np.exp((similarities - similarities.max(1, keepdims=True)) / settings.softness)
    return weights / weights.sum(1, keepdims=True)


def _graded_labels(lexelt: str, weights: np.ndarray, cut: float) -> Labels:
    kept = [number for number in np.argsort(-weights, kind="stable") if weights[number] >= cut * weights.max()]
    return {sense_name(lexelt, number): float(weights[number] / weights.max()) for number in kept}


def rows_by_lexelt(instances: Iterable[Instance]) -> dict[str, list[int]]:
    rows: dict[str, list[int]] = {}
    for row, instance in enumerate(instances):
        rows.setdefault(instance.lexelt, []).append(row)
    return rows


def induce_key(instances: Sequence[Instance], readings: Sequence[Readings], settings: Senses) -> Key:
    key: Key = {}
    for lexelt, rows in rows_by_lexelt(instances).items():
        weights = memberships(induce_word([one.take(rows) for one in readings], settings).similarities, settings)
        graded = (_graded_labels(lexelt, row, settings.membership_cut) for row in weights)
        key[lexelt] = {instances[row].id: labels for row, labels in zip(rows, graded, strict=True)}
    return key
