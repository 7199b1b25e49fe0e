"""One word's uses, with all that is known of them before they have senses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from paraset.encoding.encoder import Calibration
from paraset.encoding.readings import Readings
from paraset.instances import Instance
from paraset.senses.space import EncoderSpace, Space

Rows = Sequence[int] | np.ndarray
NAME = "name"
BLOCK_USES = 5000


class Kind(NamedTuple):
    """Uses of two kinds are never clustered into one sense."""

    pos: str = ""
    """As a sense's `pos`."""
    expression: str = ""

    def differs_from(self, other: "Kind") -> bool:
        """An unknown POS may be any but a name."""
        is_known = bool(self.pos and other.pos) or NAME in (self.pos, other.pos)
        return self.expression != other.expression or (is_known and self.pos != other.pos)


def taken(readings: Sequence[Readings], rows: Rows) -> list[Readings]:
    chosen = np.asarray(rows, int)
    # A frequent word's readings are large, so all of them are not copied.
    is_all = np.array_equal(chosen, np.arange(len(readings[0])))
    return [one if is_all else one.take(chosen) for one in readings]


def _vectors(readings: Sequence[Readings], space: Space) -> np.ndarray:
    """A block at a time, since making them takes several times their size."""
    vectors = np.empty((0, 0), np.float32)
    for first in range(0, len(readings[0]), BLOCK_USES):
        block = space.vectors([one.take(slice(first, first + BLOCK_USES)) for one in readings])
        if not first:
            vectors = np.empty((len(readings[0]), block.shape[1]), np.float32)
        vectors[first : first + BLOCK_USES] = block
    return vectors


@dataclass
class WordUses:
    uses: list[Instance]
    vectors: np.ndarray
    calibration: Calibration
    readings_of: Callable[[Rows], list[Readings]]
    """Each model's substitutes for some rows."""
    has_readings: bool
    """If not, `readings_of` runs the models, so ask it only for what is needed."""
    kinds: list[Kind]
    weights: np.ndarray
    """How many uses of the corpus each stands for."""
    in_running_text: np.ndarray
    """False for a use in a table or a headline, which is given a sense and shapes none."""
    own_substitutes: Readings | None = None
    """The first model's substitutes in `vectors`. Those of `readings_of` may be read in another way."""

    @classmethod
    def of_vectors(
        cls, uses: list[Instance], vectors: np.ndarray, space: Space, readings_of: Callable[[Rows], list[Readings]]
    ) -> "WordUses":
        """With no grammar but the POS that the uses came with, and each standing for itself."""
        kinds = [Kind(use.pos) for use in uses]
        return cls(
            uses, vectors, space.calibration, readings_of, False, kinds, np.ones(len(uses)), np.ones(len(uses), bool)
        )

    @classmethod
    def of_readings(cls, uses: list[Instance], readings: Sequence[Readings], space: Space) -> "WordUses":
        if isinstance(space, EncoderSpace) and readings[0].in_sentence.any():
            space = space.in_sentences()
        word = cls.of_vectors(uses, _vectors(readings, space), space, partial(taken, readings))
        return replace(word, has_readings=True, own_substitutes=readings[0])

    def __len__(self) -> int:
        return len(self.uses)

    @property
    def lexelt(self) -> str:
        return self.uses[0].lexelt

    @property
    def in_sentences(self) -> bool:
        """Whether its substitutes come from the encoder's pass."""
        return self.own_substitutes is not None and bool(self.own_substitutes.in_sentence.any())

    def take(self, rows: Rows) -> "WordUses":
        chosen = np.asarray(rows, int)
        return WordUses(
            [self.uses[row] for row in chosen],
            self.vectors[chosen],
            self.calibration,
            lambda some: self.readings_of(chosen[np.asarray(some, int)]),
            self.has_readings,
            [self.kinds[row] for row in chosen],
            self.weights[chosen],
            self.in_running_text[chosen],
        )

    def same_sense_logits(self) -> np.ndarray:
        """Uses by uses."""
        return self.calibration.same_sense.logits(self.vectors @ self.vectors.T)


def mismatches(kinds: Sequence[Kind], others: Sequence[Kind]) -> np.ndarray:
    """Whether each of `kinds` differs from each of `others`."""
    rows = {kind: [kind.differs_from(other) for other in others] for kind in set(kinds)}
    return np.array([rows[kind] for kind in kinds], bool).reshape(len(kinds), len(others))
