"""What one masked language model says of each instance. Clustering needs nothing else, so this is what is cached."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

from paraset.formats.arrays import read_arrays, write_arrays
from paraset.formats.files import PathLike


@dataclass
class Readings:
    lemmas: np.ndarray
    """Every substitute that occurs."""
    substitutes: np.ndarray
    """Instances by rank: indices into `lemmas`. Several forms may give one lemma."""
    logits: np.ndarray
    """Instances by rank, less the instance's largest."""
    states: np.ndarray
    """Instances by dimension: the target's hidden state."""

    def __len__(self) -> int:
        return len(self.substitutes)

    def take(self, rows: Sequence[int] | np.ndarray | slice) -> "Readings":
        return Readings(self.lemmas, self.substitutes[rows], self.logits[rows], self.states[rows])

    def top(self, row: int, count: int) -> list[str]:
        return list(dict.fromkeys(self.lemmas[self.substitutes[row, : 4 * count]].tolist()))[:count]


def write_readings(path: PathLike, readings: Readings) -> None:
    write_arrays(path, {"version": np.array(1), **vars(readings)})


def read_readings(path: PathLike) -> Readings:
    arrays = read_arrays(path)
    return Readings(*(arrays[field.name] for field in fields(Readings)))
