"""The vectors of sampled uses. Those of one sentence share a pass through the model."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np
from tqdm import tqdm

from paraset.discovery.corpus_sentences import Sentence, sentences_of_priorities
from paraset.discovery.sampled_uses import sentence_key
from paraset.discovery.sentence_windows import sentence_windows
from paraset.encoding.vector_reader import VectorReader
from paraset.formats.files import PathLike

BLOCK_SENTENCES = 1024
STORED = np.dtype("<f2")


def sampled_sentences(sentences: Iterable[Sentence], sample: np.ndarray) -> Iterator[tuple[Sentence, np.ndarray]]:
    """The sentences that hold sampled uses, each with the rows of those."""
    order = np.argsort(sample["priority"], kind="stable")
    priorities = sample["priority"][order]
    for sentence in sentences:
        priority, file = map(np.uint64, sentence_key(sentence))
        rows = order[priorities.searchsorted(priority) : priorities.searchsorted(priority, "right")]
        if len(rows) and len(rows := rows[sample["file"][rows] == file]):
            yield sentence, rows


def read_sample(
    sentence_file: PathLike, sample: np.ndarray, reader: VectorReader, *, progress: bool = False
) -> np.ndarray:
    """A vector for each use of the sample."""
    vectors = np.zeros((0, 0), STORED)
    wanted = sampled_sentences(sentences_of_priorities([sentence_file], set(sample["priority"].tolist())), sample)
    with tqdm(desc="reading", total=len(sample), unit="use", disable=None if progress else True) as bar:
        while block := list(islice(wanted, BLOCK_SENTENCES)):
            windows = (sentence_windows(sentence, sample["slot"][rows].tolist()) for sentence, rows in block)
            read = reader.read([*chain.from_iterable(windows)])
            if not len(vectors):
                vectors = np.zeros((len(sample), read.shape[1]), STORED)
            vectors[np.concatenate([rows for _, rows in block])] = read
            bar.update(len(read))
    return vectors
