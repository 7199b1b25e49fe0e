"""Section 6.3 of Alagić, Šnajder and Padó (2018): parasets that are r% gold and for the rest automatic."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from paraset.formats.vectors import Vectors
from paraset.instances import Instance, Key
from paraset.papers.alagic.prior import search_preferences
from paraset.papers.alagic.similarity import Bags, fuse, similarity_matrices
from paraset.papers.alagic.system import cluster_words
from paraset.settings import Affinity, Similarity


def mix(gold: Sequence[str], automatic: Sequence[str], ratio: int, generator: random.Random) -> list[str]:
    """As many as `gold` has. Rounding is random, so that even small sets are r% gold on average."""
    from_gold = int(len(gold) * ratio / 100 + generator.random())
    chosen = generator.sample(gold, from_gold)
    others = [word for word in automatic if word not in chosen]
    return sorted(chosen, key=gold.index) + generator.sample(others, min(len(others), len(gold) - from_gold))


@dataclass
class Mixing:
    instances: list[Instance]
    gold: Bags
    automatic: Bags
    contexts: Mapping[str, np.ndarray]
    vectors: Vectors
    polysemy: Mapping[str, float]
    similarity: Similarity
    affinity: Affinity

    def keys(self, ratio: int, repeats: int, seed: int) -> Iterator[Key]:
        """The prior is searched on the first draw, and serves all repeats of the ratio."""
        preferences: dict[str, float] = {}
        key: Key = {}
        for repeat in range(repeats):
            if ratio < 100 or not key:
                generator = random.Random(f"{seed} {ratio} {repeat}")
                bags = {id: mix(self.gold[id], self.automatic[id], ratio, generator) for id in sorted(self.gold)}
                matrices = fuse(similarity_matrices(self.instances, bags, self.vectors, self.similarity), self.contexts)
                preferences = preferences or search_preferences(matrices, self.polysemy, self.affinity)
                key = cluster_words(self.instances, matrices, preferences, self.affinity)[0]
            yield key
