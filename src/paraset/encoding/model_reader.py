"""All that one model says of uses: their substitutes and, with an encoder, their vectors."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from paraset.encoding.encoder import Encoder
from paraset.encoding.handle import ModelHandle
from paraset.encoding.passages import passage
from paraset.encoding.reader import Reader
from paraset.encoding.readings import Readings
from paraset.encoding.store import Progress, ReadingStore
from paraset.encoding.vector_reader import VectorReader
from paraset.encoding.window import Window
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.settings import Reading


class ModelReader:
    def __init__(
        self, model: ModelHandle, language: Language, settings: Reading, store: ReadingStore, encoder: Encoder | None
    ) -> None:
        self._settings = settings
        self._has_encoder = encoder is not None
        self._substitutes = Reader(model, language, settings, store, encoder)
        self.reads_sentences = self._substitutes.reads_sentences
        # The pattern takes a pass of its own, and finds more synonyms.
        self.for_labels = Reader(model, language, settings, store) if self.reads_sentences else self._substitutes
        self.passages = VectorReader(model, encoder, store)

    def _passages(self, uses: Sequence[Instance]) -> list[Window]:
        return [passage(use, self._settings.window) for use in uses]

    def vectors(self, uses: Sequence[Instance], progress: Progress | None = None) -> np.ndarray:
        return self.passages.read(self._passages(uses), progress)

    def read(self, uses: Sequence[Instance], progress: Progress | None = None) -> Readings:
        if not (self._has_encoder and uses):
            return self._substitutes.read(uses, progress)
        if not self.reads_sentences:
            # The two passes take about as long, so each is shown as half of the way.
            readings = self._substitutes.read(uses, progress and (lambda done, total: progress(done // 2, total)))
            vectors = self.vectors(uses, progress and (lambda done, total: progress((total + done) // 2, total)))
            return replace(readings, vectors=vectors)
        readings = self._substitutes.read(uses, progress)
        if not readings.vectors.size:
            # The model takes no branches.
            return replace(readings, vectors=self.vectors(uses))
        self.passages.keep(self._passages(uses), readings.vectors)
        return readings
