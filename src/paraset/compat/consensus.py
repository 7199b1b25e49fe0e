"""Subsenses: the clusters that many trees agree on.

Average linkage into a few clusters is Amrami and Goldberg's (2019) recipe. One tree turns on a few outliers, so
trees are grown on many samples, and the uses that they mostly put together form a cluster.
"""

import math
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster

from paraset.compat.cuts import average_linkage
from paraset.senses.partition import renumbered
from paraset.settings import Senses

RESAMPLE_SHARE = 0.8
MOST_RESAMPLED = 200
SMALLEST_SHARE = 0.01
# Among fewer uses the usual number of clusters would leave most of them alone.
USES_A_CLUSTER = 3
# A small cluster's centroid is noisy, so two clusters also merge if their uses come this near to the threshold.
USES_MARGIN = 0.15


def centroid_weights(cosines: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Clusters by uses: the weights that sum a cluster's points to a unit vector. Label -1 is in none."""
    members = (np.unique(labels[labels >= 0])[:, None] == labels).astype(np.float32)
    lengths: np.ndarray = np.sqrt(((members @ cosines) * members).sum(1, keepdims=True))
    return members / np.maximum(lengths, 1e-12)


def _large(labels: np.ndarray, smallest: int) -> np.ndarray:
    """The labels, with -1 for clusters that are too small to be a sense."""
    return np.where(np.bincount(labels)[labels] >= smallest, labels, -1)


def _nearest(cosines: np.ndarray, labels: np.ndarray) -> np.ndarray:
    if labels.max() < 0:
        return np.zeros(len(labels), int)
    return np.unique((centroid_weights(cosines, labels) @ cosines).argmax(0), return_inverse=True)[1]


def _one_tree(cosines: np.ndarray, rows: np.ndarray, most: int) -> np.ndarray:
    most = min(most, max(2, len(rows) // USES_A_CLUSTER))
    labels = np.full(len(cosines), -1)
    labels[rows] = _large(fcluster(average_linkage(cosines[np.ix_(rows, rows)]), most, "maxclust"), 2)
    return _nearest(cosines, labels)


def _consensus(cosines: np.ndarray, settings: Senses) -> np.ndarray:
    count = len(cosines)
    generator = np.random.default_rng(settings.seed)
    if not settings.resamples:
        return _one_tree(cosines, np.arange(count), settings.max_senses)
    together = np.zeros(cosines.shape, np.float32)
    for _ in range(settings.resamples):
        rows = generator.choice(count, min(MOST_RESAMPLED, math.ceil(RESAMPLE_SHARE * count)), replace=False)
        labels = _one_tree(cosines, rows, settings.max_senses)
        together += labels[:, None] == labels
    labels = fcluster(average_linkage(together / settings.resamples), 1 - settings.agreement, "distance")
    largest = np.argsort(-np.bincount(labels), kind="stable")[: settings.max_senses]
    return _nearest(cosines, np.where(np.isin(labels, largest), _large(labels, _smallest(count)), -1))


def _with_closest_joined(labels: np.ndarray, between: np.ndarray) -> np.ndarray:
    kept, joined = np.unravel_index(between.argmax(), between.shape)
    return np.unique(np.where(labels == joined, kept, labels), return_inverse=True)[1]


def _merged(cosines: np.ndarray, labels: np.ndarray, threshold: float) -> np.ndarray:
    """Merges like clusters: a tree is cut into as many as it may have, so one sense can come in parts."""
    while labels.max() > 0:
        weights = centroid_weights(cosines, labels)
        centroids = weights @ cosines @ weights.T
        totals = weights.sum(1)
        uses = centroids / np.maximum(np.outer(totals, totals), 1e-12)
        between = np.triu(np.maximum(centroids, uses + USES_MARGIN), 1)
        if between.max() < threshold:
            break
        labels = _with_closest_joined(labels, between)
    return labels


def merged_if_same_sense(probabilities: np.ndarray, labels: np.ndarray, cut: float) -> np.ndarray:
    """Merges clusters, the likeliest first, while their pairs share a sense with a mean probability of `cut`."""
    while labels.max() > 0:
        members = (np.arange(labels.max() + 1)[:, None] == labels).astype(np.float32)
        members /= members.sum(1, keepdims=True)
        between = np.triu(members @ probabilities @ members.T, 1)
        if between.max() < cut:
            break
        labels = _with_closest_joined(labels, between)
    return labels


def _smallest(count: int) -> int:
    return max(2, round(SMALLEST_SHARE * count))


def discount_forms(cosines: np.ndarray, forms: Sequence[str], discount: float) -> np.ndarray:
    """Lowers the cosines of uses in one tense or number, which share substitutes whatever they mean."""
    numbers = np.unique([form.lower() for form in forms], return_inverse=True)[1]
    alike = (numbers[:, None] == numbers) & ~np.eye(len(numbers), dtype=bool)
    return np.where(alike, (1 - discount) * cosines, cosines)


def _is_uniform(cosines: np.ndarray, labels: np.ndarray, settings: Senses) -> bool:
    """Whether the uses are much alike, and no cluster stands apart."""
    weights = centroid_weights(cosines, labels)
    mean = (cosines.sum() - np.trace(cosines)) / (len(cosines) * (len(cosines) - 1))
    separation = (weights @ cosines @ weights.T).min()
    return bool(mean >= settings.one_sense_similarity and separation >= settings.one_sense_separation)


def cluster(cosines: np.ndarray, forms: Sequence[str], settings: Senses) -> np.ndarray:
    """A cluster's number for each use. `forms` are the targets as written."""
    if len(cosines) < 2:
        return np.zeros(len(cosines), int)
    labels = _consensus(discount_forms(cosines, forms, settings.form_discount), settings)
    labels = _merged(cosines, labels, settings.merge_similarity)
    return np.zeros_like(labels) if _is_uniform(cosines, labels, settings) else labels


def nested(cosines: np.ndarray, clusters: np.ndarray, senses: np.ndarray) -> np.ndarray:
    """Each use's subsense within its sense: the parts of the clusters that fall in that sense, but for slivers."""
    subsenses = np.zeros(len(senses), int)
    for sense in np.unique(senses):
        rows = np.flatnonzero(senses == sense)
        parts = _large(clusters[rows], _smallest(len(senses)))
        subsenses[rows] = renumbered(_nearest(cosines[np.ix_(rows, rows)], parts))
    return subsenses
