"""What the user sees while a model reads: a bar on a terminal, and an early word on a long job."""

import sys
from time import monotonic
from typing import Any

from tqdm import tqdm

MEASURED_SECONDS = 5
LONG_JOB_SECONDS = 120


def _duration(seconds: float) -> str:
    if seconds < 2 * 3600:
        return f"{seconds / 60:.0f} minutes"
    return f"{seconds / 3600:.1f} hours"


class ReadingProgress:
    """Is called with the number of new uses that are read so far, and their total."""

    def __init__(self, model: str) -> None:
        self._model = model
        self._bar: Any = None
        self._first_time = 0.0
        self._first_count = 0
        self._has_estimated = False

    def __call__(self, done: int, total: int) -> None:
        if self._bar is not None and done < self._bar.n:
            # Other words are read in another way, with a bar of their own.
            self.close()
            self._bar = None
        if self._bar is None:
            # The clock starts here, since the first uses also waited for the model to load.
            self._first_time = monotonic()
            self._first_count = done
            self._bar = tqdm(desc=self._model, total=total, initial=done, unit="use", disable=None)
            return
        self._bar.update(done - self._bar.n)
        elapsed = monotonic() - self._first_time
        if self._has_estimated or elapsed < MEASURED_SECONDS:
            return
        self._has_estimated = True
        remaining = elapsed * (total - done) / (done - self._first_count)
        if remaining >= LONG_JOB_SECONDS:
            tqdm.write(
                f"Reading {total:,} uses with {self._model} will take about {_duration(remaining)}. "
                "`--sample N` reads at most N uses of each word. Ctrl-C keeps what has been read.",
                file=sys.stderr,
            )

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
