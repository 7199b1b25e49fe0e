"""One word's uses as points in the space of a system, from the files of the shard that has the word."""

from collections.abc import Sequence

import numpy as np

from paraset.encoding.readings import read_readings
from paraset.formats.arrays import read_arrays
from paraset.formats.files import PathLike
from paraset.instances import Instance, rows_by_lexelt
from paraset.papers.alagic.similarity import sample_first
from paraset.senses.space import Space, vectors_of_words
from paraset.senses.word_uses import taken


def shard_with(lexelt: str, shards: Sequence[Sequence[Instance]]) -> int:
    return next(number for number, uses in enumerate(shards) if any(use.lexelt == lexelt for use in uses))


def points_of_readings(lexelt: str, shard: Sequence[Instance], files: Sequence[PathLike], space: Space) -> np.ndarray:
    """The vectors that Paraset clusters. `files` has each model's readings of the shard."""
    return space.vectors(taken([read_readings(file) for file in files], rows_by_lexelt(shard)[lexelt]))


def points_of_similarities(uses: Sequence[Instance], file: PathLike) -> tuple[list[Instance], np.ndarray]:
    """The uses that a paper's system clusters, and points whose products are their similarities, as in kernel PCA."""
    matrix = read_arrays(file)[uses[0].lexelt]
    size = matrix.shape[1]
    values, axes = np.linalg.eigh(matrix[:size])
    # Clipped cosines may have negative eigenvalues, which no points can show.
    return sample_first(uses, size)[:size], axes * np.sqrt(values.clip(0))


def points_of_contexts(uses: Sequence[Instance], stop_words: frozenset[str]) -> np.ndarray:
    """For a baseline, which has no space: the words around the target, which need no model."""
    return vectors_of_words([f"{use.text[: use.start]} {use.text[use.end :]}" for use in uses], stop_words)
