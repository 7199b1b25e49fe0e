"""An input as the records of its files or rows, each with the columns that its file gives it."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Union

from tqdm import tqdm

from paraset.corpus.contents import Record, TableRow
from paraset.corpus.folders import encoding_of, list_files
from paraset.corpus.layouts import document_table, header_table, own_table
from paraset.corpus.layouts.known_layouts import LAYOUTS, layout_of, named_layout, why_unknown
from paraset.corpus.metadata import FileColumns
from paraset.corpus.notes import PLACES_SHOWN, Notes, listed
from paraset.corpus.options import InputOptions
from paraset.corpus.source import Layout, Source
from paraset.errors import ParasetError, describe, error_at
from paraset.formats.files import PathLike, read_chunks

if TYPE_CHECKING:
    from pandas import DataFrame

Texts = Union[PathLike, Sequence[PathLike], "DataFrame"]
"""A path, several `pathlib.Path`s, a list of strings that are texts, or a DataFrame."""

IN_MEMORY = "input"
NOT_TEXT = (
    ".pdf", ".doc", ".docx", ".odt", ".ods", ".epub", ".xls", ".zip", ".tar", ".bz2", ".xz", ".png", ".jpg", ".jpeg",
    ".gif", ".tif", ".tiff", ".mp3", ".mp4", ".wav", ".npy", ".npz", ".db", ".sqlite", ".parquet", ".rds", ".pkl",
)  # fmt: skip


def paths_of(texts: Any) -> list[PathLike]:
    """The paths, if `texts` are paths. A lone string names a file or a folder, while strings in a list are texts."""
    if isinstance(texts, str | os.PathLike):
        return [texts]
    if not hasattr(texts, "__len__"):
        raise ParasetError("texts must be a list of strings, a DataFrame or paths")
    return list(texts) if len(texts) and all(isinstance(item, os.PathLike) for item in texts) else []


def _rows_in_memory(texts: Any, options: InputOptions) -> Iterator[TableRow]:
    """Rows whose line is their position from 1, and whose cells are the user's own objects."""
    if not hasattr(texts, "columns"):
        return header_table.with_roles(enumerate(({"text": text} for text in texts), 1), IN_MEMORY, options.columns)
    names = list(map(str, texts.columns))
    if repeated := [name for name in names if names.count(name) > 1]:
        raise ParasetError(f"two columns are named {repeated[0]!r}")
    cells = texts.astype(object).where(texts.notna(), None).itertuples(index=False, name=None)
    rows = enumerate((dict(zip(names, row, strict=True)) for row in cells), 1)
    if own_table.is_own(names, options.columns):
        return (own_table.own_row(IN_MEMORY, line, row, options.columns) for line, row in rows)
    return header_table.with_roles(rows, IN_MEMORY, options.columns)


class Collection:
    def __init__(self, texts: Texts, options: InputOptions) -> None:
        self.notes = Notes()
        self.layouts: dict[str, str] = {}
        self.paths = paths_of(texts)
        self.listing = list_files(self.paths, options, self.notes)
        self._texts = texts
        self._results: list[Path] = []
        self._options = options
        self._file_columns = FileColumns(self.listing, options, self.notes)
        if options.format:
            named_layout(options.format)

    @property
    def files(self) -> list[Path]:
        return [path for path in (*self.listing.texts, *self.listing.metadata) if path not in self._results]

    def _leave_out(self, path: Path, what: str, cause: str) -> None:
        """Refuse a file that the user named, and note one that is only in a folder."""
        if path in self.listing.named and not self._options.skip_unreadable:
            raise error_at(path, None, cause)
        self.notes.add(f"files were left out: {what}", str(path))

    def _layout(self, source: Source) -> Layout | None:
        path = source.path
        if source.suffix in NOT_TEXT:
            self._leave_out(path, "they are not text", "this is a binary file; save it as text")
        elif not (source.is_workbook or any(chunk.strip() for chunk in read_chunks(path, source.encoding))):
            self._leave_out(path, "they are empty", "the file is empty")
        elif not (layout := layout_of(source)):
            self._leave_out(path, "their layout is not known; name one by itself to see why", why_unknown(source))
        elif layout is own_table.LAYOUT and self._is_made_from_input(source):
            self.notes.add("files were left out: they are results of Paraset", source.name)
            self._results.append(path)
        else:
            return layout
        return None

    def _is_made_from_input(self, source: Source) -> bool:
        """Whether a table of ours lies in a folder with a file that its uses are from, and so would repeat them."""
        others = (path.name for path in self.listing.texts if path != source.path)
        return source.path not in self.listing.named and any(f"{name}\t" in source.opening for name in others)

    @contextmanager
    def _advising(self, path: Path) -> Iterator[None]:
        """Say how to go on without one file of a folder."""
        try:
            yield
        except ParasetError as error:
            if path in self.listing.named:
                raise
            ways = "--encoding-of gives one file its own encoding, and " if "--encoding" in str(error) else ""
            raise ParasetError(f"{error}; {ways}--exclude or --skip-unreadable leaves the file out") from None

    def _records(self, layout: Layout, source: Source) -> Iterator[Record]:
        with self._advising(source.path):
            yield from self._file_columns.add_to(layout.read(source), source.path)

    def _is_readable(self, source: Source) -> bool:
        """Read the file once for nothing, so that a fault at its end leaves none of its uses behind."""
        trial = Source(source.path, source.encoding, source.options, Notes(), source.is_relevant)
        try:
            layout = None if trial.suffix in NOT_TEXT else layout_of(trial)
            for _ in layout.read(trial) if layout else ():
                pass
        except (ParasetError, OSError) as error:
            self.notes.add("files were left out: they can't be read", describe(error))
            return False
        return True

    def _in_memory(self, is_relevant: Callable[[str], bool]) -> tuple[Layout, Iterator[Record]]:
        rows = partial(_rows_in_memory, self._texts, self._options)
        if self._options.format:
            are_documents = self._options.format.lower() in ("documents", document_table.LAYOUT.name)
        else:
            # A program may count on a use for each string, so a few sentences are no document here.
            are_documents = bool(self._options.words) and document_table.are_documents(rows(), must_be_long=True)
        if not are_documents:
            return header_table.LAYOUT, rows()
        self.notes.add("tables were read as whole documents, with every use; format='table' takes one a row", IN_MEMORY)
        return document_table.LAYOUT, document_table.passages_of(rows(), is_relevant)

    def parts(
        self, is_relevant: Callable[[str], bool] = lambda text: True, *, progress: bool = False
    ) -> Iterator[tuple[Path | None, Layout, Iterator[Record]]]:
        """Each file with its layout and its records. Rows in memory are one table without a path."""
        if not self.paths:
            yield None, *self._in_memory(is_relevant)
            return
        for path in tqdm(self.listing.texts, "reading", unit="file", disable=None if progress else True, leave=False):
            source = Source(path, encoding_of(path, self._options), self._options, self.notes, is_relevant)
            if self._options.skip_unreadable and not self._is_readable(source):
                continue
            with self._advising(path):
                layout = self._layout(source)
            if layout:
                self.layouts[source.name] = layout.name
                yield path, layout, self._records(layout, source)

    def messages(self) -> list[str]:
        """The layout that each file was taken for, and then the notes."""
        files_of: dict[str, list[str]] = {}
        for file, name in self.layouts.items():
            files_of.setdefault(name, []).append(file)
        messages = []
        for name, files in files_of.items():
            layout = f"read as {LAYOUTS[name].description} (--format {name})"
            if len(files) == 1:
                messages.append(f"{files[0]} was {layout}")
            else:
                messages.append(f"{len(files)} files were {layout}: {listed(files[:PLACES_SHOWN], len(files))}")
        return messages + self.notes.messages()
