"""One file of the store. It never changes once it has its name. docs/formats.md gives its layout."""

import hashlib
import os
import struct
import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

VERSION = 2
MAGIC = f"paraset-readings {VERSION}".encode()
SUFFIX, WRITING, MERGING = ".segment", ".writing", ".merging"
KEY_BYTES = 20
CHECKSUM_BYTES = 16
INDEX_ROW = np.dtype([("prefix", "<u8"), ("offset", "<u8"), ("length", "<u4"), ("written", "<f8")])
# The number of records, the length of the model's name, the checksum of the index and that name, and the format.
TRAILER = struct.Struct(f"<QI{CHECKSUM_BYTES}s{len(MAGIC)}s")
# Records this near each other are fetched in one call, since a call to a file server costs more than the bytes between.
GAP_BYTES = 2**16
CALL_BYTES = 2**23


class DamagedSegment(Exception):
    """The file's index can't be trusted."""


class Stored(NamedTuple):
    key: bytes
    value: bytes
    written: float


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:CHECKSUM_BYTES]


def prefixes_of(keys: Iterable[bytes]) -> np.ndarray:
    """The start of each key, as the number by which an index is sorted."""
    return np.frombuffer(b"".join(key[:8] for key in keys), "<u8")


def _runs(index: np.ndarray) -> Iterator[list[tuple[int, int, float]]]:
    """The records' starts, ends and times, in the file's order, grouped into what one call fetches."""
    run: list[tuple[int, int, float]] = []
    for _, start, length, written in index[np.argsort(index["offset"])].tolist():
        if run and (start - run[-1][1] > GAP_BYTES or start - run[0][0] > CALL_BYTES):
            yield run
            run = []
        run.append((start, start + length, written))
    if run:
        yield run


@dataclass(eq=False)
class Segment:
    path: Path
    model: str
    size: int
    index: np.ndarray

    def __post_init__(self) -> None:
        # A search would otherwise copy the column each time.
        self.prefixes = np.ascontiguousarray(self.index["prefix"])

    @classmethod
    def load(cls, path: Path) -> "Segment":
        """Reads the index only. The file is not held open, since a process may open only so many."""
        with open(path, "rb", buffering=0) as file:
            size = os.fstat(file.fileno()).st_size
            trailer = os.pread(file.fileno(), TRAILER.size, max(0, size - TRAILER.size))
            if len(trailer) < TRAILER.size:
                raise DamagedSegment
            count, name_bytes, checksum, magic = TRAILER.unpack(trailer)
            length = count * INDEX_ROW.itemsize + name_bytes
            if magic != MAGIC or not count or length > size - TRAILER.size:
                raise DamagedSegment
            data = os.pread(file.fileno(), length, size - TRAILER.size - length)
        if _checksum(trailer[:8] + data) != checksum:
            raise DamagedSegment
        model = data[length - name_bytes :].decode(errors="surrogatepass")
        return cls(path, model, size, np.frombuffer(data, INDEX_ROW, count))

    def find(self, prefixes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Whether each prefix is here, and the index's rows of those that are."""
        rows = np.searchsorted(self.prefixes, prefixes).clip(max=len(self.index) - 1)
        is_here = self.prefixes[rows] == prefixes
        return is_here, self.index[rows[is_here]]

    def read(self, rows: np.ndarray) -> Iterator[Stored | None]:
        """The records of some of the index's rows, in the order that they were written. None is a damaged one."""
        with open(self.path, "rb", buffering=0) as file:
            for run in _runs(rows):
                first = run[0][0]
                data = os.pread(file.fileno(), run[-1][1] - first, first)
                for start, end, written in run:
                    record = data[start - first : end - first]
                    checksum, body = record[:CHECKSUM_BYTES], record[CHECKSUM_BYTES:]
                    yield Stored(body[:KEY_BYTES], body[KEY_BYTES:], written) if _checksum(body) == checksum else None


def _ending(rows: list[tuple[int, int, int, float]], model: str) -> bytes:
    index = np.array(rows, INDEX_ROW)
    name = model.encode(errors="surrogatepass")
    data = index[np.argsort(index["prefix"])].tobytes() + name
    return data + TRAILER.pack(len(rows), len(name), _checksum(struct.pack("<Q", len(rows)) + data), MAGIC)


def write_segment(folder: Path, model: str, records: Iterable[Stored], *, replaces_others: bool = False) -> None:
    """Writes under a name that no one else has, and renames the file when it is whole. No records give no file."""
    name = f"{time.time_ns():016x}-{uuid.uuid4().hex}"
    unfinished = folder / (name + (MERGING if replaces_others else WRITING))
    rows = []
    try:
        with open(unfinished, "xb", buffering=2**20) as file:
            offset = 0
            for key, value, written in records:
                length = file.write(_checksum(key + value) + key + value)
                rows.append((int.from_bytes(key[:8], "little"), offset, length, written))
                offset += length
            if not rows:
                return
            file.write(_ending(rows, model))
            if replaces_others:
                # A power cut may cost the newest records, but should not cost the old ones.
                file.flush()
                os.fsync(file.fileno())
        os.rename(unfinished, folder / (name + SUFFIX))
    finally:
        with suppress(OSError):
            unfinished.unlink()
