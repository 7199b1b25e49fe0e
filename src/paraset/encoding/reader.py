"""Reads uses' substitutes with a masked language model, and takes from the store whatever was read before."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cached_property
from importlib.metadata import version
from typing import TYPE_CHECKING

import numpy as np

from paraset.code_digest import code_digest
from paraset.encoding.encoder import Encoder
from paraset.encoding.handle import ModelHandle
from paraset.encoding.lemmas import Lemmatiser
from paraset.encoding.passages import passage, sentence_order
from paraset.encoding.readings import Readings, WindowReading
from paraset.encoding.store import Progress, ReadingStore, Record
from paraset.encoding.window import Window, window
from paraset.instances import Instance
from paraset.language.base import Language, reading_identity
from paraset.settings import Reading

if TYPE_CHECKING:
    from paraset.encoding.passes import WindowPass


class Reader:
    """Reads in the pattern or, with `encoder`, in the encoder's own pass, which gives the vectors too."""

    def __init__(
        self,
        model: ModelHandle,
        language: Language,
        settings: Reading,
        store: ReadingStore,
        encoder: Encoder | None = None,
    ) -> None:
        self.model = model
        self._encoder = encoder
        self._language = language
        self._settings = settings
        self._store = store
        self._lemmatiser = Lemmatiser(language, settings)

    @cached_property
    def _method(self) -> list[object]:
        """All that shapes a reading besides its model and its window."""
        language = self._language
        return [
            code_digest(__name__, type(language).__module__),
            {name: value for name, value in asdict(self._settings).items() if name != "pattern_uses"},
            self._encoder and self._encoder.digest,
            [type(language).__qualname__, language.code, language.aside, sorted(language.stop_words)],
            reading_identity(language),
            # Its lexicon picks the English words of a multilingual model.
            version("lemminflect"),
        ]

    @cached_property
    def _pass(self) -> "WindowPass":
        from paraset.encoding.passes import choose_pass

        return choose_pass(self.model.load(), self._language, self._settings, self._encoder)

    def _read_new(self, windows: Sequence[Window]) -> Iterator[tuple[int, Record]]:
        return ((index, reading.to_record()) for index, reading in self._pass.read(windows))

    def _window(self, use: Instance) -> Window:
        if self._encoder:
            return passage(use, self._settings.window)
        return window(use, min(self._settings.window, self._settings.substitute_window))

    def read(self, uses: Sequence[Instance], progress: Progress | None = None) -> Readings:
        windows = list(map(self._window, uses))
        order = sentence_order(windows)
        in_order = [windows[row] for row in order]
        records = self._store.records(self.model, self._method, in_order, self._read_new, progress)
        readings = self._lemmatiser.readings([uses[row] for row in order], map(WindowReading.from_record, records))
        return readings.take(np.argsort(order))
