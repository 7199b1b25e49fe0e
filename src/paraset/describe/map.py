"""Where a word's uses lie on the report's map."""

from collections.abc import Sequence

import numpy as np

from paraset.sampling import sample_uses
from paraset.senses.assignments import Assignment

LARGEST_PERPLEXITY = 30
MAP_POINTS = 1000
LOG_SHARPNESS_BOUNDS = (-4.0, 10.0)
BISECTIONS = 12
# How much attraction is exaggerated, the momentum, and the number of steps. Groups form first, and then spread.
PHASES = ((8, 0.5, 50), (1, 0.8, 150))
# Smaller weights would become denormal numbers, which are slow.
LOWEST_EXPONENT = -40


def _affinities(distances: np.ndarray) -> np.ndarray:
    """From squared distances. Each point's kernel is as wide as gives it the same effective number of neighbours."""
    count = len(distances)
    is_other = ~np.eye(count, dtype=bool)
    distances = np.maximum(distances - distances.min(1, where=is_other, initial=np.inf, keepdims=True), 0)
    wanted_entropy = np.log(min(LARGEST_PERPLEXITY, count / 4))
    low, high = (np.full((count, 1), bound, np.float32) for bound in LOG_SHARPNESS_BOUNDS)
    for _ in range(BISECTIONS):
        middle = (low + high) / 2
        exponents = np.maximum(-np.exp(middle) * distances, LOWEST_EXPONENT)
        weights = np.exp(exponents) * is_other
        totals = weights.sum(1, keepdims=True)
        is_too_wide = np.log(totals) - (weights * exponents).sum(1, keepdims=True) / totals > wanted_entropy
        low, high = np.where(is_too_wide, middle, low), np.where(is_too_wide, high, middle)
    weights /= totals
    return np.asarray((weights + weights.T) / (2 * count))


def _layout(affinities: np.ndarray) -> np.ndarray:
    """Exact t-SNE (van der Maaten and Hinton 2008). For a hundred points, scikit-learn's takes many times as long."""
    count = len(affinities)
    places = np.random.default_rng(0).normal(0, 1e-2, (count, 2)).astype(np.float32)
    velocity = np.zeros_like(places)
    for exaggeration, momentum, steps in PHASES:
        attraction = exaggeration * affinities
        for _ in range(steps):
            squares = np.square(places).sum(1) + 0.5
            kernel = 1 / (squares[:, None] + squares - 2 * places @ places.T)
            np.fill_diagonal(kernel, 0)
            forces = (attraction - kernel / kernel.sum()) * kernel
            gradient = forces.sum(1, keepdims=True) * places - forces @ places
            velocity = momentum * velocity - count / exaggeration * gradient
            places += velocity
    return places


def map_places(similarities: np.ndarray) -> list[tuple[float, float]]:
    """Points in the unit square, by t-SNE, since two principal components can keep no more than three senses apart."""
    places = np.eye(len(similarities), 2)
    if len(similarities) > 2:
        places = _layout(_affinities(1 - similarities.astype(np.float32)))
    places = (places - places.min(0)) / np.maximum(np.ptp(places, axis=0), 1e-9)
    return [(round(x, 3), round(y, 3)) for x, y in places.tolist()]


def place_on_map(assignments: Sequence[Assignment], seed: int) -> None:
    """Gives a sample of one word's assignments their `place`."""
    sample = [assignments[row] for row in sample_uses([one.use for one in assignments], MAP_POINTS, seed)]
    vectors = np.stack([one.vector for one in sample])
    for one, position in zip(sample, map_places(vectors @ vectors.T), strict=True):
        one.place = position
