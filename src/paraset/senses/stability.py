"""How well each sense comes back when senses are induced from other uses (Hennig 2007)."""

import numpy as np

from paraset.senses.from_uses import senses_of_clusters
from paraset.senses.partition import cut_into, find_senses
from paraset.senses.placement import sense_scores
from paraset.senses.word_uses import WordUses
from paraset.settings import Senses

HALVINGS = 5
MOST_IN_HALF = 250
FEWEST_USES = 8


def _best_overlaps(senses: np.ndarray, others: np.ndarray, count: int) -> np.ndarray:
    """For each of the `count` senses, its Jaccard index with the most similar of the others."""
    shared = np.zeros((count, others.max() + 1))
    np.add.at(shared, (senses, others), 1)
    together = shared.sum(1, keepdims=True) + shared.sum(0) - shared
    return np.asarray((shared / np.maximum(together, 1)).max(1))


def stabilities(
    word: WordUses, senses: np.ndarray, count: int, settings: Senses, fixed: int | None
) -> list[float | None]:
    """Senses are induced from random halves of the uses, and all uses are placed among those.

    `senses` has each use's own, out of `count`. `fixed` is the number that the user asked for.
    """
    if len(word) < FEWEST_USES:
        return [None] * count
    generator = np.random.default_rng(settings.seed)
    overlaps = []
    for _ in range(HALVINGS):
        for rows in np.array_split(generator.permutation(len(word)), 2):
            half = word.take(rows[:MOST_IN_HALF])
            found = senses_of_clusters(half, cut_into(half, fixed) if fixed else find_senses(half, settings))
            overlaps.append(_best_overlaps(senses, sense_scores(word, found).argmax(1), count))
    return list(np.mean(overlaps, axis=0).round(2).tolist())
