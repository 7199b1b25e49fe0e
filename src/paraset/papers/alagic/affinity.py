"""Affinity propagation (Frey and Dueck 2007), through scikit-learn."""

import warnings
from typing import NamedTuple

import numpy as np
from sklearn import config_context
from sklearn.cluster import affinity_propagation
from sklearn.exceptions import ConvergenceWarning

from paraset.settings import Affinity

RETRY_DAMPINGS = (0.7, 0.9, 0.97)


class Clustering(NamedTuple):
    labels: np.ndarray
    damping: float
    converged: bool


def _is_degenerate(square: np.ndarray, exemplars: np.ndarray, preference: float) -> bool:
    """Whether these exemplars cost more than the best single one does, by over two exemplars' worth."""
    cost = (1 - square[:, exemplars].max(1)).sum() + (len(exemplars) - 3) * (1 - preference)
    return bool(cost > (1 - square).sum(0).min())


def propagate(similarities: np.ndarray, preference: float | None, settings: Affinity) -> Clustering:
    """Cluster a matrix from `positive_cosines`; no preference means the median.

    Without convergence it tries more damping, and in the end gives one cluster. So do instances that are all
    equally similar, since nothing tells them apart.
    """
    sample = slice(similarities.shape[1])
    square = similarities[sample].astype(np.float64)
    one_cluster = np.zeros(len(similarities), int)
    between = square[~np.eye(len(square), dtype=bool)]
    if not between.size or np.ptp(between) < 1e-6:
        return Clustering(one_cluster, settings.damping, True)
    for damping in (settings.damping, *(more for more in RETRY_DAMPINGS if more > settings.damping)):
        # Messages move more slowly under more damping, so the limits grow in step.
        slowness = (1 - settings.damping) / (1 - damping)
        with warnings.catch_warnings(), config_context(assume_finite=True, skip_parameter_validation=True):
            warnings.simplefilter("error", ConvergenceWarning)
            try:
                exemplars, sample_labels = affinity_propagation(
                    square,
                    preference=preference,
                    damping=damping,
                    max_iter=round(settings.max_iter * slowness),
                    convergence_iter=round(settings.convergence_iter * slowness),
                    random_state=settings.seed,
                )
            except ConvergenceWarning:
                continue
        # An oscillation can pass for convergence, with nearly every instance its own exemplar.
        if preference is None or not _is_degenerate(square, exemplars, preference):
            labels = similarities[:, exemplars].argmax(1)
            labels[sample] = sample_labels
            return Clustering(labels, damping, True)
    return Clustering(one_cluster, damping, False)
