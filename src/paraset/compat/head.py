"""`paraset-head` 1: a model of whether two uses share a sense, which the encoder replaced."""

import base64
import json
from dataclasses import dataclass, fields

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save
from scipy.special import expit

from paraset.errors import ParasetError, error_at
from paraset.formats.files import PathLike, atomic
from paraset.formats.vectors import check_version, unit

FORMAT, VERSION = "paraset-head", 1
BLOCK_USES = 5000


@dataclass(eq=False, repr=False)
class Head:
    """A projection of the hidden states, a small network over pairs of uses, and the weights of the confidence."""

    mean: np.ndarray
    scale: np.ndarray
    projection: np.ndarray
    hidden_weights: np.ndarray
    hidden_bias: np.ndarray
    output_weights: np.ndarray
    output_bias: np.ndarray
    confidence_weights: np.ndarray
    usual_cosine: np.ndarray
    """One number: the mean cosine of the substitutes of two uses in one sense, which differs between models."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Head) and self.to_bytes() == other.to_bytes()

    def standardised(self, layers: np.ndarray) -> np.ndarray:
        """`Readings.layers`, with each dimension centred and scaled."""
        if layers.shape[1:] != self.mean.shape:
            raise ParasetError("the same-sense head belongs to another model; set senses.head to none, or train one")
        states: np.ndarray = (layers - self.mean) / self.scale
        return states

    def embed(self, layers: np.ndarray) -> np.ndarray:
        """Unit vectors whose cosines tell senses apart, from `Readings.layers`."""
        projection = self.projection.astype(np.float32)
        blocks = np.array_split(layers, 1 + len(layers) // BLOCK_USES)
        return np.vstack([unit(self.standardised(block).reshape(len(block), -1) @ projection) for block in blocks])

    def probabilities(self, features: np.ndarray) -> np.ndarray:
        """That each pair of uses shares a sense, from a row of features for each pair."""
        hidden = np.tanh(features @ self.hidden_weights + self.hidden_bias)
        return np.asarray(expit(hidden @ self.output_weights + self.output_bias))

    def to_bytes(self) -> bytes:
        arrays = {name: np.ascontiguousarray(array) for name, array in vars(self).items()}
        header = json.dumps({"format": FORMAT, "version": VERSION}).encode()
        return save({**arrays, "header": np.frombuffer(header, np.uint8)})

    @classmethod
    def from_bytes(cls, stored: bytes, source: PathLike) -> "Head":
        try:
            arrays = load(stored)
            header = json.loads(arrays.pop("header").tobytes())
        except (SafetensorError, KeyError, ValueError):
            raise error_at(source, None, "not a same-sense head, or a damaged one") from None
        check_version(source, header, FORMAT, VERSION)
        if arrays.keys() != {field.name for field in fields(cls)}:
            raise error_at(source, None, "a damaged same-sense head: some of its weights are missing")
        return cls(**arrays)

    @classmethod
    def from_text(cls, text: str) -> "Head":
        """From the field `head` of an inventory."""
        try:
            return cls.from_bytes(base64.b64decode(text), "the inventory's head")
        except ValueError:
            raise ParasetError("a damaged sense inventory: its head can't be read") from None

    def to_text(self) -> str:
        return base64.b64encode(self.to_bytes()).decode()

    def save(self, path: PathLike) -> None:
        with atomic(path) as partial:
            partial.write_bytes(self.to_bytes())
