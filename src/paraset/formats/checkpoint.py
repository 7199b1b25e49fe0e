"""The state of an unfinished training, saved now and then so that a rerun can go on from it."""

import sys
import time
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from paraset.errors import error_at
from paraset.formats.files import PathLike, atomic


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
        try:
            with np.load(self._path, allow_pickle=False) as saved:
                if str(saved["_identity"]) != self._identity:
                    return 0, {}
                print(f"Resuming after step {saved['_step']}", file=sys.stderr)
                return int(saved["_step"]), {name: saved[name] for name in saved if name[0] != "_"}
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile):
            raise error_at(self._path, None, "this checkpoint is damaged; delete it to start afresh") from None

    def save_if_due(self, step: int, arrays: Callable[[], Mapping[str, np.ndarray]]) -> None:
        if self._path and time.monotonic() - self._saved_at >= self._seconds:
            with atomic(self._path) as scratch, open(scratch, "wb") as file:
                np.savez(file, allow_pickle=False, _identity=self._identity, _step=step, **arrays())
            self._saved_at = time.monotonic()

    def discard(self) -> None:
        if self._path:
            self._path.unlink(missing_ok=True)
