"""Training the same-sense head, on the parts that `datasets.training` makes."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.linalg import cholesky, solve_triangular
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.utils.extmath import randomized_svd

from paraset.encoding.readings import Readings
from paraset.instances import Instance, rows_by_lexelt
from paraset.senses.head import Head
from paraset.senses.induction import induce_word
from paraset.senses.pairs import pair_features, substitute_cosines
from paraset.senses.placement import confidence_features, place
from paraset.settings import Senses

PROJECTION_PARTS = ("noad-train", "semcor-train")
# With how often each counts: natural text has so few homonyms that the network would learn to lump them.
PAIR_PARTS = {"noad-dev": 1, "noad-rare-senses": 1, "noad-homonyms": 2, "noad-homonyms-lower": 2, "pseudo-homonyms": 1}
CONFIDENCE_PARTS = ("noad-dev", "noad-homonyms")
HEAD_PARTS = (*PROJECTION_PARTS, *PAIR_PARTS)
DIMENSIONS = 128
SMALLEST_SCALE = 0.05
SHRINKAGE = 4.0
# Directions that part senses better weigh more, by this power.
DIRECTION_POWER = 1.5
NETWORKS = 4
STRANGERS_A_WORD = 1
HIDDEN_UNITS = 8


class Word(NamedTuple):
    uses: list[Instance]
    readings: Readings
    senses: np.ndarray
    """The number of each use's gold sense."""


def words_with_gold(uses: Sequence[Instance], readings: Readings) -> list[Word]:
    words = (([uses[row] for row in rows], readings.take(rows)) for rows in rows_by_lexelt(uses).values())
    return [
        Word(own, taken, np.unique([next(iter(use.gold)) for use in own], return_inverse=True)[1])
        for own, taken in words
    ]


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


def with_the_majority(gold: np.ndarray, senses: np.ndarray) -> np.ndarray:
    """Whether each use has the gold sense that is the most frequent in its induced sense."""
    majority = np.array([np.bincount(gold[senses == sense]).argmax() for sense in range(senses.max() + 1)])
    return np.asarray(gold == majority[senses])


def _strangers(word: Word, head: Head | None, settings: Senses) -> np.ndarray:
    """The confidence's features for the uses of a word's rarest sense, when senses are induced without them."""
    rarest = word.senses == np.bincount(word.senses).argmin()
    known = np.flatnonzero(~rarest)
    found = induce_word([word.uses[row] for row in known], [word.readings.take(known)], settings, head)
    placement = place([word.readings.take(np.flatnonzero(rarest))], found.prototypes, settings, head)
    return confidence_features(placement, found.prototypes)


def fit_confidence(head: Head | None, words: Sequence[Word], settings: Senses) -> np.ndarray:
    """A logistic regression on whether a use is with its own sense. Some uses have none there, as in new text."""
    settings = replace(settings, resamples=0)
    features = []
    right = []
    for word in words:
        found = induce_word(word.uses, [word.readings], settings, head)
        # A sense of one use is right by definition, and would teach nothing true.
        shared = found.prototypes.sizes[found.placement.senses] > 1
        features.append(confidence_features(found.placement, found.prototypes)[shared])
        right.append(with_the_majority(word.senses, found.placement.senses)[shared])
        if word.senses.max() > 0:
            features.append(_strangers(word, head, settings)[:STRANGERS_A_WORD])
            right.append(np.zeros(len(features[-1]), bool))
    model = LogisticRegression(C=30, fit_intercept=False, max_iter=1000).fit(np.vstack(features), np.concatenate(right))
    return np.asarray(model.coef_[0], np.float32)


def train_head(parts: Mapping[str, Sequence[Word]], settings: Senses) -> Head:
    """A head for the model that read `parts`: the words of each of HEAD_PARTS, or of some of them."""

    def words_in(names: Iterable[str]) -> list[Word]:
        return [word for name in names for word in sorted(parts.get(name, []), key=lambda one: one.uses[0].lexelt)]

    head = projecting_head(words_in(PROJECTION_PARTS))
    head = with_pair_network(head, words_in(name for name, times in PAIR_PARTS.items() for _ in range(times)))
    return replace(head, confidence_weights=fit_confidence(head, words_in(CONFIDENCE_PARTS), settings))
