"""The models' output for each use, kept in files that need no lock, so that nothing is read twice."""

import hashlib
import json
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from safetensors.numpy import load, save

from paraset.encoding.handle import ModelHandle
from paraset.encoding.store_faults import show_once, was_shown
from paraset.encoding.store_segment import KEY_BYTES, VERSION
from paraset.encoding.store_shelf import Shelf, names_in
from paraset.encoding.store_trimming import stored_bytes, trim_shelves
from paraset.retrieval.hub import shown_name

FOLDER_NAME = f"readings-{VERSION}"
# Its keys hold the digest of code that is gone, so nothing in it can be found again.
OBSOLETE_FILES = ("readings-1.sqlite", "readings-1.sqlite-journal")
# A block is computed at once, so that its texts can be sorted by length. A kill loses only its last few seconds.
BLOCK_RECORDS = 2048
SAVE_EVERY_SECONDS = 5
PROGRESS_RECORDS = 64
SECONDS_A_DAY = 86400

Item = TypeVar("Item")
Record = dict[str, np.ndarray]
"""What is stored for one item: arrays of numbers or of text, by name."""
Progress = Callable[[int, int], None]
"""Is told how many new records are computed so far, and how many there are."""


def _to_bytes(record: Record) -> bytes:
    """Text as a line of JSON, and then the numbers as safetensors."""
    texts = {name: array.tolist() for name, array in record.items() if array.dtype.kind == "U"}
    numbers = {name: np.asarray(array, order="C") for name, array in record.items() if name not in texts}
    return json.dumps(texts, ensure_ascii=False).encode(errors="surrogatepass") + b"\n" + save(numbers)


def _from_bytes(stored: bytes) -> Record:
    texts, _, numbers = stored.partition(b"\n")
    return {name: np.array(text, str) for name, text in json.loads(texts).items()} | load(numbers)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:KEY_BYTES]


class StoredModel(NamedTuple):
    model: str
    uses: int
    bytes: int


class ReadingStore:
    """A cache: if it is damaged, or can't be read or written, `fault` says so and the caller's work goes on."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FOLDER_NAME
        self.fault = ""
        self._can_read = self._can_write = True
        self._shelves: dict[bytes, Shelf] = {}

    def notes(self) -> list[str]:
        """The fault, unless a command or a job has shown it already."""
        return [self.fault] if self.fault and not was_shown(self.fault) else []

    def try_again(self) -> None:
        """Forgets the fault of an earlier call. That of the running command or job lasts until its end."""
        if self.notes():
            self.fault = ""
            self._can_read = self._can_write = True
            self._shelves.clear()

    def _note_damage(self) -> None:
        damage = f"parts of the cache {self.path} were damaged or unreadable; their uses are read again"
        self.fault = self.fault or damage
        show_once(damage)

    @contextmanager
    def _tolerantly(self, *, is_reading: bool = False) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if self._can_write:
                cause = error.strerror or error
                self.fault = f"the cache {self.path} can't be used ({cause}), so a rerun will read these uses again"
                show_once(self.fault)
            # What a full or read-only disk holds is still of use.
            self._can_write = False
            self._can_read &= not is_reading

    def _shelf(self, kind: bytes) -> Shelf:
        if kind not in self._shelves:
            self._shelves[kind] = Shelf(self.path / kind.hex(), self._note_damage)
        return self._shelves[kind]

    def _count_missing(self, kind: bytes, keys: Sequence[bytes]) -> int:
        if self._can_read:
            with self._tolerantly(is_reading=True):
                return self._shelf(kind).count_missing(keys)
        return len(set(keys))

    def _get(self, kind: bytes, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found = {}
        if self._can_read:
            with self._tolerantly(is_reading=True):
                found = self._shelf(kind).get(keys)
        if self._can_write:
            with self._tolerantly():
                self._shelf(kind).mend()
        return found

    def _put(self, kind: bytes, model: str, values: Mapping[bytes, bytes]) -> None:
        if values and self._can_write:
            with self._tolerantly():
                self._shelf(kind).put(model, values)
                self._shelf(kind).merge()

    @contextmanager
    def _saving(self, kind: bytes, model: str) -> Iterator[Callable[[bytes, bytes], None]]:
        """Yields a function that takes a key and a value. They are written every few seconds, and however this ends."""
        unsaved: dict[bytes, bytes] = {}
        last_saved = time.monotonic()

        def keep(key: bytes, value: bytes) -> None:
            nonlocal last_saved
            unsaved[key] = value
            if time.monotonic() - last_saved >= SAVE_EVERY_SECONDS:
                self._put(kind, model, unsaved)
                unsaved.clear()
                last_saved = time.monotonic()

        try:
            yield keep
        finally:
            self._put(kind, model, unsaved)

    def records(
        self,
        model: ModelHandle,
        method: object,
        items: Sequence[Item],
        compute: Callable[[list[Item]], Iterable[tuple[int, Record]]],
        progress: Progress | None = None,
    ) -> Iterator[Record]:
        """A record for each item, in order. Those that the store lacks are computed, each once, and stored.

        Args:
            model: The model that `compute` runs. Its revision and its precision are part of each key.
            method: All else that shapes the records, as JSON values: settings, weights and a `code_digest`.
            items: What each record is of, as JSON values, such as a `Window`.
            compute: Given some of the items, yields each one's index among them and its record, in any order.
            progress: Is called after each chunk of new records.
        """
        shared = [model.revision, model.precision, version("transformers"), version("tokenizers"), method]
        kind = _digest(json.dumps(shared).encode())
        keys = [_digest(kind + json.dumps(item).encode()) for item in items]
        total = self._count_missing(kind, keys) if progress else 0
        done = 0
        for first in range(0, len(keys), BLOCK_RECORDS):
            block = slice(first, first + BLOCK_RECORDS)
            found = self._get(kind, keys[block])
            new = {key: item for key, item in zip(keys[block], items[block], strict=True) if key not in found}
            new_keys = list(new)
            with self._saving(kind, shown_name(model.name)) as keep:
                for count, (index, record) in enumerate(compute(list(new.values())) if new else [], 1):
                    key = new_keys[index]
                    found[key] = _to_bytes(record)
                    keep(key, found[key])
                    done += 1
                    if progress and (count % PROGRESS_RECORDS == 0 or count == len(new)):
                        progress(done, max(done, total))
            yield from (_from_bytes(found[key]) for key in keys[block])

    def get(self, model: str, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        """The values that `put` stored for a model, for those keys that have one."""
        kind = _digest(json.dumps(model).encode())
        given = {_digest(kind + key): key for key in keys}
        return {given[key]: value for key, value in self._get(kind, list(given)).items()}

    def put(self, model: str, values: Mapping[bytes, bytes]) -> None:
        """Stores plain bytes, under keys that hold all that shapes them."""
        kind = _digest(json.dumps(model).encode())
        self._put(kind, model, {_digest(kind + key): value for key, value in values.items()})

    def _all_shelves(self) -> list[Shelf]:
        folders = (self.path / name for name in names_in(self.path))
        return [Shelf(folder, self._note_damage) for folder in folders if folder.is_dir()]

    def contents(self) -> list[StoredModel]:
        uses: Counter[str] = Counter()
        sizes: Counter[str] = Counter()
        for shelf in self._all_shelves():
            segments = shelf.segments()
            for model in {segment.model for segment in segments}:
                index = np.concatenate([segment.index for segment in segments if segment.model == model])
                uses[model] += len(np.unique(index["prefix"]))
                sizes[model] += int(stored_bytes(index).sum())
        return [StoredModel(model, uses[model], sizes[model]) for model in sorted(uses)]

    def obsolete_files(self) -> list[Path]:
        """Those of an earlier release's store."""
        return [file for name in OBSOLETE_FILES if (file := self.path.parent / name).is_file()]

    def trim(self, *, max_bytes: int | None = None, older_than_days: float | None = None, model: str = "") -> int:
        """Drops a model's readings, those past an age, and the oldest past a size. Returns how many.

        With a size, the obsolete files go too.
        """
        if max_bytes is not None:
            for file in self.obsolete_files():
                file.unlink(missing_ok=True)
        oldest = -np.inf if older_than_days is None else time.time() - older_than_days * SECONDS_A_DAY
        return trim_shelves(self._all_shelves(), max_bytes, oldest, model)
