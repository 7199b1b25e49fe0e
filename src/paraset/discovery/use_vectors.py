"""Unit vectors for sampled uses, from one plain pass over each sentence that is not in the store yet."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
from tqdm import tqdm

from paraset.code_digest import code_digest
from paraset.discovery.corpus_sentences import Sentence
from paraset.discovery.sampled_uses import sentence_key
from paraset.encoding.handle import ModelHandle
from paraset.encoding.store import ReadingStore, Record
from paraset.formats.vectors import unit
from paraset.senses.head import Head

# How many of the layers in `Readings.layers` are read. The pass ends after the last of them.
LAYERS = 2
DIMENSIONS_WITHOUT_HEAD = 128
BLOCK_SENTENCES = 1024
STORED = np.dtype("<f2")


def project(states: np.ndarray, head: Head | None) -> np.ndarray:
    """Unit vectors from uses by layers by dimension, with the head's weights for those layers, or at random."""
    width = states[0].size
    if head is None:
        projection = np.random.default_rng(0).standard_normal((width, DIMENSIONS_WITHOUT_HEAD), np.float32)
        return unit(states.reshape(-1, width).astype(np.float32) @ projection)
    # The layers that were not read are left empty, and dropped again.
    layers = np.pad(states, [(0, 0), (0, len(head.mean) - LAYERS), (0, 0)])
    read = head.standardised(layers)[:, :LAYERS].reshape(-1, width)
    return unit(read.astype(np.float32) @ head.projection[:width].astype(np.float32))


class SentenceReader:
    """Gives a vector for every content word of a sentence, and stores them, so that any sample finds them again."""

    def __init__(self, model: ModelHandle, head: Head | None, store: ReadingStore) -> None:
        self._model = model
        self._head = head
        self._store = store
        self._method = [code_digest(__name__), head and hashlib.sha256(head.to_bytes()).hexdigest()]

    def _read_new(self, sentences: Sequence[tuple[str, list[tuple[int, int]]]]) -> Iterator[tuple[int, Record]]:
        from paraset.encoding.plain import PlainPass

        states = PlainPass(self._model.load(), LAYERS).read(*zip(*sentences, strict=True))
        vectors = project(np.concatenate(states), self._head).astype(STORED)
        ends = np.cumsum([len(own) for own in states[:-1]], dtype=int)
        return enumerate({"vectors": own} for own in np.split(vectors, ends))

    def read(self, sentences: Sequence[Sentence]) -> list[np.ndarray]:
        """For each sentence, its content words by dimension."""
        items = [(one.text, [(start, end) for start, end, _ in one.words]) for one in sentences]
        return [record["vectors"] for record in self._store.records(self._model, self._method, items, self._read_new)]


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
    sentences: Iterable[Sentence], sample: np.ndarray, reader: SentenceReader, *, progress: bool = False
) -> np.ndarray:
    """A vector for each use of the sample."""
    vectors = np.zeros((0, 0), STORED)
    wanted = sampled_sentences(sentences, sample)
    with tqdm(desc="reading", total=len(sample), unit="use", disable=None if progress else True) as bar:
        while block := list(islice(wanted, BLOCK_SENTENCES)):
            for (_, rows), own in zip(block, reader.read([sentence for sentence, _ in block]), strict=True):
                if not len(vectors):
                    vectors = np.zeros((len(sample), own.shape[1]), STORED)
                vectors[rows] = own[sample["slot"][rows]]
            bar.update(sum(len(rows) for _, rows in block))
    return vectors
