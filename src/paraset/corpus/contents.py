"""What reading gives: passages or rows from a file, and in the end the uses with the notes on them."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from paraset.instances import Instance

Span = tuple[int, int]
Word = tuple[str, str]
"""A lemma and its POS, which may be empty."""
CHAPTER = re.compile(r"(?<=\.epub)[/\\](?!.*\.epub[/\\]).*\.(?:x?html?|xml)$", re.I)


def document_of(source: str) -> str:
    """The file that a use is from. The source of a use in an e-book goes on to name its chapter."""
    return CHAPTER.sub("", source)


class Place(NamedTuple):
    """Where a passage's text stood from the offset `start` on, with columns such as its page or its time."""

    start: int
    line: int
    columns: Mapping[str, Any]


@dataclass(slots=True)
class Annotation:
    """What a corpus says of one token, which is `text[start:end]` of its passage."""

    start: int
    end: int
    line: int
    lemma: str = ""
    tag: str = ""
    id: str = ""
    is_instance: bool = False
    """Whether the corpus itself names this token as a use."""
    gold: Sequence[str] = ()


@dataclass(slots=True)
class Passage:
    """Running text. `line` is its first line, and `columns` are those that its uses get."""

    text: str
    source: str
    line: int
    columns: dict[str, Any] = field(default_factory=dict)
    tokens: Sequence[Annotation] = ()
    has_paragraphs: bool = False
    """Whether empty lines, and perhaps all line breaks, part the text."""
    places: Sequence[Place] = ()
    """In the order of the text, if its line breaks are not those of the file."""

    def place_at(self, offset: int, counted_line: int) -> tuple[int, dict[str, Any]]:
        """The line and the columns at an offset. `counted_line` is its line by the text's own line breaks."""
        if not self.places:
            return counted_line, self.columns
        place = self.places[max(0, bisect_right(self.places, offset, key=lambda place: place.start) - 1)]
        return place.line, self.columns | dict(place.columns)

    def stretches(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """The text, cut where its columns change."""
        starts = [next(same).start for _, same in groupby(self.places, key=lambda place: place.columns)]
        for start, end in pairwise([0, *starts[1:], len(self.text)]):
            yield self.text[start:end], self.place_at(start, self.line)[1]


@dataclass(slots=True)
class TableRow:
    """A row that holds a use. `roles` has the cells that say where it is, and `columns` those that the use keeps."""

    source: str
    line: int
    roles: Mapping[str, str]
    columns: dict[str, Any] = field(default_factory=dict)


Record = Passage | TableRow | Instance


@dataclass
class Found:
    uses: list[Instance]
    notes: list[str]
    """The layouts that the files were taken for, then what was moved or left out, with counts and places."""
    layouts: dict[str, str] = field(default_factory=dict)
    """The name of each file's layout."""
    files: list[str] = field(default_factory=list)
    """Every file that was read, the metadata too. No output may replace one."""
