"""From uses to what senses are found from: each word's vectors, substitutes and grammar."""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import zip_longest
from pathlib import Path

import numpy as np

from paraset.compat.head_senses import HeadSpace
from paraset.corpus.finding import Finding
from paraset.describe.kinds import Grammar
from paraset.encoding.handle import ModelHandle
from paraset.encoding.loaded import cached_for_model
from paraset.encoding.model_reader import ModelReader
from paraset.encoding.progress import ReadingProgress
from paraset.encoding.readings import Readings
from paraset.encoding.store import Progress, ReadingStore
from paraset.encoding.window import Window
from paraset.instances import Instance, rows_by_lexelt
from paraset.language.base import Language
from paraset.senses.space import EncoderSpace, Space, vectors_of_words
from paraset.senses.word_uses import Rows, WordUses, taken
from paraset.settings import Reading

KnownReadings = Sequence[Readings] | Mapping[str, Sequence[Readings]] | None
"""Each model's readings of all the uses, or of each word's. A mapping is gone through once, in its own order."""


@dataclass
class WordReader:
    """Only what the store lacks goes through a model."""

    handles: list[ModelHandle]
    language: Language
    settings: Reading
    space: Space
    store: ReadingStore
    shows_progress: bool = False
    in_sentences: Container[str] | None = None
    """As for `ModelReader.read`."""

    @cached_property
    def _readers(self) -> list[ModelReader]:
        """The encoder reads the first model."""
        encoders = [self.space.encoder] if isinstance(self.space, EncoderSpace) else []
        readers = []
        for handle, encoder in zip_longest(self.handles, encoders):
            make = partial(ModelReader, handle, self.language, self.settings, self.store, encoder)
            identity = (self.settings, self.store.path, encoder and encoder.digest)
            readers.append(cached_for_model(make, handle, self.language, *identity))
        return readers

    @property
    def _needs_substitutes(self) -> bool:
        return not isinstance(self.space, EncoderSpace) or self.space.weight > 0

    @contextmanager
    def _progress(self, handle: ModelHandle) -> Iterator[Progress | None]:
        progress = ReadingProgress(Path(handle.name).name)
        try:
            yield progress if self.shows_progress else None
        finally:
            progress.close()

    def read(self, uses: Sequence[Instance]) -> list[Readings]:
        readings = []
        for handle, reader in zip(self.handles, self._readers, strict=True):
            with self._progress(handle) as progress:
                readings.append(reader.read(uses, progress, self.in_sentences))
        return readings

    def vectors(self, uses: Sequence[Instance]) -> np.ndarray:
        if self._needs_substitutes:
            return self.space.vectors(self.read(uses))
        with self._progress(self.handles[0]) as progress:
            return self._readers[0].vectors(uses, progress).astype(np.float32)

    def definition_vectors(self, passages: Sequence[Window]) -> np.ndarray:
        """Of passages from `definition_passage`."""
        if isinstance(self.space, EncoderSpace):
            return self.space.of_definitions(self._readers[0].passages.read(passages).astype(np.float32))
        vectors = vectors_of_words([text.right for text in passages], self.language.stop_words)
        return self.space.padded(vectors) if isinstance(self.space, HeadSpace) else vectors

    def _in_pattern(self, uses: Sequence[Instance], rows: Rows) -> list[Readings]:
        return [reader.in_pattern.read([uses[row] for row in rows]) for reader in self._readers]

    def _word(
        self, uses: list[Instance], weights: np.ndarray, read: Sequence[Readings] | np.ndarray, grammar: Grammar | None
    ) -> WordUses:
        """`read` is the uses' readings, or only their vectors."""
        if isinstance(read, np.ndarray):
            word = WordUses.of_vectors(uses, read, self.space, partial(self._in_pattern, uses))
        else:
            word = WordUses.of_readings(uses, read, self.space)
            if word.in_sentences:
                # The pattern finds more synonyms, so labels are read in it.
                word.readings_of = partial(self._in_pattern, uses)
                word.has_readings = False
        word.weights = weights
        if grammar:
            word.kinds = grammar.kinds(uses, None if isinstance(read, np.ndarray) else read[0].pos.tolist())
            word.in_running_text = grammar.in_running_text(uses)
        return word

    def words(
        self, finding: Finding, readings: KnownReadings, grammar: Grammar | None, *, substitutes: bool = True
    ) -> Iterator[tuple[list[int], WordUses]]:
        """Each word, with its rows among the finding's uses. Unless `substitutes`, only needed ones are read."""
        rows_of = rows_by_lexelt(finding.uses)
        by_word: Iterator[tuple[str, Sequence[Readings] | np.ndarray]]
        if isinstance(readings, Mapping):
            by_word = iter(readings.items())
        elif readings or substitutes or self._needs_substitutes:
            of_all = readings or self.read(finding.uses)
            by_word = ((word, taken(of_all, rows)) for word, rows in rows_of.items())
        else:
            vectors = self.vectors(finding.uses)
            by_word = ((word, vectors[rows]) for word, rows in rows_of.items())
        if grammar and finding.uses:
            grammar.prepare(finding.uses)
        weights = finding.weights
        for word, read in by_word:
            if rows := rows_of.get(word):
                yield rows, self._word([finding.uses[row] for row in rows], weights[rows], read, grammar)
