"""An input as the records of its files or rows, each with the columns that its file gives it."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Union

from tqdm import tqdm

from paraset.corpus.concordance_lines import prepared_lines
from paraset.corpus.contents import Record, TableRow
from paraset.corpus.documents.known_documents import DOCUMENTS
from paraset.corpus.folders import Listing, encoding_of, list_files, list_members
from paraset.corpus.layouts import document_table, header_table, own_table
from paraset.corpus.layouts.known_layouts import LAYOUTS, layout_of, named_layout, why_unknown
from paraset.corpus.metadata import FileColumns
from paraset.corpus.notes import PLACES_SHOWN, Notes, listed
from paraset.corpus.options import InputOptions
from paraset.corpus.source import Layout, Source
from paraset.errors import ParasetError, describe, error_at
from paraset.formats.archive_members import ARCHIVE_SUFFIXES, open_archive
from paraset.formats.files import PathLike, read_chunks, suffix_of

if TYPE_CHECKING:
    from pandas import DataFrame

Texts = Union[PathLike, Sequence[PathLike], "DataFrame"]
"""A path, several `pathlib.Path`s, a list of strings that are texts, or a DataFrame."""

IN_MEMORY = "input"
NOT_TEXT = (
    ".doc", ".odt", ".ods", ".xls", ".7z", ".rar", ".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".mp3", ".mp4",
    ".wav", ".npy", ".npz", ".db", ".sqlite", ".rds", ".pkl", ".webp", ".ico", ".woff", ".woff2", ".ttf", ".mkv",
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
        self._in_hand = self.listing
        """That of the archive that is being read, or else the input's own."""
        if options.format:
            named_layout(options.format)
        self._note_unused_patterns()

    @property
    def files(self) -> list[Path]:
        tables = [*self.listing.metadata, *self.listing.own_metadata.values()]
        return [path for path in (*self.listing.texts, *tables) if path not in self._results]

    def _note_unused_patterns(self) -> None:
        """A pattern may still match a member of an archive that has not been opened."""
        for pattern in () if self.listing.unopened else sorted(self.listing.unused_patterns):
            self.notes.add("patterns of --exclude matched no file", repr(pattern))

    def _leave_out(self, path: Path, what: str, cause: str) -> None:
        """Refuse a file that the user named, and note one that is only in a folder."""
        if path in self.listing.named and not self._options.skip_unreadable:
            raise error_at(path, None, cause)
        self.notes.add(f"files were left out: {what}", str(path))

    def _leave_unreadable(self, path: Path, error: ParasetError | OSError) -> None:
        if path in self.listing.named and not self._options.skip_unreadable:
            raise error
        self.notes.add("files were left out: they can't be read", describe(error))

    def _binary_layout(self, source: Source) -> Layout | None:
        name = source.binary_format
        try:
            layout = layout_of(source)
        except ParasetError as error:
            self._leave_unreadable(source.path, error)
            return None
        if layout is LAYOUTS[name] or (name == "parquet" and layout is document_table.LAYOUT):
            return layout
        self._leave_out(source.path, "they are not text", f"this is a {name} file; leave out --format")
        return None

    def _layout(self, source: Source) -> Layout | None:
        path = source.path
        if source.suffix in NOT_TEXT:
            self._leave_out(path, "they are not text", "this is a binary file; save it as text")
        elif source.binary_format:
            return self._binary_layout(source)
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
        others = (path.name for path in self._in_hand.texts if path != source.path)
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

    def _document_records(self, layout: Layout, source: Source) -> Iterator[Record]:
        """A document that gives nothing, such as a scan, stops a run only if the user named it."""
        try:
            records = layout.read(source)
            first = next(records, None)
            if first is None:
                raise error_at(source.path, None, "it has no text")
        except ParasetError as error:
            # The user can mend an encoding, and would otherwise lose the files that have an accent.
            if "--encoding" in str(error):
                raise
            self._leave_unreadable(source.path, error)
            del self.layouts[source.name]
            return
        yield first
        yield from records

    def _records(self, layout: Layout, source: Source, columns: FileColumns) -> Iterator[Record]:
        with self._advising(source.path):
            records = self._document_records(layout, source) if layout in DOCUMENTS else layout.read(source)
            yield from columns.add_to(prepared_lines(records) if layout.marks_targets else records, source.path)

    def _source(self, path: Path, notes: Notes, is_relevant: Callable[[str], bool]) -> Source:
        return Source(path, encoding_of(path, self._options), self._options, notes, is_relevant, self._in_hand.together)

    def _is_readable(self, path: Path, is_relevant: Callable[[str], bool]) -> bool:
        """Read the file once for nothing, so that a fault at its end leaves none of its uses behind."""
        try:
            trial = self._source(path, Notes(), is_relevant)
            layout = None if trial.suffix in NOT_TEXT else layout_of(trial)
            for _ in layout.read(trial) if layout else ():
                pass
        except (ParasetError, OSError) as error:
            self._leave_unreadable(path, error)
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
            return header_table.LAYOUT, prepared_lines(rows())
        self.notes.add("tables were read as whole documents, with every use; format='table' takes one a row", IN_MEMORY)
        return document_table.LAYOUT, document_table.passages_of(rows(), is_relevant)

    def _members(self, path: Path, outer: Listing) -> Iterator[tuple[Path, FileColumns]]:
        with ExitStack() as stack:
            try:
                archive = stack.enter_context(open_archive(path))
            except ParasetError as error:
                self._leave_unreadable(path, error)
                return
            listing = list_members(archive, outer, self._options, self.notes)
            yield from self._files(listing, FileColumns(listing, self._options, self.notes))

    def _files(self, listing: Listing, columns: FileColumns) -> Iterator[tuple[Path, FileColumns]]:
        """Each file, with an archive's members in its place. A member can be read until the archive's last is done."""
        for path in listing.texts:
            if suffix_of(path) in ARCHIVE_SUFFIXES:
                yield from self._members(path, listing)
            else:
                self._in_hand = listing
                yield path, columns

    def parts(
        self, is_relevant: Callable[[str], bool] = lambda text: True, *, progress: bool = False
    ) -> Iterator[tuple[Path | None, Layout, Iterator[Record]]]:
        """Each file with its layout and its records. Rows in memory are one table without a path."""
        if not self.paths:
            yield None, *self._in_memory(is_relevant)
            return
        files = self._files(self.listing, self._file_columns)
        count = None if self.listing.unopened else len(self.listing.texts)
        for path, columns in tqdm(files, "reading", count, False, unit="file", disable=None if progress else True):
            if self._options.skip_unreadable and not self._is_readable(path, is_relevant):
                continue
            with self._advising(path):
                source = self._source(path, self.notes, is_relevant)
                layout = self._layout(source)
            if layout:
                self.layouts[source.name] = layout.name
                yield path, layout, self._records(layout, source, columns)

    def messages(self) -> list[str]:
        """The layout that each file was taken for, and then the notes."""
        self._note_unused_patterns()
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
