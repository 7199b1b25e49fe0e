"""Batches of training words, with the stored surroundings of their texts and what is known of each pair."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from paraset.encoding.branch import Branch
from paraset.formats.files import PathLike
from paraset.training.material import TrainingUse, TrainingWord
from paraset.training.stored_surroundings import open_surroundings

SENSES_A_WORD = 4
USES_A_SENSE = 3
DEFINITIONS_A_WORD = 5
UNKNOWN = -1


@dataclass
class StoredWord:
    word: TrainingWord
    arrays: list[np.ndarray]
    first_row: int


@dataclass
class Selection:
    """Some of a word's uses and definitions, by number."""

    stored: StoredWord
    uses: list[int]
    definitions: list[int]

    @property
    def rows(self) -> np.ndarray:
        after_uses = len(self.stored.word.uses) + np.array(self.definitions, int)
        return np.asarray(self.stored.first_row + np.concatenate([np.array(self.uses, int), after_uses]))

    @property
    def chosen_uses(self) -> list[TrainingUse]:
        return [self.stored.word.uses[number] for number in self.uses]

    def same_sense(self) -> torch.Tensor:
        """Uses by uses: 1, 0 or UNKNOWN."""
        uses = self.chosen_uses
        return torch.tensor([[_relation(one, other) for other in uses] for one in uses])

    def fits(self) -> torch.Tensor:
        """Uses by definitions: 1, 0 or UNKNOWN."""
        return torch.tensor(
            [
                [
                    1 if number in use.fitting else 0 if number in use.unfitting else UNKNOWN
                    for number in self.definitions
                ]
                for use in self.chosen_uses
            ],
            dtype=torch.long,
        )


def _relation(one: TrainingUse, other: TrainingUse) -> int:
    if one is other:
        return UNKNOWN
    if one.sense and one.sense == other.sense:
        return 1
    return 0 if one.group and other.group and one.group != other.group else UNKNOWN


def stored_words(words: Sequence[TrainingWord], folder: PathLike) -> list[StoredWord]:
    """`folder` is where the surroundings of exactly these words were stored."""
    arrays = open_surroundings(folder)
    first_rows = np.cumsum([0, *(len(word.texts) for word in words)])
    return [StoredWord(word, arrays, int(first)) for word, first in zip(words, first_rows, strict=False)]


def whole(stored: StoredWord) -> Selection:
    return Selection(stored, list(range(len(stored.word.uses))), list(range(len(stored.word.definitions))))


def drawn(stored: StoredWord, generator: np.random.Generator) -> Selection:
    """A few uses of a few senses, the definitions that fit them, and some others."""
    word = stored.word
    senses: dict[str, list[int]] = {}
    for number in generator.permutation(len(word.uses)).tolist():
        senses.setdefault(word.uses[number].sense, []).append(number)
    uses = [number for members in list(senses.values())[:SENSES_A_WORD] for number in members[:USES_A_SENSE]]
    fitting = {number for use in uses for number in word.uses[use].fitting}
    definitions = sorted(
        generator.permutation(len(word.definitions)).tolist(), key=lambda number: number not in fitting
    )
    return Selection(stored, uses, definitions[: max(DEFINITIONS_A_WORD, len(fitting))])


class Batch:
    def __init__(self, selections: Sequence[Selection], device: torch.device, dtype: torch.dtype) -> None:
        self.selections = selections
        self._device = device
        self._dtype = dtype
        self._places = [one.stored.arrays[1][one.rows] for one in selections]
        seen = np.concatenate(self._places) >= 0
        self._width = int(seen.sum(1).max())
        self.seen = torch.from_numpy(seen[:, : self._width]).to(device)
        targets = np.concatenate([one.stored.arrays[0][one.rows] for one in selections])
        self.targets = torch.from_numpy(targets).to(device, dtype)

    def _gathered(self, part: int, layer: int, kind: int) -> torch.Tensor:
        pieces = [
            np.asarray(one.stored.arrays[part][layer, kind])[places[:, : self._width]]
            for one, places in zip(self.selections, self._places, strict=True)
        ]
        return torch.from_numpy(np.concatenate(pieces)).to(self._device).to(self._dtype)

    def keys_and_values(self) -> Iterator[list[torch.Tensor]]:
        """Layer by layer, as the branch takes them."""
        for layer in range(len(self.selections[0].stored.arrays[2])):
            yield [self._gathered(2, layer, kind).mul_(self._gathered(3, layer, kind)[..., None]) for kind in (0, 1)]

    def states(self, branch: Branch, dropout: float = 0.0) -> torch.Tensor:
        return branch.states(self.targets, self.seen, self.keys_and_values(), dropout).float()

    def by_word(self, vectors: torch.Tensor) -> list[tuple[torch.Tensor, torch.Tensor]]:
        """The vectors of each word's uses and of its definitions."""
        parts = vectors.split([size for one in self.selections for size in (len(one.uses), len(one.definitions))])
        return list(zip(parts[::2], parts[1::2], strict=True))
