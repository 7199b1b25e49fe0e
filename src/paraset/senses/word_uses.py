"""One word's uses, with all that is known of them before they have senses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from paraset.encoding.encoder import Calibration
from paraset.encoding.readings import Readings
from paraset.instances import Instance

Rows = Sequence[int] | np.ndarray
NAME = "name"


class Kind(NamedTuple):
    """Uses of two kinds are never clustered into one sense."""

    pos: str = ""
    """As a sense's `pos`."""
    expression: str = ""

    def differs_from(self, other: "Kind") -> bool:
        """An unknown POS may be any but a name."""
        is_known = bool(self.pos and other.pos) or NAME in (self.pos, other.pos)
        return self.expression != other.expression or (is_known and self.pos != other.pos)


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

    def __len__(self) -> int:
        return len(self.uses)

    @property
    def lexelt(self) -> str:
        return self.uses[0].lexelt

    def take(self, rows: Rows) -> "WordUses":
        taken = np.asarray(rows, int)
        return WordUses(
            [self.uses[row] for row in taken],
            self.vectors[taken],
            self.calibration,
            lambda some: self.readings_of(taken[np.asarray(some, int)]),
            self.has_readings,
            [self.kinds[row] for row in taken],
            self.weights[taken],
            self.in_running_text[taken],
        )

    def same_sense_logits(self) -> np.ndarray:
        """Uses by uses."""
        return self.calibration.same_sense.logits(self.vectors @ self.vectors.T)


def mismatches(kinds: Sequence[Kind], others: Sequence[Kind]) -> np.ndarray:
    """Whether each of `kinds` differs from each of `others`."""
    rows = {kind: [kind.differs_from(other) for other in others] for kind in set(kinds)}
    return np.array([rows[kind] for kind in kinds], bool).reshape(len(kinds), len(others))
