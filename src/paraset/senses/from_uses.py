"""A sense from some uses: their mean vector, their kind, and how far from them a use may lie."""

from collections import Counter

import numpy as np

from paraset.encoding.encoder import Logistic
from paraset.senses.entry import Sense
from paraset.senses.word_uses import WordUses

DECIMALS = 5
# In logits of sharing a sense. A tight sense takes only near uses, but a few uses say little of how tight it is.
USUAL_TIGHTNESS = 2.0
USUAL_TIGHTNESS_USES = 2
THRESHOLD_AT_USUAL = 0.95
TIGHTNESS_WEIGHT = 0.8
# The mean of a few uses is noisy, so the threshold is lower by this over their number.
FEW_USES_MARGIN = 0.8


def rounded(vector: np.ndarray) -> list[float]:
    return list(vector.astype(float).round(DECIMALS).tolist())


def tightness_above_usual(mean_logits: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Of groups of uses, from the mean logits of their pairs."""
    return np.asarray((mean_logits - USUAL_TIGHTNESS) * (sizes - 1) / (sizes - 1 + USUAL_TIGHTNESS_USES))


def threshold_for(vectors: np.ndarray, same_sense: Logistic) -> float:
    """The least mean cosine that a use must have to a sense with these members."""
    count = max(len(vectors), 1)
    among = (np.square(vectors.sum(0)).sum() - count) / max(count * (count - 1), 1)
    tightness = tightness_above_usual(same_sense.logits(among), np.array(count))
    logit = THRESHOLD_AT_USUAL + TIGHTNESS_WEIGHT * tightness - FEW_USES_MARGIN / count
    return round(float(same_sense.midpoint + logit / same_sense.slope), DECIMALS)


def _commonest(values: list[str]) -> str:
    counts = Counter(values)
    return min(counts, key=lambda value: (-counts[value], value), default="")


def sense_of_uses(word: WordUses, rows: np.ndarray) -> Sense:
    """It has no id yet."""
    vectors = word.vectors[rows]
    kinds = [word.kinds[row] for row in rows]
    return Sense(
        id="",
        vector=rounded(vectors.mean(0)),
        support=len(rows),
        threshold=threshold_for(vectors, word.calibration.same_sense),
        pos=_commonest([kind.pos for kind in kinds if kind.pos]),
        expression=_commonest([kind.expression for kind in kinds]),
    )


def senses_of_clusters(word: WordUses, clusters: np.ndarray) -> list[Sense]:
    """`clusters` has a number for each use, from 0 and with none left out."""
    return [sense_of_uses(word, np.flatnonzero(clusters == number)) for number in range(clusters.max() + 1)]
