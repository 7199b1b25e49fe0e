"""Reads uses with a masked language model, and takes from the store whatever was read before."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from paraset.encoding.handle import ModelHandle
from paraset.encoding.lemmas import Lemmatiser
from paraset.encoding.readings import Readings, WindowReading
from paraset.encoding.store import ReadingStore
from paraset.encoding.window import Window, window
from paraset.instances import Instance
from paraset.language.base import Language, reading_identity
from paraset.settings import Reading

if TYPE_CHECKING:
    from paraset.encoding.passes import WindowReader

# Windows of a block are sorted by length, which spares padding, and stored in chunks, so an interrupt loses little.
BLOCK_USES = 2048
CHUNK_USES = 64
Progress = Callable[[int, int], None]
"""Is told how many new windows are read so far, and how many there are."""


class Reader:
    def __init__(self, model: ModelHandle, language: Language, settings: Reading, store: ReadingStore) -> None:
        self.model = model
        self._language = language
        self._settings = settings
        self._store = store
        self._lemmatiser = Lemmatiser(language, settings)

    @cached_property
    def _identity(self) -> bytes:
        """All that shapes a reading besides its window."""
        settings = self._settings
        language = self._language
        method = [settings.method, settings.top, settings.aside_share, language.aside, sorted(language.stop_words)]
        method += reading_identity(language)
        return hashlib.sha256(json.dumps([self.model.revision, self.model.precision, method]).encode()).digest()

    def _key(self, text: Window) -> bytes:
        return hashlib.sha256(self._identity + json.dumps(text).encode()).digest()[:20]

    @cached_property
    def _window_reader(self) -> "WindowReader":
        from paraset.encoding.passes import WindowReader

        return WindowReader(self.model.load(), self._language, self._settings)

    def _read_new(self, windows: dict[bytes, Window]) -> Iterator[dict[bytes, bytes]]:
        keys = list(windows)
        chunk = {}
        for done, (index, reading) in enumerate(self._window_reader.read(list(windows.values())), 1):
            chunk[keys[index]] = reading.to_bytes()
            if len(chunk) == CHUNK_USES or done == len(keys):
                self._store.put(self.model.name, chunk)
                yield chunk
                chunk = {}

    def read_windows(self, windows: Sequence[Window], progress: Progress | None = None) -> Iterator[WindowReading]:
        """A reading for each window, in order."""
        keys = [self._key(text) for text in windows]
        total = len(self._store.missing(keys))
        done = 0
        for first in range(0, len(keys), BLOCK_USES):
            block = slice(first, first + BLOCK_USES)
            found = self._store.get(keys[block])
            if new := {key: text for key, text in zip(keys[block], windows[block], strict=True) if key not in found}:
                for chunk in self._read_new(new):
                    found |= chunk
                    done += len(chunk)
                    if progress:
                        progress(done, max(done, total))
            yield from (WindowReading.from_bytes(found[key]) for key in keys[block])

    def read(self, uses: Sequence[Instance], progress: Progress | None = None) -> Readings:
        windows = [window(use, self._settings.window) for use in uses]
        return self._lemmatiser.readings(uses, self.read_windows(windows, progress))
