"""Where a word's uses lie on the report's map."""

from collections.abc import Sequence

import numpy as np

from paraset.encoding.readings import Readings
from paraset.sampling import sample_uses
from paraset.senses.assignments import Assignment
from paraset.senses.inventory import Inventory
from paraset.senses.points import cosines, points_of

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


def place_on_map(assignments: Sequence[Assignment], readings: Sequence[Readings], inventory: Inventory) -> None:
    """Gives a sample of one word's assignments their `place`."""
    rows = sample_uses([one.use for one in assignments], MAP_POINTS, inventory.settings.seed)
    points = points_of([one.take(rows) for one in readings], inventory.settings, inventory.head)
    for row, position in zip(rows, map_places(cosines(points, points)), strict=True):
        assignments[row].place = position
