"""The files that pass between the shards of a corpus and the shards of its words."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from paraset.discovery.ranking import RankedWord
from paraset.discovery.sampled_uses import USE, first_in_cells, word_hash
from paraset.formats.arrays import read_arrays, write_arrays
from paraset.formats.files import PathLike
from paraset.formats.json_lines import read_records, write_records


def _is_of(words: Sequence[str], sample: np.ndarray) -> np.ndarray:
    return np.isin(sample["word"], np.array([word_hash(word) for word in words], np.uint64))


def write_candidates(path: PathLike, sample: np.ndarray) -> None:
    """A shard's own sample of every word, since one that is rare there may be frequent in the whole corpus."""
    write_arrays(path, {"sample": sample})


def choose_sample(candidates: Mapping[str, PathLike], words: Sequence[str], size: int) -> dict[str, np.ndarray]:
    """The sample that the whole corpus would give for these words, by shard. One shard is in memory at a time."""
    sample = np.empty(0, USE)
    shards = np.empty(0, int)
    for number, path in enumerate(candidates.values()):
        own = read_arrays(path)["sample"]
        own = own[_is_of(words, own)]
        sample = np.concatenate([sample, own])
        kept = first_in_cells(sample, size)
        sample = sample[kept]
        shards = np.concatenate([shards, np.full(len(own), number)])[kept]
    return {name: sample[shards == number] for number, name in enumerate(candidates)}


def write_vectors(path: PathLike, sample: np.ndarray, vectors: np.ndarray) -> None:
    write_arrays(path, {"sample": sample, "vectors": vectors})


def gather_vectors(paths: Sequence[PathLike], words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """These words' sampled uses in all shards, sorted by word, and their vectors."""
    samples = []
    vectors = []
    for shard in map(read_arrays, paths):
        if (rows := _is_of(words, shard["sample"])).any():
            samples.append(shard["sample"][rows])
            vectors.append(shard["vectors"][rows])
    if not samples:
        return np.empty(0, USE), np.empty((0, 0))
    sample = np.concatenate(samples)
    order = first_in_cells(sample, len(sample))
    return sample[order], np.concatenate(vectors)[order]


def write_scores(path: PathLike, words: Iterable[RankedWord]) -> None:
    write_records(path, map(vars, words))


def read_scores(paths: Sequence[PathLike]) -> list[RankedWord]:
    words = [RankedWord(**record) for record in read_records(*paths)]
    for word in words:
        word.contrast = [[(priority, file, slot) for priority, file, slot in end] for end in word.contrast]
    return words
