"""The centroids of inventories of formats 1 and 2, as points."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from paraset.compat.points import Block, Points
from paraset.senses.entry import Centroid


def as_points(centroids: Sequence[list[Centroid]]) -> Points:
    blocks = []
    for parts in zip(*centroids, strict=True):
        lemmas = sorted({lemma for part in parts for lemma in part["roots"]})
        roots = np.array([[part["roots"].get(lemma, 0) for lemma in lemmas] for part in parts], np.float32)
        states = np.array([part["state"] for part in parts], np.float32)
        blocks.append(Block(np.array(lemmas, str), sparse.csr_array(roots), states))
    return blocks
