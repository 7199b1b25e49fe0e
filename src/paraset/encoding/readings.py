"""What one masked language model says of each use. Clustering needs nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields

import numpy as np
from scipy import sparse

from paraset.formats.arrays import read_arrays, write_arrays
from paraset.formats.files import PathLike


@dataclass
class WindowReading:
    """The model's output for one window of text, whatever the target's lemma and POS. This is what is stored."""

    forms: list[str]
    """The likeliest words as the model writes them, best first."""
    logits: np.ndarray
    state: np.ndarray
    layers: np.ndarray
    pieces: int
    vector: np.ndarray = field(default_factory=lambda: np.zeros(0, np.float16))
    """The encoder's, if the same pass gave it."""

    def to_record(self) -> dict[str, np.ndarray]:
        return {name: np.asarray(value) for name, value in vars(self).items()}

    @classmethod
    def from_record(cls, record: dict[str, np.ndarray]) -> "WindowReading":
        return cls(**{**record, "forms": record["forms"].tolist(), "pieces": int(record["pieces"])})


@dataclass
class Readings:
    lemmas: np.ndarray
    """Every substitute that occurs."""
    substitutes: np.ndarray
    """Uses by rank: indices into `lemmas`. Several forms may give one lemma."""
    logits: np.ndarray
    """Uses by rank, less the use's largest."""
    states: np.ndarray
    """Uses by dimension: the target's hidden state in the upper layers."""
    layers: np.ndarray
    """Uses by layer by dimension: the states that a `paraset-head` 1 reads."""
    pieces: np.ndarray
    """How many pieces the model cuts each target into."""
    pos: np.ndarray
    """Each use's POS: as given, or else as its substitutes suggest, or else empty."""
    vectors: np.ndarray = field(default_factory=lambda: np.zeros((0, 0), np.float16))
    """Uses by dimension: the encoder's unit vectors. Without an encoder there are no dimensions."""
    in_sentence: np.ndarray = field(default_factory=lambda: np.zeros(0, bool))
    """Whether each use's substitutes come from the encoder's pass, and not from the pattern. By default none do."""

    def __post_init__(self) -> None:
        if not len(self.vectors):
            self.vectors = np.zeros((len(self), 0), np.float16)
        if not len(self.in_sentence):
            self.in_sentence = np.zeros(len(self), bool)

    def __len__(self) -> int:
        return len(self.substitutes)

    def take(self, rows: Sequence[int] | np.ndarray | slice) -> "Readings":
        return Readings(self.lemmas, *(getattr(self, one.name)[rows] for one in fields(self)[1:]))

    def probabilities(self, sharpness: float) -> sparse.csr_array:
        """Of the substitutes, as uses by lemmas. `sharpness` multiplies their logits."""
        weights = np.exp(sharpness * self.logits.astype(np.float32))
        weights /= weights.sum(1, keepdims=True)
        rows = np.repeat(np.arange(len(self)), weights.shape[1])
        return sparse.csr_array((weights.ravel(), (rows, self.substitutes.ravel())), (len(self), len(self.lemmas)))

    def top(self, row: int, count: int) -> list[str]:
        return list(dict.fromkeys(self.lemmas[self.substitutes[row, : 4 * count]].tolist()))[:count]


def concatenated(parts: Sequence[Readings]) -> Readings:
    lemmas, numbers = np.unique(np.concatenate([part.lemmas for part in parts]), return_inverse=True)
    own_numbers = np.split(numbers.astype(np.int32), np.cumsum([len(part.lemmas) for part in parts]))
    substitutes = np.concatenate([own[part.substitutes] for own, part in zip(own_numbers, parts, strict=False)])
    others = (np.concatenate([getattr(part, one.name) for part in parts]) for one in fields(Readings)[2:])
    return Readings(lemmas, substitutes, *others)


def write_readings(path: PathLike, readings: Readings) -> None:
    write_arrays(path, {"version": np.array(3), **vars(readings)})


def read_readings(path: PathLike) -> Readings:
    arrays = read_arrays(path)
    return Readings(*(arrays[one.name] for one in fields(Readings) if one.name in arrays))
