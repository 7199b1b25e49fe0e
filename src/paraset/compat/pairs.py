"""The probability that two uses of a word share a sense."""

from collections.abc import Sequence

import numpy as np

from paraset.compat.head import Head
from paraset.encoding.readings import Readings
from paraset.formats.vectors import unit

# The head is trained on these two values, so they are no settings.
SHARPNESS = 0.6
NEIGHBOUR_SHARPNESS = 12
OWN_SHARE = 0.3
BLOCK_PAIRS = 50_000


def _gram(vectors: np.ndarray) -> np.ndarray:
    rows = unit(vectors.reshape(len(vectors), -1))
    return np.asarray(rows @ rows.T)


def substitute_cosines(readings: Readings) -> np.ndarray:
    roots = readings.probabilities(SHARPNESS).sqrt()
    return np.asarray((roots @ roots.T).toarray())


def _among_neighbours(cosines: np.ndarray, closeness: np.ndarray) -> np.ndarray:
    """The cosines once each use is averaged with its neighbours, which takes out much of its noise."""
    weights = np.exp(NEIGHBOUR_SHARPNESS * closeness)
    np.fill_diagonal(weights, 0)
    weights *= (1 - OWN_SHARE) / weights.sum(1, keepdims=True)
    np.fill_diagonal(weights, OWN_SHARE)
    products = weights @ cosines @ weights.T
    lengths = np.sqrt(np.diag(products))
    return np.asarray(products / np.outer(lengths, lengths))


def pair_features(forms: Sequence[str], readings: Readings, head: Head) -> np.ndarray:
    """A row for each pair of uses, in the order of `np.triu_indices`. `forms` are the targets as written."""
    first, second = np.triu_indices(len(forms), 1)
    states = head.standardised(readings.layers)
    learned = _gram(head.embed(readings.layers))
    substitutes = substitute_cosines(readings)
    spellings = np.unique([form.lower() for form in forms], return_inverse=True)[1]
    capitals = np.array([form[:1].isupper() for form in forms])

    columns = [spellings[first] == spellings[second], capitals[first] == capitals[second]]
    for cosines in (learned, substitutes, _gram(states[:, :-1]), _gram(states[:, -1])):
        # How typical each use is, and how alike all the word's uses are.
        means = (cosines.sum(1) - np.diag(cosines)) / (len(forms) - 1)
        lower, higher = np.minimum(means[first], means[second]), np.maximum(means[first], means[second])
        columns += [cosines[first, second], lower, higher, np.full(len(first), means.mean())]
    for cosines in (learned, substitutes):
        columns.append(_among_neighbours(cosines, (learned + substitutes) / 2)[first, second])
    return np.stack(columns, axis=1, dtype=np.float32)


def same_sense_probabilities(forms: Sequence[str], readings: Readings, head: Head) -> np.ndarray:
    """The probability for each pair, as a symmetric matrix of uses by uses."""
    matrix = np.zeros((len(forms), len(forms)), np.float32)
    if len(forms) > 1:
        features = pair_features(forms, readings, head)
        blocks = np.array_split(features, 1 + len(features) // BLOCK_PAIRS)
        matrix[np.triu_indices(len(forms), 1)] = np.concatenate([head.probabilities(block) for block in blocks])
    return matrix + matrix.T + np.eye(len(forms), dtype=np.float32)
