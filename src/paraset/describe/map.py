"""Where a word's uses lie on the report's map."""

import numpy as np

LARGEST_PERPLEXITY = 30


def map_places(cosines: np.ndarray) -> list[tuple[float, float]]:
    """Points in the unit square, by t-SNE, since two principal components can keep no more than three senses apart."""
    from sklearn.manifold import TSNE

    places = np.eye(len(cosines), 2)
    if len(cosines) > 2:
        perplexity = min(LARGEST_PERPLEXITY, len(cosines) / 4)
        layout = TSNE(metric="precomputed", init="random", perplexity=perplexity, max_iter=500, random_state=0)
        places = layout.fit_transform(np.sqrt(np.maximum(1 - cosines, 0)))
    places = (places - places.min(0)) / np.maximum(np.ptp(places, axis=0), 1e-9)
    return [(round(x, 3), round(y, 3)) for x, y in places.tolist()]
