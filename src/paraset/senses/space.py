"""The space in which uses, senses and definitions are compared."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np
import regex
from scipy import sparse

from paraset.encoding.encoder import Calibration, Encoder, Logistic
from paraset.encoding.readings import Readings
from paraset.errors import ParasetError
from paraset.formats.vectors import unit
from paraset.sampling import hash_of

# Inventories without an encoder tag by these values: a change needs a new `Inventory.tagging`.
HASHED_DIMENSIONS = 1024
OF_SUBSTITUTES = Calibration(same_sense=Logistic(0.15, 6.0), fits_definition=Logistic(0.03, 20.0))


class Space(Protocol):
    @property
    def calibration(self) -> Calibration: ...

    def vectors(self, readings: Sequence[Readings]) -> np.ndarray:
        """A unit vector for each use, from each model's readings."""


@dataclass
class EncoderSpace:
    encoder: Encoder
    name: str

    @property
    def calibration(self) -> Calibration:
        return self.encoder.calibration

    def vectors(self, readings: Sequence[Readings]) -> np.ndarray:
        if not readings[0].vectors.shape[1]:
            raise ParasetError("these readings were made without an encoder; read the uses again with this one")
        return readings[0].vectors.astype(np.float32)


@lru_cache(2**17)
def _slot(lemma: str) -> int:
    return hash_of(lemma.lower()) % (2 * HASHED_DIMENSIONS)


def _hashing(lemmas: Sequence[str]) -> sparse.csr_array:
    """Lemmas by dimensions: each has one dimension and a sign, so collisions cancel (Weinberger and others 2009)."""
    dimensions, is_odd = np.divmod(np.fromiter(map(_slot, lemmas), int), 2)
    signs = (1 - 2 * is_odd).astype(np.float32)
    return sparse.csr_array((signs, (np.arange(len(lemmas)), dimensions)), (len(lemmas), HASHED_DIMENSIONS))


@dataclass
class SubstituteSpace:
    """Needs no training: a use is the square roots of its substitutes' probabilities."""

    sharpness: float
    calibration: Calibration = OF_SUBSTITUTES

    def vectors(self, readings: Sequence[Readings]) -> np.ndarray:
        total = np.zeros((len(readings[0]), HASHED_DIMENSIONS), np.float32)
        for one in readings:
            used = np.unique(one.substitutes)
            roots = one.probabilities(self.sharpness).sqrt()[:, used]
            total += (roots @ _hashing(one.lemmas[used].tolist())).toarray()
        return unit(total)


def vectors_of_words(texts: Sequence[str], stop_words: frozenset[str]) -> np.ndarray:
    """Texts among the substitutes' vectors, as if their own words were substitutes."""
    words = ({*regex.findall(r"[\p{L}\p{M}]+", text.lower())} - stop_words for text in texts)
    return unit(np.array([_hashing(sorted(some)).sum(0) for some in words], np.float32))
