"""Fitting the parts of a head that `transfer_head` needs."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.linalg import cholesky, solve_triangular
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.utils.extmath import randomized_svd

from paraset.compat.head import Head
from paraset.compat.pairs import pair_features, substitute_cosines
from paraset.encoding.readings import Readings
from paraset.instances import Instance

DIMENSIONS = 128
SMALLEST_SCALE = 0.05
SHRINKAGE = 4.0
# Directions that part senses better weigh more, by this power.
DIRECTION_POWER = 1.5
NETWORKS = 4
HIDDEN_UNITS = 8


class Word(NamedTuple):
    uses: list[Instance]
    readings: Readings
    senses: np.ndarray
    """The number of each use's gold sense."""


def fit_projection(words: Sequence[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    """From each word's standardised states and senses: the directions in which senses differ and their uses agree.

    This is linear discriminant analysis within words, with the covariance shrunk towards the identity.
    """
    residuals = []
    offsets = []
    for states, senses in words:
        for sense in np.unique(senses):
            members = states[senses == sense]
            residuals.append(members - members.mean(0))
            offsets.append((members.mean(0) - states.mean(0)) * len(members) ** 0.5)
    within = np.vstack(residuals)
    covariance = within.T @ within / len(within)
    covariance[np.diag_indices_from(covariance)] += SHRINKAGE * np.diag(covariance).mean()
    factor = cholesky(covariance, lower=True)
    whitened = solve_triangular(factor, np.array(offsets).T, lower=True).T
    _, strengths, directions = randomized_svd(whitened, min(DIMENSIONS, *whitened.shape), n_iter=4, random_state=0)
    projection = solve_triangular(factor.T, directions.T) * strengths**DIRECTION_POWER
    return np.asarray(projection / np.abs(projection).max(), np.float16)


def projecting_head(words: Sequence[Word]) -> Head:
    """A head that can embed uses, and has no network yet."""
    layers = np.concatenate([word.readings.layers for word in words])
    mean = layers.mean(0, dtype=np.float32)
    scale = layers.std(0, dtype=np.float32) + SMALLEST_SCALE
    states = [(((word.readings.layers - mean) / scale).reshape(len(word.uses), -1), word.senses) for word in words]
    unset = np.zeros(0, np.float32)
    return Head(mean, scale, fit_projection(states), unset, unset, unset, unset, unset, unset)


def _same_sense(word: Word) -> np.ndarray:
    """For each pair of uses, in the order of `np.triu_indices`."""
    return np.asarray((word.senses[:, None] == word.senses)[np.triu_indices(len(word.uses), 1)])


def usual_cosine(words: Sequence[Word]) -> np.ndarray:
    """The mean cosine of the substitutes of two uses in one sense."""
    pairs = [substitute_cosines(word.readings)[np.triu_indices(len(word.uses), 1)][_same_sense(word)] for word in words]
    return np.concatenate(pairs).mean(keepdims=True, dtype=np.float32)


def with_pair_network(head: Head, words: Sequence[Word]) -> Head:
    """A few small networks, whose logits are averaged by setting their hidden layers side by side."""
    words = [word for word in words if len(word.uses) > 1]
    features = np.vstack([pair_features([use.target for use in word.uses], word.readings, head) for word in words])
    same = np.concatenate([_same_sense(word) for word in words])
    centre, spread = features.mean(0), features.std(0) + 1e-3
    options = {"activation": "tanh", "alpha": 2.0, "learning_rate_init": 0.005, "max_iter": 6}
    with warnings.catch_warnings():
        # Stopping early is meant: a few hundred words are soon learnt by heart.
        warnings.simplefilter("ignore", ConvergenceWarning)
        networks = [
            MLPClassifier([HIDDEN_UNITS], batch_size=min(1024, len(same)), random_state=seed, **options).fit(
                (features - centre) / spread, same
            )
            for seed in range(NETWORKS)
        ]
    weights = np.hstack([network.coefs_[0] for network in networks]) / spread[:, None]
    return replace(
        head,
        hidden_weights=weights,
        hidden_bias=np.hstack([network.intercepts_[0] for network in networks]) - centre @ weights,
        output_weights=np.hstack([network.coefs_[1][:, 0] for network in networks]) / NETWORKS,
        output_bias=np.mean([network.intercepts_[1] for network in networks], axis=0),
        usual_cosine=usual_cosine(words),
    )
