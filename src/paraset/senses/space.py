"""The space in which uses, senses and definitions are compared."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from paraset.settings import Senses

# Inventories tag by these values: a change needs a new `Inventory.tagging`.
HASHED_DIMENSIONS = 1024
OF_SUBSTITUTES = Calibration(same_sense=Logistic(0.16, 6.5), fits_definition=Logistic(0.03, 20.0))
# Without a pattern, a use's substitutes owe more to its own sentence.
OF_SUBSTITUTES_IN_SENTENCES = replace(OF_SUBSTITUTES, same_sense=Logistic(0.10, 7.6))
# Other languages are read with a barer pattern, so the substitutes of one sense are less alike.
OF_SUBSTITUTES_OUTSIDE_ENGLISH = replace(OF_SUBSTITUTES, same_sense=Logistic(0.15, 10.0))


class Space(Protocol):
    @property
    def calibration(self) -> Calibration: ...

    def vectors(self, readings: Sequence[Readings]) -> np.ndarray:
        """A unit vector for each use, from each model's readings."""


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


def substitute_space(settings: Senses, language: str) -> SubstituteSpace:
    return SubstituteSpace(settings.sharpness, OF_SUBSTITUTES if language == "en" else OF_SUBSTITUTES_OUTSIDE_ENGLISH)


@dataclass
class EncoderSpace:
    """The encoder's vector, and beside it the substitutes' with the share `weight` in a cosine."""

    encoder: Encoder
    name: str
    substitutes: SubstituteSpace
    weight: float

    @property
    def calibration(self) -> Calibration:
        curves = np.array([self.encoder.calibration.same_sense, self.substitutes.calibration.same_sense])
        same_sense = Logistic(*np.average(curves, axis=0, weights=[1 - self.weight, self.weight]).tolist())
        return replace(self.encoder.calibration, same_sense=same_sense)

    def vectors(self, readings: Sequence[Readings]) -> np.ndarray:
        own = readings[0].vectors.astype(np.float32)
        if not own.shape[1]:
            raise ParasetError("these readings were made without an encoder; read the uses again with this one")
        if not self.weight:
            return own
        return np.hstack([(1 - self.weight) ** 0.5 * own, self.weight**0.5 * self.substitutes.vectors(readings)])

    def in_sentences(self) -> "EncoderSpace":
        """For a word whose substitutes come from the encoder's pass."""
        return replace(self, substitutes=replace(self.substitutes, calibration=OF_SUBSTITUTES_IN_SENTENCES))

    def of_definitions(self, encoded: np.ndarray) -> np.ndarray:
        """A definition has no substitutes, so its product with a use is the encoder's cosine alone."""
        return np.pad(encoded / (1 - self.weight) ** 0.5, [(0, 0), (0, HASHED_DIMENSIONS if self.weight else 0)])


def vectors_of_words(texts: Sequence[str], stop_words: frozenset[str]) -> np.ndarray:
    """Texts among the substitutes' vectors, as if their own words were substitutes."""
    words = ({*regex.findall(r"[\p{L}\p{M}]+", text.lower())} - stop_words for text in texts)
    return unit(np.array([_hashing(sorted(some)).sum(0) for some in words], np.float32))
