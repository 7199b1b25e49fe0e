"""The words that an encoder learns from: their uses, their definitions, and what is known of which go together."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from paraset.encoding.window import Window
from paraset.formats.files import PathLike, read_lines, write_lines


@dataclass
class TrainingUse:
    text: Window
    sense: str = ""
    """Two uses with one sense mean the same. Empty where that is unknown."""
    group: str = ""
    """Two uses of different groups differ. WordNet's senses are too fine to say so, and their groups are coarser."""
    fitting: list[int] = field(default_factory=list)
    """The numbers of the word's definitions that fit the use,"""
    unfitting: list[int] = field(default_factory=list)
    """and of those that are known not to."""


@dataclass
class TrainingWord:
    lexelt: str
    source: str
    is_unseen: bool
    """Whether it is kept out of training, to say when to stop and to calibrate."""
    uses: list[TrainingUse]
    definitions: list[Window]

    @property
    def texts(self) -> list[Window]:
        return [use.text for use in self.uses] + self.definitions


def write_material(path: PathLike, words: Iterable[TrainingWord]) -> None:
    write_lines(path, (json.dumps(asdict(word), ensure_ascii=False) for word in words))


def read_material(path: PathLike) -> list[TrainingWord]:
    words = []
    for _, line in read_lines(path):
        stored = json.loads(line)
        uses = [TrainingUse(**use | {"text": Window(*use["text"])}) for use in stored["uses"]]
        definitions = [Window(*text) for text in stored["definitions"]]
        words.append(TrainingWord(**stored | {"uses": uses, "definitions": definitions}))
    return words
