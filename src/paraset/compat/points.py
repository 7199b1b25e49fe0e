"""Uses as unit vectors: for each model, the roots of the substitutes' probabilities, and then dense states."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from paraset.compat.head import Head
from paraset.encoding.readings import Readings
from paraset.formats.vectors import unit
from paraset.settings import Senses


@dataclass
class Block:
    """One model's part of the vectors."""

    lemmas: np.ndarray
    roots: sparse.csr_array
    states: np.ndarray

    def roots_under(self, lemmas: np.ndarray) -> sparse.csr_array:
        """The roots, with the columns of another vocabulary."""
        if lemmas is self.lemmas:
            return self.roots
        _, here, there = np.intersect1d(self.lemmas, lemmas, assume_unique=True, return_indices=True)
        moves = sparse.csr_array((np.ones(len(here), np.float32), (here, there)), shape=(len(self.lemmas), len(lemmas)))
        return self.roots @ moves


Points = list[Block]


def points_of(readings: Sequence[Readings], settings: Senses, head: Head | None = None) -> Points:
    """The models weigh alike; the head, which reads the first of them, takes `learned_weight` from them all."""
    model_share = (1 - settings.learned_weight if head else 1) / len(readings)
    blocks = []
    for one in readings:
        roots = (model_share * (1 - settings.state_weight) * one.probabilities(settings.sharpness)).sqrt()
        states = (model_share * settings.state_weight) ** 0.5 * unit(one.states.astype(np.float32))
        blocks.append(Block(one.lemmas, roots, states[:, :0] if head and not settings.state_weight else states))
    if head:
        learned = settings.learned_weight**0.5 * head.embed(readings[0].layers)
        blocks[0].states = np.hstack([blocks[0].states, learned])
    return blocks


def cosines(points: Points, others: Points) -> np.ndarray:
    return np.sum(
        [
            (block.roots @ other.roots_under(block.lemmas).T).toarray() + block.states @ other.states.T
            for block, other in zip(points, others, strict=True)
        ],
        axis=0,
    )
