"""How ambiguous a word is: the chance that two of its uses differ in sense."""

import numpy as np
from scipy.special import expit

MOST_USES = 400
# A logistic curve over the cosine of two uses, as the calibration of RoBERTa-base's encoder has it.
EVEN_COSINE = 0.27
STEEPNESS = 6.8


def ambiguity(vectors: np.ndarray, weights: np.ndarray | None = None) -> float:
    """From the unit vectors of two to `MOST_USES` uses. `weights` says how many uses each stands for."""
    own = vectors.astype(np.float32)
    own_weights = np.ones(len(own)) if weights is None else weights
    pair_weights = np.outer(own_weights, own_weights)
    np.fill_diagonal(pair_weights, 0)
    return float(np.average(expit(STEEPNESS * (EVEN_COSINE - own @ own.T)), weights=pair_weights))
