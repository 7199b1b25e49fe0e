"""The models' output for each use, kept in one SQLite file so that nothing is read twice."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from safetensors.numpy import load, save

from paraset.encoding.handle import ModelHandle
from paraset.errors import error_at

FILE_NAME = "readings-1.sqlite"
# A block is computed at once, so that its texts can be sorted by length. It is stored in chunks, in case of interrupts.
BLOCK_RECORDS = 2048
CHUNK_RECORDS = 64
LOCK_WAIT_SECONDS = 60
SECONDS_A_DAY = 86400
# The rollback journal is kept, since a write-ahead log needs memory that a cluster's nodes don't share.
SCHEMA = """
PRAGMA auto_vacuum = FULL;
CREATE TABLE IF NOT EXISTS readings (
    key BLOB PRIMARY KEY, model TEXT NOT NULL, written REAL NOT NULL, value BLOB NOT NULL
);
"""

Item = TypeVar("Item")
Record = dict[str, np.ndarray]
"""What is stored for one item: arrays of numbers or of text, by name."""
Progress = Callable[[int, int], None]
"""Is told how many new records are computed so far, and how many there are."""


def _to_bytes(record: Record) -> bytes:
    """Text as a line of JSON, and then the numbers as safetensors."""
    texts = {name: array.tolist() for name, array in record.items() if array.dtype.kind == "U"}
    numbers = {name: np.asarray(array, order="C") for name, array in record.items() if name not in texts}
    return json.dumps(texts, ensure_ascii=False).encode() + b"\n" + save(numbers)


def _from_bytes(stored: bytes) -> Record:
    texts, _, numbers = stored.partition(b"\n")
    return {name: np.array(text, str) for name, text in json.loads(texts).items()} | load(numbers)


def _keys(model: ModelHandle, method: object, items: Sequence[object]) -> list[bytes]:
    shared = [model.revision, model.precision, version("transformers"), version("tokenizers"), method]
    prefix = hashlib.sha256(json.dumps(shared).encode()).digest()
    return [hashlib.sha256(prefix + json.dumps(item).encode()).digest()[:20] for item in items]


class StoredModel(NamedTuple):
    model: str
    uses: int
    bytes: int


class ReadingStore:
    """A cache: if it can't be read or written, `fault` says why and the caller's work goes on."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.fault = ""

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=LOCK_WAIT_SECONDS)) as database:
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                database.executescript(SCHEMA)
            with database:
                yield database

    @contextmanager
    def _tolerantly(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            self.fault = f"the cache {self.path} can't be used ({error}), so a rerun will read these uses again"

    @contextmanager
    def _strictly(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._transaction() as database:
                yield database
        except sqlite3.Error as error:
            raise error_at(self.path, None, f"{error}; this file is a cache, and can be deleted") from None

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
        keys = _keys(model, method, items)
        total = len(self.missing(keys)) if progress else 0
        done = 0
        for first in range(0, len(keys), BLOCK_RECORDS):
            block = slice(first, first + BLOCK_RECORDS)
            found = self.get(keys[block])
            new = {key: item for key, item in zip(keys[block], items[block], strict=True) if key not in found}
            new_keys = list(new)
            computed = iter(compute(list(new.values())) if new else [])
            while chunk := {new_keys[index]: _to_bytes(record) for index, record in islice(computed, CHUNK_RECORDS)}:
                self.put(model.name, chunk)
                found |= chunk
                done += len(chunk)
                if progress:
                    progress(done, max(done, total))
            yield from (_from_bytes(found[key]) for key in keys[block])

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        """The values of those keys that are stored."""
        found: dict[bytes, bytes] = {}
        with self._tolerantly(), self._transaction() as database:
            for key in keys:
                found.update(database.execute("SELECT key, value FROM readings WHERE key = ?", [key]))
        return found

    def missing(self, keys: Sequence[bytes]) -> set[bytes]:
        absent = set(keys)
        with self._tolerantly(), self._transaction() as database:
            query = "SELECT 1 FROM readings WHERE key = ?"
            absent = {key for key in absent if not database.execute(query, [key]).fetchone()}
        return absent

    def put(self, model: str, values: Mapping[bytes, bytes]) -> None:
        rows = [(key, model, time.time(), value) for key, value in values.items()]
        with self._tolerantly(), self._transaction() as database:
            database.executemany("INSERT OR REPLACE INTO readings VALUES (?, ?, ?, ?)", rows)

    def contents(self) -> list[StoredModel]:
        with self._strictly() as database:
            rows = database.execute("SELECT model, count(*), sum(length(value)) FROM readings GROUP BY model")
            return [StoredModel(*row) for row in rows]

    def trim(self, *, max_bytes: int | None = None, older_than_days: float | None = None, model: str = "") -> int:
        """Drops a model's readings, those past an age, and the oldest past a size. Returns how many."""
        with self._strictly() as database:
            database.execute("DELETE FROM readings WHERE model = ?", [model])
            if older_than_days is not None:
                oldest = time.time() - older_than_days * SECONDS_A_DAY
                database.execute("DELETE FROM readings WHERE written < ?", [oldest])
            if max_bytes is not None:
                sizes = "SELECT key, sum(length(value)) OVER (ORDER BY written DESC, key) AS total FROM readings"
                excess = f"SELECT key FROM ({sizes}) WHERE total > ?"
                database.execute(f"DELETE FROM readings WHERE key IN ({excess})", [max_bytes])
            return database.total_changes
