"""All that one model says of uses: their substitutes and, with an encoder, their vectors."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace

import numpy as np

from paraset.encoding.encoder import Encoder
from paraset.encoding.handle import ModelHandle
from paraset.encoding.passages import passage
from paraset.encoding.reader import Reader
from paraset.encoding.readings import Readings, concatenated
from paraset.encoding.store import Progress, ReadingStore
from paraset.encoding.vector_reader import VectorReader
from paraset.encoding.window import Window
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.settings import Reading


def _first_half(progress: Progress | None) -> Progress | None:
    """The pattern's pass and the encoder's take about as long, so each is shown as half of the way."""
    return progress and (lambda done, total: progress(done // 2, total))


def _second_half(progress: Progress | None) -> Progress | None:
    return progress and (lambda done, total: progress((total + done) // 2, total))


class ModelReader:
    def __init__(
        self, model: ModelHandle, language: Language, settings: Reading, store: ReadingStore, encoder: Encoder | None
    ) -> None:
        self._settings = settings
        self._has_encoder = encoder is not None
        self.in_pattern = Reader(model, language, settings, store)
        shares_pass = encoder and language.code == "en" and settings.aside_share
        self._in_sentences = Reader(model, language, settings, store, encoder) if shares_pass else None
        self.passages = VectorReader(model, encoder, store)

    def _passages(self, uses: Sequence[Instance]) -> list[Window]:
        return [passage(use, self._settings.window) for use in uses]

    def vectors(self, uses: Sequence[Instance], progress: Progress | None = None) -> np.ndarray:
        return self.passages.read(self._passages(uses), progress)

    def _read_in_pattern(self, uses: Sequence[Instance], progress: Progress | None) -> Readings:
        if not (self._has_encoder and uses):
            return self.in_pattern.read(uses, progress)
        readings = self.in_pattern.read(uses, _first_half(progress))
        return replace(readings, vectors=self.vectors(uses, _second_half(progress)))

    def _read_in_sentences(self, reader: Reader, uses: Sequence[Instance], progress: Progress | None) -> Readings:
        readings = reader.read(uses, progress)
        if not readings.in_sentence.all():
            # The model takes no branches.
            return replace(readings, vectors=self.vectors(uses))
        self.passages.keep(self._passages(uses), readings.vectors)
        return readings

    def _frequent_words(self, uses: Sequence[Instance]) -> set[str]:
        """Labels need the pattern for most uses of any other word, so the encoder's pass would save nothing there."""
        counts = Counter(use.lexelt for use in uses)
        return {word for word, count in counts.items() if count > self._settings.pattern_uses}

    def read(
        self, uses: Sequence[Instance], progress: Progress | None = None, in_sentences: Container[str] | None = None
    ) -> Readings:
        """`in_sentences` has the words whose substitutes come from the encoder's pass; by default the frequent."""
        words = self._frequent_words(uses) if in_sentences is None else in_sentences
        chosen = [use for use in uses if use.lexelt in words]
        if not (self._in_sentences and chosen):
            return self._read_in_pattern(uses, progress)
        if len(chosen) == len(uses):
            return self._read_in_sentences(self._in_sentences, uses, progress)
        parts = [
            self._read_in_sentences(self._in_sentences, chosen, progress),
            self._read_in_pattern([use for use in uses if use.lexelt not in words], progress),
        ]
        order = np.argsort([use.lexelt not in words for use in uses], kind="stable")
        return concatenated(parts).take(np.argsort(order))
