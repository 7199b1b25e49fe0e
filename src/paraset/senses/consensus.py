"""Clustering a matrix of cosines into senses.

Average linkage into a few clusters is Amrami and Goldberg's (2019) recipe. One tree turns on a few outliers, so
trees are grown on many samples and instances that they mostly put together form a sense.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from paraset.settings import Senses

RESAMPLE_SHARE = 0.8
MOST_RESAMPLED = 200
SMALLEST_SHARE = 0.01
# Among fewer instances the usual number of clusters would leave most of them alone.
INSTANCES_A_CLUSTER = 3
# A small cluster's centroid is noisy, so two clusters also merge if their uses come this near to the threshold.
USES_MARGIN = 0.15


def centroid_weights(cosines: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Clusters by instances: the weights that sum a cluster's points to a unit vector. Label -1 is in none."""
    members = (np.unique(labels[labels >= 0])[:, None] == labels).astype(np.float32)
    lengths: np.ndarray = np.sqrt(((members @ cosines) * members).sum(1, keepdims=True))
    return members / np.maximum(lengths, 1e-12)


def _tree(similarities: np.ndarray) -> np.ndarray:
    tree: np.ndarray = linkage(squareform(np.maximum(1 - similarities, 0), checks=False), "average")
    return tree


def _large(labels: np.ndarray, smallest: int) -> np.ndarray:
    """The labels, with -1 for clusters that are too small to be a sense."""
    return np.where(np.bincount(labels)[labels] >= smallest, labels, -1)


def _nearest(cosines: np.ndarray, labels: np.ndarray) -> np.ndarray:
    if labels.max() < 0:
        return np.zeros(len(labels), int)
    return np.unique((centroid_weights(cosines, labels) @ cosines).argmax(0), return_inverse=True)[1]


def _one_tree(cosines: np.ndarray, rows: np.ndarray, most: int) -> np.ndarray:
    most = min(most, max(2, len(rows) // INSTANCES_A_CLUSTER))
    labels = np.full(len(cosines), -1)
    labels[rows] = _large(fcluster(_tree(cosines[np.ix_(rows, rows)]), most, "maxclust"), 2)
    return _nearest(cosines, labels)


def _consensus(cosines: np.ndarray, settings: Senses) -> np.ndarray:
    count, generator = len(cosines), np.random.default_rng(settings.seed)
    if not settings.resamples:
        return _one_tree(cosines, np.arange(count), settings.max_senses)
    together = np.zeros(cosines.shape, np.float32)
    for _ in range(settings.resamples):
        rows = generator.choice(count, min(MOST_RESAMPLED, round(RESAMPLE_SHARE * count + 0.49)), replace=False)
        labels = _one_tree(cosines, rows, settings.max_senses)
        together += labels[:, None] == labels
    labels = fcluster(_tree(together / settings.resamples), 1 - settings.agreement, "distance")
    largest = np.argsort(-np.bincount(labels), kind="stable")[: settings.max_senses]
    return _nearest(cosines, np.where(np.isin(labels, largest), _large(labels, _smallest(count)), -1))


def _merged(cosines: np.ndarray, labels: np.ndarray, threshold: float) -> np.ndarray:
    """A tree is cut into as many clusters as it may have, so one clear sense can come in several parts."""
    while labels.max() > 0:
        weights = centroid_weights(cosines, labels)
        centroids, totals = weights @ cosines @ weights.T, weights.sum(1)
        uses = centroids / np.maximum(np.outer(totals, totals), 1e-12)
        between = np.triu(np.maximum(centroids, uses + USES_MARGIN), 1)
        if between.max() < threshold:
            break
        kept, joined = np.unravel_index(between.argmax(), between.shape)
        labels = np.unique(np.where(labels == joined, kept, labels), return_inverse=True)[1]
    return labels


def _smallest(count: int) -> int:
    return max(2, round(SMALLEST_SHARE * count))


def _exactly(cosines: np.ndarray, senses: int) -> np.ndarray:
    """Goes down the tree until that many clusters are large enough; failing that, any size will do."""
    tree = _tree(cosines)
    for smallest in (_smallest(len(cosines)), 1):
        for count in range(senses, len(cosines) + 1):
            labels = _large(fcluster(tree, count, "maxclust"), smallest)
            if len(set(labels.tolist()) - {-1}) == senses:
                return _nearest(cosines, labels)
    return _nearest(cosines, fcluster(tree, senses, "maxclust"))


def _discounted(cosines: np.ndarray, forms: Sequence[str], discount: float) -> np.ndarray:
    """Substitutes are lemmas, yet uses in one tense or number still share more of them, whatever they mean."""
    numbers = np.unique([form.lower() for form in forms], return_inverse=True)[1]
    alike = (numbers[:, None] == numbers) & ~np.eye(len(numbers), dtype=bool)
    return np.where(alike, (1 - discount) * cosines, cosines)


def cluster(cosines: np.ndarray, forms: Sequence[str], settings: Senses, senses: int | None = None) -> np.ndarray:
    """Cluster numbers from 0. `forms` are the targets as written. `senses` fixes how many, as far as they differ."""
    if len(cosines) < 2:
        return np.zeros(len(cosines), int)
    discounted = _discounted(cosines, forms, settings.form_discount)
    if senses:
        return _exactly(discounted, senses)
    return _merged(cosines, _consensus(discounted, settings), settings.merge_similarity)


class Likeness(NamedTuple):
    """How alike a word's uses are."""

    mean: float
    separation: float
    """The lowest cosine between two clusters."""

    @classmethod
    def of(cls, cosines: np.ndarray, labels: np.ndarray) -> "Likeness":
        count, weights = len(cosines), centroid_weights(cosines, labels)
        mean = (cosines.sum() - np.trace(cosines)) / max(1, count * (count - 1))
        return cls(float(mean), float((weights @ cosines @ weights.T).min()))

    def is_one_sense(self, settings: Senses) -> bool:
        return self.mean >= settings.one_sense_similarity and self.separation >= settings.one_sense_separation
