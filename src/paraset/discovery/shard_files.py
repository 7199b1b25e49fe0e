"""The files that pass between the shards of a corpus and the shards of its words."""

from collections.abc import Iterable, Sequence

import numpy as np

from paraset.discovery.ranking import RankedWord
from paraset.discovery.sampled_uses import USE, first_in_cells, word_hash
from paraset.formats.arrays import read_arrays, write_arrays
from paraset.formats.files import PathLike
from paraset.formats.json_lines import read_records, write_records


def write_sample(path: PathLike, sample: np.ndarray, vectors: np.ndarray) -> None:
    write_arrays(path, {"sample": sample, "vectors": vectors})


def merge_samples(paths: Sequence[PathLike], words: Sequence[str], size: int) -> tuple[np.ndarray, np.ndarray]:
    """The sample and vectors that the whole corpus would give for these words. One shard is in memory at a time."""
    wanted = np.array([word_hash(word) for word in words], np.uint64)
    sample = np.empty(0, USE)
    vectors = np.empty((0, 0))
    for path in paths:
        shard = read_arrays(path)
        rows = np.isin(shard["sample"]["word"], wanted)
        if rows.any():
            sample = np.concatenate([sample, shard["sample"][rows]])
            vectors = np.vstack([vectors, shard["vectors"][rows]]) if len(vectors) else shard["vectors"][rows]
            kept = first_in_cells(sample, size)
            sample = sample[kept]
            vectors = vectors[kept]
    return sample, vectors


def write_scores(path: PathLike, words: Iterable[RankedWord]) -> None:
    write_records(path, map(vars, words))


def read_scores(paths: Sequence[PathLike]) -> list[RankedWord]:
    words = [RankedWord(**record) for record in read_records(*paths)]
    for word in words:
        word.contrast = [[(priority, file, slot) for priority, file, slot in end] for end in word.contrast]
    return words
