"""One file that is being read, and the record of a layout that it may have."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from paraset.corpus.columns import cell_text
from paraset.corpus.contents import Record
from paraset.corpus.delimited import DELIMITERS, read_cells, split_lines
from paraset.corpus.file_set import FileSet
from paraset.corpus.notes import Notes
from paraset.corpus.options import InputOptions
from paraset.corpus.workbook import EXCEL_SUFFIXES, Cells, read_sheets
from paraset.formats.files import read_chunks, read_lines, suffix_of

HEAD_LINES = 200
HTML_SUFFIXES = (".html", ".htm", ".xhtml", ".hocr")
BINARY_FORMATS = ("docx", "epub", "parquet", "pdf")
"""Each is the name of a layout, and the suffix of its files."""


def _always(text: str) -> bool:
    return True


@dataclass
class Source:
    path: Path
    encoding: str
    options: InputOptions
    notes: Notes
    is_relevant: Callable[[str], bool] = _always
    """False for some lines of the file if no wanted word can be in them, so that they need not be parsed."""
    together: FileSet = field(default_factory=FileSet)
    found: dict[str, Any] = field(default_factory=dict, init=False)
    """What one layout has worked out in recognising the file, and others would look for again."""

    @cached_property
    def name(self) -> str:
        return str(self.path)

    @cached_property
    def suffix(self) -> str:
        return suffix_of(self.path)

    @property
    def is_workbook(self) -> bool:
        return self.suffix in EXCEL_SUFFIXES

    @cached_property
    def binary_format(self) -> str:
        """One of `BINARY_FORMATS`, by the file's suffix or by `--format`. Empty for any other file."""
        names = (self.suffix[1:], (self.options.format or "").lower())
        return next((name for name in names if name in BINARY_FORMATS), "")

    @property
    def is_binary(self) -> bool:
        return self.is_workbook or bool(self.binary_format)

    @cached_property
    def opening(self) -> str:
        """The start of the text. A binary file has none."""
        return "" if self.is_binary else next(read_chunks(self.path, self.encoding), "")

    @cached_property
    def head(self) -> list[str]:
        """The first lines, without their ends."""
        return self.opening.split("\n", HEAD_LINES)[:HEAD_LINES]

    @cached_property
    def filled_head(self) -> list[str]:
        return [line for line in self.head if line.strip()]

    @cached_property
    def sheets(self) -> list[list[Cells]]:
        return list(read_sheets(self.path))

    @cached_property
    def delimiter(self) -> str:
        """Of a table without a header: a tab, or in a CSV file whatever gives most lines one width above 1."""
        if self.suffix != ".csv" or all("\t" in line for line in self.filled_head[-3:]):
            return "\t"

        def lines_of_one_width(delimiter: str) -> int:
            widths = [len(cells) for cells in split_lines(self.filled_head, delimiter) if len(cells) > 1]
            return max(map(widths.count, widths), default=0)

        return max(DELIMITERS, key=lines_of_one_width)

    @cached_property
    def head_cells(self) -> list[list[str]]:
        """The first rows that are not empty, without the empty cells at their ends."""
        if self.is_workbook:
            rows = [list(map(cell_text, cells)) for sheet in self.sheets[:1] for _, cells in sheet[:HEAD_LINES]]
        else:
            rows = split_lines(self.filled_head, self.delimiter)
        return list(filter(None, map(without_empty_end, rows)))

    def lines(self) -> Iterator[tuple[int, str]]:
        for number, line in read_lines(self.path, self.encoding):
            yield number, line.rstrip("\r\n")

    def cells(self) -> Iterator[tuple[int, list[str]]]:
        """All rows that are not empty, of a table without a header."""
        if self.is_workbook:
            rows: Iterator[Cells] = (row for sheet in self.sheets for row in sheet)
        else:
            width = max(map(len, self.head_cells), default=0)
            rows = read_cells(self.path, self.encoding, self.delimiter, 0, [""] * width)
        for number, cells in rows:
            if texts := without_empty_end(list(map(cell_text, cells))):
                yield number, texts

    def note(self, what: str, line: int = 0, detail: str = "") -> None:
        self.notes.add(what, self.name, line, detail)


def without_empty_end(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells = cells[:-1]
    return cells


def mostly(judgements: Iterator[object], share: float = 0.75) -> bool:
    """Whether at least this share of the judgements is true, and there is any."""
    results = list(map(bool, judgements))
    return bool(results) and sum(results) >= share * len(results)


@dataclass(frozen=True)
class Layout:
    name: str
    """As `--format` takes it."""
    description: str
    """Completes "was read as"."""
    recognises: Callable[[Source], bool]
    read: Callable[[Source], Iterator[Record]]
    marks_targets: bool
    """Whether the file says where its uses are. If not, it is running text and the user must name the word."""
