"""A parsed corpus as batches of sentences of one length, kept on disk."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import BinaryIO

import numpy as np

from paraset.errors import ParasetError
from paraset.formats.files import PathLike, read_lines
from paraset.papers.context2vec.network import MOST_WORDS, RESERVED, UNKNOWN

FEWEST_WORDS = 3


def _sentences(paths: Sequence[PathLike]) -> Iterator[list[str]]:
    """Reads the word forms of the workflow's own parsed shards, several times as fast as `read_conll` would."""
    for path in paths:
        words: list[str] = []
        for _, line in read_lines(path):
            if line != "\n":
                words.append(line.split("\t", 2)[1].lower())
                continue
            parts = (words[first : first + MOST_WORDS] for first in range(0, len(words), MOST_WORDS))
            yield from (part for part in parts if len(part) >= FEWEST_WORDS)
            words = []


class Batches:
    def __init__(self, paths: Sequence[PathLike], store: BinaryIO, *, min_count: int, batch_tokens: int) -> None:
        counts: Counter[str] = Counter()
        for sentence in _sentences(paths):
            counts.update(sentence)
        kept = [(word, count) for word, count in counts.most_common() if count >= min_count and word not in RESERVED]
        if not kept:
            raise ParasetError(f"no word occurs {min_count} times; give more text or lower context2vec.min_count")
        self.words = RESERVED + [word for word, _ in kept]
        self.counts = np.array([0] * len(RESERVED) + [count for _, count in kept], float)
        self.checksum = 0
        self._store = store
        self._index: list[tuple[int, int, int]] = []
        numbers = {word: number for number, word in enumerate(self.words)}
        waiting: dict[int, list[list[int]]] = defaultdict(list)
        for sentence in _sentences(paths):
            length = len(sentence)
            waiting[length].append([numbers.get(word, UNKNOWN) for word in sentence])
            if len(waiting[length]) * length >= batch_tokens:
                self._append(waiting.pop(length))
        for sentences in waiting.values():
            self._append(sentences)

    def _append(self, sentences: list[list[int]]) -> None:
        data = np.array(sentences, np.int32).tobytes()
        self._index.append((self._store.tell(), len(data), len(sentences)))
        self._store.write(data)
        self.checksum = zlib.crc32(data, self.checksum)

    def __len__(self) -> int:
        return len(self._index)

    def __getitem__(self, number: int) -> np.ndarray:
        offset, size, sentences = self._index[number]
        self._store.seek(offset)
        return np.frombuffer(self._store.read(size), np.int32).reshape(sentences, -1).astype(np.int64)
