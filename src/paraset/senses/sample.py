"""The sample that is clustered when a word has too many instances."""

import numpy as np


def sample_rows(count: int, limit: int) -> np.ndarray:
    """Depends on the two sizes alone, so every stage finds the same rows."""
    if count <= limit:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, limit, replace=False))
