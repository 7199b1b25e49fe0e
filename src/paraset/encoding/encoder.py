"""An encoder's file: the branch's weights, what its cosines mean, and what it was trained on."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pydantic import TypeAdapter, ValidationError
from safetensors import SafetensorError
from safetensors.numpy import load, save
from scipy.special import expit

from paraset.errors import error_at
from paraset.formats.files import PathLike, atomic
from paraset.formats.vectors import check_version

FORMAT, VERSION = "paraset-encoder", 1


class Logistic(NamedTuple):
    """From a cosine to a probability."""

    midpoint: float
    slope: float

    def logits(self, cosines: np.ndarray) -> np.ndarray:
        return self.slope * (cosines - self.midpoint)

    def probabilities(self, cosines: np.ndarray) -> np.ndarray:
        return np.asarray(expit(self.logits(cosines)))


@dataclass(frozen=True)
class Calibration:
    """Fitted on words that the weights never saw, so that one set of settings serves all encoders."""

    same_sense: Logistic
    """That two uses of a word share a sense."""
    fits_definition: Logistic
    """That a use has the sense of a definition of its word."""


@dataclass(frozen=True)
class Provenance:
    model: str
    data: dict[str, str]
    """The licence of each source, by its credit."""
    steps: int
    unseen_scores: dict[str, float]


@dataclass(eq=False)
class Encoder:
    weights: dict[str, np.ndarray] = field(repr=False)
    calibration: Calibration
    provenance: Provenance

    def to_bytes(self) -> bytes:
        header = {"format": FORMAT, "version": VERSION, "calibration": asdict(self.calibration)}
        text = json.dumps(header | {"provenance": asdict(self.provenance)})
        return save({**self.weights, "header": np.frombuffer(text.encode(), np.uint8)})

    @cached_property
    def digest(self) -> str:
        """Of the weights, which alone shape the vectors."""
        return hashlib.sha256(save(self.weights)).hexdigest()[:16]

    def save(self, path: PathLike) -> None:
        with atomic(path) as scratch:
            scratch.write_bytes(self.to_bytes())

    @classmethod
    def load(cls, path: PathLike) -> "Encoder":
        try:
            weights = load(Path(path).read_bytes())
            header = json.loads(weights.pop("header").tobytes())
            check_version(path, header, FORMAT, VERSION)
            calibration = TypeAdapter(Calibration).validate_python(header["calibration"])
            return cls(weights, calibration, TypeAdapter(Provenance).validate_python(header["provenance"]))
        except (SafetensorError, KeyError, ValueError, ValidationError):
            raise error_at(path, None, "not an encoder, or a damaged one") from None
