"""The state of an unfinished training, saved now and then so that a rerun can go on from it."""

import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from paraset.formats.arrays import read_arrays, write_arrays
from paraset.formats.files import PathLike


class Checkpoint:
    """`identity` names the input and the settings; a state saved under another is ignored."""

    def __init__(self, path: PathLike | None, identity: str, minutes: float) -> None:
        self._path = Path(path) if path else None
        self._identity = identity
        self._seconds = 60 * minutes
        self._saved_at = time.monotonic()

    def restore(self) -> tuple[int, dict[str, np.ndarray]]:
        """The number of steps done, and the arrays."""
        if not (self._path and self._path.exists()):
            return 0, {}
        arrays = read_arrays(self._path)
        if str(arrays.pop("_identity")) != self._identity:
            return 0, {}
        step = int(arrays.pop("_step"))
        print(f"Resuming after step {step}", file=sys.stderr)
        return step, arrays

    def save_if_due(self, step: int, arrays: Callable[[], Mapping[str, np.ndarray]]) -> None:
        if self._path and time.monotonic() - self._saved_at >= self._seconds:
            write_arrays(self._path, {"_identity": np.array(self._identity), "_step": np.array(step), **arrays()})
            self._saved_at = time.monotonic()

    def discard(self) -> None:
        if self._path:
            self._path.unlink(missing_ok=True)
