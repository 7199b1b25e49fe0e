"""What reading gives: passages or rows from a file, and in the end the uses with the notes on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from paraset.instances import Instance

Span = tuple[int, int]
Word = tuple[str, str]
"""A lemma and its POS, which may be empty."""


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
