"""Dropping records from the store, beside live readers and writers."""

import errno
from collections.abc import Sequence

import numpy as np

from paraset.encoding.store_segment import INDEX_ROW, Segment
from paraset.encoding.store_shelf import Shelf


def stored_bytes(index: np.ndarray) -> np.ndarray:
    """What each record takes on the disk, with its row of the index."""
    return index["length"].astype(np.int64) + INDEX_ROW.itemsize


def _newest_within(kept: dict[Segment, np.ndarray], max_bytes: int) -> dict[Segment, np.ndarray]:
    rows = np.concatenate(list(kept.values()))
    newest_first = np.argsort(-rows["written"], kind="stable")
    fits = np.empty(len(rows), bool)
    fits[newest_first] = stored_bytes(rows)[newest_first].cumsum() <= max_bytes
    parts = np.split(fits, np.cumsum([len(own) for own in kept.values()])[:-1])
    return {segment: own[part] for (segment, own), part in zip(kept.items(), parts, strict=True)}


def _cut_down(shelf: Shelf, segment: Segment, rows: np.ndarray) -> np.ndarray:
    """Gives the rows that are left. Without room for a shorter copy, the whole file goes."""
    if len(rows):
        try:
            shelf.rewrite({segment: rows})
            return rows
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
    shelf.remove(segment.path.name)
    return rows[:0]


def _distinct(parts: Sequence[np.ndarray]) -> int:
    return len(np.unique(np.concatenate([rows["prefix"] for rows in parts]))) if parts else 0


def trim_shelves(shelves: Sequence[Shelf], max_bytes: int | None, oldest: float, model: str) -> int:
    """Keeps the newest records that fit, are written since `oldest`, and are not of `model`. Returns how many go."""
    shelf_of = {segment: shelf for shelf in shelves for segment in shelf.segments()}
    kept = {one: one.index[(one.index["written"] >= oldest) & (one.model != model)] for one in shelf_of}
    if kept and max_bytes is not None:
        kept = _newest_within(kept, max_bytes)
    for shelf in shelves:
        shelf.remove_unusable(unreadable_too=max_bytes == 0)
    # Whole files go first, which makes room for the copies.
    for segment in sorted(kept, key=lambda one: len(kept[one])):
        if len(kept[segment]) < len(segment.index):
            kept[segment] = _cut_down(shelf_of[segment], segment, kept[segment])
    for shelf in shelves:
        shelf.remove_if_empty()
    return _distinct([segment.index for segment in kept]) - _distinct(list(kept.values()))
