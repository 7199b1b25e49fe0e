"""Naming senses by their most distinctive substitutes."""

from collections import defaultdict

import numpy as np

from paraset.language.base import Language
from paraset.senses.points import Points

SUBSTITUTES_KEPT = 12
SMOOTHING = 0.002


def distinctive_substitutes(centroids: Points, language: Language) -> list[list[str]]:
    """Ranked by their part in the divergence of a sense from the others; for a single sense, by probability."""
    senses = len(centroids[0].states)
    weights: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(senses))
    for block in centroids:
        used = np.unique(block.roots.indices)
        for lemma, roots in zip(block.lemmas[used].tolist(), block.roots[:, used].toarray().T, strict=True):
            weights[lemma] += roots**2
    lemmas, shares = list(weights), np.array(list(weights.values()))
    shares /= np.maximum(shares.sum(0), 1e-12)
    others = (shares.sum(1, keepdims=True) - shares) / max(1, senses - 1)
    scores = shares * np.log((shares + SMOOTHING) / (others + SMOOTHING))
    ranked = (
        [lemmas[row] for row in np.argsort(-column, kind="stable")[: 2 * SUBSTITUTES_KEPT]] for column in scores.T
    )
    return [sorted(words, key=lambda word: not language.can_be(word, ""))[:SUBSTITUTES_KEPT] for words in ranked]
