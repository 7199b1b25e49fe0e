"""Where a word's uses lie on the report's map."""

from collections.abc import Sequence

import numpy as np

from paraset.sampling import sample_uses
from paraset.senses.assignments import Assignment

LARGEST_PERPLEXITY = 30
MAP_POINTS = 1000


def map_places(similarities: np.ndarray) -> list[tuple[float, float]]:
    """Points in the unit square, by t-SNE, since two principal components can keep no more than three senses apart."""
    from sklearn.manifold import TSNE

    places = np.eye(len(similarities), 2)
    if len(similarities) > 2:
        perplexity = min(LARGEST_PERPLEXITY, len(similarities) / 4)
        layout = TSNE(metric="precomputed", init="random", perplexity=perplexity, max_iter=500, random_state=0)
        places = layout.fit_transform(np.sqrt(np.maximum(1 - similarities, 0)))
    places = (places - places.min(0)) / np.maximum(np.ptp(places, axis=0), 1e-9)
    return [(round(x, 3), round(y, 3)) for x, y in places.tolist()]


def place_on_map(assignments: Sequence[Assignment], seed: int) -> None:
    """Gives a sample of one word's assignments their `place`."""
    sample = [assignments[row] for row in sample_uses([one.use for one in assignments], MAP_POINTS, seed)]
    vectors = np.stack([one.vector for one in sample])
    for one, position in zip(sample, map_places(vectors @ vectors.T), strict=True):
        one.place = position
