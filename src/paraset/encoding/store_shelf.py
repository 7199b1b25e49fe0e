"""The folder of one model and method, which any number of processes read, add to and merge without a lock.

A file is removed only after another holds its records, so whoever misses a file lists the folder again. The worst that
a race can do is to store a record twice, or to have it computed again.
"""

import errno
import math
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import accumulate, compress
from pathlib import Path

import numpy as np

from paraset.encoding.store_segment import (
    MERGING,
    SUFFIX,
    WRITING,
    DamagedSegment,
    Segment,
    Stored,
    prefixes_of,
    write_segment,
)

# So many files of like size become one, so a record is copied only a few times. Large files stay as they are.
MERGED_AT_ONCE = 16
LARGE_BYTES = 2**24
ATTEMPTS = 5
ABANDONED_AFTER_SECONDS = 600


def is_gone(error: OSError) -> bool:
    """Another process removed the file. NFS says so with a stale handle."""
    return error.errno in (errno.ENOENT, errno.ESTALE)


@contextmanager
def unless_gone() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if not is_gone(error):
            raise


def names_in(folder: Path) -> list[str]:
    with unless_gone():
        return sorted(os.listdir(folder))
    return []


class Shelf:
    """`on_damage` is called for each file that is damaged, or that can't be read."""

    def __init__(self, folder: Path, on_damage: Callable[[], None]) -> None:
        self.folder = folder
        self._on_damage = on_damage
        self._loaded: dict[str, Segment] = {}
        self._unusable: set[str] = set()
        self._to_remove: set[str] = set()
        self._to_mend: set[Segment] = set()
        self._unfinished: list[str] = []

    def segments(self) -> list[Segment]:
        """Those that are there now, oldest first. Each one's index is read only once."""
        for _ in range(ATTEMPTS):
            names = names_in(self.folder)
            self._unfinished = [name for name in names if name.endswith((WRITING, MERGING))]
            names = [name for name in names if name.endswith(SUFFIX) and name not in self._unusable]
            self._loaded = {name: one for name in names if (one := self._loaded.get(name) or self._load(name))}
            if all(name in self._loaded or name in self._unusable for name in names):
                break
        return list(self._loaded.values())

    def _load(self, name: str) -> Segment | None:
        try:
            with unless_gone():
                return Segment.load(self.folder / name)
        except (DamagedSegment, OSError) as error:
            self._give_up(name, error)
        return None

    def _give_up(self, name: str, error: Exception) -> None:
        self._unusable.add(name)
        # A file that only we can't read may be of use to its owner.
        if isinstance(error, DamagedSegment):
            self._to_remove.add(name)
        self._on_damage()

    def count_missing(self, keys: Sequence[bytes]) -> int:
        """By the indexes alone, so a damaged record counts as stored."""
        wanted = np.unique(prefixes_of(keys))
        for segment in self.segments():
            wanted = wanted[~segment.find(wanted)[0]]
        return len(wanted)

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        """The values of those keys that are stored and sound."""
        found: dict[bytes, bytes] = {}
        for _ in range(ATTEMPTS):
            if self._collect({key for key in keys if key not in found}, found):
                break
        return found

    def _collect(self, keys: set[bytes], found: dict[bytes, bytes]) -> bool:
        """Adds to `found`, and tells whether every file that it needed was still there."""
        wanted = np.unique(prefixes_of(keys))
        is_complete = True
        for segment in self.segments():
            rows = segment.find(wanted)[1]
            if not len(rows):
                continue
            try:
                sound = {one.key: one.value for one in self._sound(segment, rows) if one.key in keys}
            except OSError as error:
                is_complete = False
                if not is_gone(error):
                    self._give_up(segment.path.name, error)
                continue
            found |= sound
            wanted = wanted[~np.isin(wanted, prefixes_of(sound))]
        return is_complete

    def _sound(self, segment: Segment, rows: np.ndarray) -> Iterator[Stored]:
        for record in segment.read(rows):
            if record:
                yield record
            elif segment not in self._to_mend:
                self._to_mend.add(segment)
                self._on_damage()

    def put(self, model: str, values: Mapping[bytes, bytes]) -> None:
        now = time.time()
        for attempts_left in reversed(range(ATTEMPTS)):
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                return write_segment(self.folder, model, (Stored(key, value, now) for key, value in values.items()))
            except OSError as error:
                # A trim removes an empty folder, even one that was made a moment ago.
                if not attempts_left or not (is_gone(error) or isinstance(error, FileExistsError)):
                    raise

    def rewrite(self, kept: Mapping[Segment, np.ndarray]) -> None:
        """Replaces segments of one model by one that has these rows of theirs, less copies and damaged records."""

        def records() -> Iterator[Stored]:
            seen = set()
            for segment, rows in kept.items():
                for record in self._sound(segment, rows):
                    if record.key not in seen:
                        seen.add(record.key)
                        yield record

        # If one is gone, another process has done this work.
        with unless_gone():
            write_segment(self.folder, next(iter(kept)).model, records(), replaces_others=True)
            for segment in kept:
                self.remove(segment.path.name)
        self._to_mend -= kept.keys()

    def remove(self, name: str) -> None:
        with unless_gone():
            (self.folder / name).unlink()

    def remove_unusable(self, *, unreadable_too: bool = False) -> None:
        """Removes the files without a sound index, and what killed writers left, as the last listing showed them."""
        for name in self._unusable if unreadable_too else self._to_remove:
            self.remove(name)
        self._to_remove.clear()
        for name in self._unfinished:
            with unless_gone():
                if abs(time.time() - (self.folder / name).stat().st_mtime) > ABANDONED_AFTER_SECONDS:
                    self.remove(name)

    def mend(self) -> None:
        """Drops the damage that was met, so that no later run meets it."""
        if self._to_remove:
            self.remove_unusable()
        for segment in list(self._to_mend):
            self.rewrite({segment: segment.index})

    def merge(self) -> None:
        """Keeps the files few."""
        for _ in range(ATTEMPTS):
            due = self._due_for_merging()
            # Two merges at once would be safe, but a waste.
            if not due or any(name.endswith(MERGING) for name in self._unfinished):
                break
            self.rewrite({segment: segment.index for segment in due})
        self.remove_unusable()

    def _due_for_merging(self) -> list[Segment]:
        alike = defaultdict(list)
        for segment in self.segments():
            if segment.size < LARGE_BYTES:
                alike[segment.model, int(math.log(segment.size, MERGED_AT_ONCE))].append(segment)
        group = next((group for group in alike.values() if len(group) >= MERGED_AT_ONCE), [])
        totals = accumulate(segment.size for segment in group)
        return list(compress(group, (total <= MERGED_AT_ONCE * LARGE_BYTES for total in totals)))

    def remove_if_empty(self) -> None:
        with suppress(OSError):
            self.folder.rmdir()
