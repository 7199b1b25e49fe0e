"""What a clusterer is. One in a user's module takes the place of Paraset's own clustering."""

import inspect
from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.senses.partition import renumbered
from paraset.senses.word_uses import WordUses


class Clusterer(Protocol):
    def cluster(self, uses: Sequence[Instance], similarities: np.ndarray) -> Sequence[int] | np.ndarray:
        """A cluster's number for each use of one word, from the matrix of their cosines.

        If the method also has a parameter `count`, it is told how many senses the user asks for.
        """


Clusters = Callable[[WordUses, int | None], tuple[np.ndarray, np.ndarray]]
"""From a word and the number of senses that is asked for, to each use's sense and its subsense within that."""


def checked_clusters(clusterer: Clusterer, word: WordUses, count: int | None) -> tuple[np.ndarray, np.ndarray]:
    """The clusterer's answer, with one subsense a sense. If `count` is given, it must have that many clusters."""
    uses, similarities = word.uses, word.vectors @ word.vectors.T
    takes_count = "count" in inspect.signature(clusterer.cluster).parameters
    labels = np.asarray(clusterer.cluster(uses, similarities, **({"count": count} if count and takes_count else {})))
    gave = f"the clusterer {type(clusterer).__name__} gave"
    if labels.shape != (len(uses),):
        raise ParasetError(f"{gave} {labels.size} labels for {len(uses)} uses of {uses[0].lexelt}")
    clusters, numbers = np.unique(labels, return_inverse=True)
    if count and len(clusters) != count:
        remedy = "" if takes_count else "; give its method `cluster` a parameter `count`, or leave out `senses`"
        raise ParasetError(f"{gave} {len(clusters)} senses for {uses[0].lexelt}, and {count} were asked for{remedy}")
    return renumbered(numbers), np.zeros_like(numbers)
