"""Gives passages their vectors, and takes from the store whatever was encoded before."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from paraset.code_digest import code_digest
from paraset.encoding.encoder import Encoder
from paraset.encoding.handle import ModelHandle
from paraset.encoding.passages import sentence_order
from paraset.encoding.store import Progress, ReadingStore, Record
from paraset.encoding.window import Window

if TYPE_CHECKING:
    from paraset.encoding.vector_pass import VectorPass


class VectorReader:
    """Without an encoder, the vectors are the model's own states in fewer dimensions."""

    def __init__(self, model: ModelHandle, encoder: Encoder | None, store: ReadingStore) -> None:
        self._model = model
        self._encoder = encoder
        self._store = store
        self._method = [code_digest(__name__), encoder and encoder.digest]

    @cached_property
    def _pass(self) -> "VectorPass":
        from paraset.encoding.vector_pass import VectorPass

        return VectorPass(self._model.load(), self._encoder)

    def _read_new(self, passages: Sequence[Window]) -> Iterator[tuple[int, Record]]:
        return ((index, {"vector": vector}) for index, vector in self._pass.read(passages))

    def read(self, passages: Sequence[Window], progress: Progress | None = None) -> np.ndarray:
        """Passages by dimension: unit vectors, in 16 bits."""
        order = sentence_order(passages)
        in_order = [passages[row] for row in order]
        records = self._store.records(self._model, self._method, in_order, self._read_new, progress)
        return np.array([record["vector"] for record in records], np.float16)[np.argsort(order)]

    def keep(self, passages: Sequence[Window], vectors: np.ndarray) -> None:
        """Stores the vectors that another pass gave, so that `check` and `discover` need not read those texts."""
        known = dict(zip(passages, vectors, strict=True))

        def look_up(new: Sequence[Window]) -> Iterator[tuple[int, Record]]:
            return enumerate({"vector": known[text]} for text in new)

        deque(self._store.records(self._model, self._method, passages, look_up), maxlen=0)
