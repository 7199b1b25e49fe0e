"""Giving each use its sense and subsense, and saying how sure that is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, log_softmax, softmax

from paraset.encoding.readings import Readings
from paraset.senses.head import Head
from paraset.senses.points import Points, cosines, points_of
from paraset.settings import Senses

BLOCK_USES = 5000
# Inventories tag by these values: a change needs a new `Inventory.tagging`.
SIZE_WEIGHT = 0.02
TEMPERATURE = 0.08
# Fitted as a head's weights are, with RoBERTa-base.
UNSUPERVISED_CONFIDENCE_WEIGHTS = (-1.02, 5.44, 0.17, 2.17, -3.23, -0.95)


@dataclass
class Prototypes:
    """One word's senses and subsenses, as far as tagging needs them."""

    senses: Points
    sizes: np.ndarray
    thresholds: np.ndarray
    subsenses: Points
    parents: np.ndarray
    """The sense of each subsense."""


@dataclass
class Placement:
    """A row for each use; senses and subsenses are numbered as in the prototypes."""

    to_senses: np.ndarray
    """The cosines to each sense."""
    to_subsenses: np.ndarray
    senses: np.ndarray
    subsenses: np.ndarray

    @property
    def similarities(self) -> np.ndarray:
        """Each use's cosine to its own sense."""
        return np.asarray(self.to_senses[np.arange(len(self.senses)), self.senses])


def _blocks(readings: Sequence[Readings], settings: Senses, head: Head | None) -> Iterator[Points]:
    for first in range(0, len(readings[0]), BLOCK_USES):
        yield points_of([one.take(slice(first, first + BLOCK_USES)) for one in readings], settings, head)


def sense_scores(to_senses: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Of two senses that are about as near, the frequent one is the likelier."""
    return np.asarray(to_senses + SIZE_WEIGHT * np.log(np.maximum(sizes, 1)))


def nearest_subsenses(to_subsenses: np.ndarray, parents: np.ndarray, senses: np.ndarray) -> np.ndarray:
    return np.asarray(np.where(parents == senses[:, None], to_subsenses, -np.inf).argmax(1))


def place(readings: Sequence[Readings], prototypes: Prototypes, settings: Senses, head: Head | None) -> Placement:
    """Gives each use its nearest sense and subsense, a block at a time so that memory is bounded."""
    parts = [
        (cosines(points, prototypes.senses), cosines(points, prototypes.subsenses))
        for points in _blocks(readings, settings, head)
    ]
    to_senses, to_subsenses = (np.vstack(level) for level in zip(*parts, strict=True))
    senses = sense_scores(to_senses, prototypes.sizes).argmax(1)
    return Placement(to_senses, to_subsenses, senses, nearest_subsenses(to_subsenses, prototypes.parents, senses))


def confidence_features(placement: Placement, prototypes: Prototypes) -> np.ndarray:
    """For each use: 1, its cosine, its sense's threshold, its lead over the other senses, and its sense's size."""
    own = placement.senses
    sizes = np.maximum(prototypes.sizes, 1)
    leads = log_softmax(sense_scores(placement.to_senses, sizes) / TEMPERATURE, axis=1)[np.arange(len(own)), own]
    shares = sizes / sizes.sum()
    columns = [np.ones(len(own)), placement.similarities, prototypes.thresholds[own], np.exp(leads)]
    return np.stack([*columns, shares[own], 1 / sizes[own]], axis=1)


def confidences(placement: Placement, prototypes: Prototypes, head: Head | None) -> np.ndarray:
    """The probability that each use means what most uses of its sense mean."""
    weights = head.confidence_weights if head else np.array(UNSUPERVISED_CONFIDENCE_WEIGHTS)
    return np.asarray(expit(confidence_features(placement, prototypes) @ weights))


def memberships(similarities: np.ndarray, settings: Senses) -> np.ndarray:
    """Graded memberships from cosines; each row sums to 1."""
    return np.asarray(softmax(similarities / settings.softness, axis=1))
