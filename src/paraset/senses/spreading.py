"""Spreading a few labels over a word's uses."""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from paraset.senses.placement import KIND_PENALTY
from paraset.senses.word_uses import WordUses, mismatches

UNKNOWN = -1
ROUNDS = 5
# These three are in logits of sharing a sense. A use that is further than the last from every sense shapes no sense.
TEMPERATURE = 0.3
SIZE_WEIGHT = 0.15
LEAST_LOGIT = 0.4
# Of an unlabelled use in a sense, against a labelled one.
UNLABELLED_WEIGHT = 0.3


class Spread(NamedTuple):
    nearest: np.ndarray
    fits: np.ndarray


def spread_labels(word: WordUses, seeds: np.ndarray) -> Spread:
    """Nearest means, which the unlabelled uses then move and weigh, as in expectation maximisation.

    `seeds` has each use's label, from 0, or UNKNOWN. One example is a noisy mean, and says nothing of how frequent its
    sense is; the other uses tell both.
    """
    cosines = word.vectors @ word.vectors.T
    penalties = KIND_PENALTY * mismatches(word.kinds, word.kinds)
    same_sense = word.calibration.same_sense
    labelled = seeds != UNKNOWN
    known = (seeds == np.arange(seeds.max() + 1)[:, None]).astype(np.float32)
    shares = np.zeros_like(known)
    for _ in range(ROUNDS):
        weights = known + UNLABELLED_WEIGHT * shares
        # A use's own part in a mean is taken out, or no use would ever leave its first sense.
        others = np.maximum(weights.sum(1, keepdims=True) - weights, 1e-6)
        totals = weights @ cosines
        means = (totals - weights) / others
        squares = ((totals * weights).sum(1, keepdims=True) - 2 * weights * totals + weights**2) / others**2
        of_kind = weights @ penalties / others
        fits = labelled | ((same_sense.logits(means) - of_kind).max(0) >= LEAST_LOGIT)
        scores = same_sense.logits(means / np.sqrt(np.maximum(squares, 1e-6))) - of_kind
        scores += SIZE_WEIGHT * np.log(1 + shares.sum(1, keepdims=True))
        shares = softmax(scores / TEMPERATURE, axis=0) * (fits & ~labelled)
    return Spread(np.where(labelled, seeds, scores.argmax(0)), fits)
