"""The columns that a file gets from a table of metadata, and from its own path."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from unicodedata import normalize

from paraset.corpus.columns import cell_text, column_key
from paraset.corpus.contents import Record, TableRow
from paraset.corpus.folders import Listing, encoding_of
from paraset.corpus.notes import Notes
from paraset.corpus.options import InputOptions
from paraset.corpus.source import mostly, without_empty_end
from paraset.corpus.table import Row, read_table
from paraset.errors import ParasetError, error_at
from paraset.formats.compressed import uncompressed_name
from paraset.instances import Instance

FILE_COLUMNS = ("file", "filename", "file_name", "path", "docname", "doc_id", "text_id", "textid", "reference")
ID_NAME = re.compile(r"(?:^|_)id$|^(?:textid|number|reference|speaker|who|utterance)$")
FIELD = re.compile(r"(\{\w+\}|\*\*/?|\*|\?)")
WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*?", "?": "[^/]"}
Columns = dict[str, Any]


def _key(name: str) -> str:
    return normalize("NFC", name.strip().replace("\\", "/").removeprefix("./").casefold())


def _names_of(path: Path) -> list[str]:
    """The ways in which a table may name a file, the fullest first: with its folders, and without its suffixes."""
    parts = path.absolute().parts
    whole = [Path(*parts[first:]).as_posix() for first in range(len(parts))]
    bare = [re.sub(r"\.\w+$", "", uncompressed_name(name)) for name in whole]
    return list(map(_key, [*whole, *map(uncompressed_name, whole), *bare]))


def _id_key(cell: object) -> str:
    """ParlaMint's annotated files add `.ana` to some of their ids."""
    return _key(cell_text(cell)).replace(".ana.", ".")


def _id_column(rows: Sequence[Row]) -> str | None:
    """The first column that is named as an id, and that differs in every row."""
    names = (name for _, row in rows[:1] for name in row if ID_NAME.search(column_key(name)))
    return next((name for name in names if len({_id_key(row.get(name)) for _, row in rows}) == len(rows)), None)


class Metadata:
    """A table with a row for each file, or for each utterance or speaker.

    The column that names most of `files` joins them. Where rows are not of files, their ids join them.
    """

    def __init__(self, path: Path, encoding: str, files: Sequence[Path]) -> None:
        self.path = path
        rows = list(read_table(path, lambda keys: len(keys - {""}) > 1, "two or more columns", encoding, _is_as_wide))
        names = {name for file in files for name in _names_of(file)}
        counts = Counter(column for _, row in rows for column, cell in row.items() if _key(cell_text(cell)) in names)
        usual = [column for _, row in rows[:1] for column in row if column_key(column) in FILE_COLUMNS]
        column = max(counts, key=counts.__getitem__) if counts else next(iter(usual), "")
        self._of_files: dict[str, Columns] = {}
        self._of_ids: dict[str, Columns] = {}
        self._second_row: ParasetError | None = None
        for line, row in rows:
            if name := _key(cell_text(row.get(column))):
                columns = {other: cell for other, cell in row.items() if other != column}
                if self._of_files.setdefault(name, columns) != columns:
                    self._second_row = error_at(path, line, f"a second row is for {cell_text(row[column])!r}")
                    break
        if (self._second_row or not column) and (ids := _id_column(rows)):
            self._of_files = {}
            self._of_ids = {_id_key(row.get(ids)): {name: row[name] for name in row if name != ids} for _, row in rows}
        elif self._second_row:
            raise self._second_row

    def of_file(self, path: Path) -> Columns | None:
        return next((self._of_files[name] for name in _names_of(path) if name in self._of_files), None)

    def of_row(self, columns: Columns) -> Columns | None:
        """The metadata of the file, text, utterance or speaker that a passage or a concordance line is from."""
        if not self._of_ids:
            names = (cell_text(cell).strip() for name, cell in columns.items() if column_key(name) in FILE_COLUMNS)
            return next(filter(None, (self.of_file(Path(name)) for name in names if name)), None)
        ids = [_id_key(cell) for name, cell in columns.items() if ID_NAME.search(column_key(name))]
        if self._second_row and not ids:
            raise self._second_row
        return next((self._of_ids[id] for id in ids if id and id in self._of_ids), None)


def _is_as_wide(names: list[str], rows: list[list[str]]) -> bool:
    """A title with a comma in it is not the header."""
    return mostly(len(without_empty_end(cells)) <= len(names) and len(cells) > 1 for cells in rows)


def compile_path_pattern(pattern: str) -> re.Pattern[str]:
    """Read `{genre}/{year}_*.txt`, or a regular expression with named groups."""
    if "(?P<" not in pattern:
        pieces = FIELD.split(pattern.replace("\\", "/"))
        for at, piece in enumerate(pieces):
            if at % 2 == 0:
                pieces[at] = re.escape(piece)
            elif piece in WILDCARDS:
                pieces[at] = WILDCARDS[piece]
            else:
                pieces[at] = r"(?P<year>\d{4})" if piece == "{year}" else f"(?P<{piece[1:-1]}>[^/]+?)"
        expression = rf"(?:^|/){''.join(pieces)}(?:\.\w+)?(?:\.(?:gz|bz2|xz|zstd?))?$"
    else:
        expression = pattern
    try:
        compiled = re.compile(expression)
    except re.error as error:
        raise ParasetError(f"can't read the path pattern {pattern!r} ({error})") from None
    if not compiled.groupindex:
        raise ParasetError(f"the path pattern {pattern!r} names no column; write it as '{{year}}_*.txt'")
    return compiled


class FileColumns:
    """Gives the records of each file the columns from its metadata and its path."""

    def __init__(self, listing: Listing, options: InputOptions, notes: Notes) -> None:
        self._pattern = compile_path_pattern(options.path_pattern) if options.path_pattern else None
        deepest_first = sorted(listing.metadata, key=lambda path: -len(path.parts))
        self._tables = [Metadata(path, encoding_of(path, options), listing.texts) for path in deepest_first]
        self._for_all_files = {*listing.named, *([Path(options.metadata)] if options.metadata else [])}
        self._own_metadata = listing.own_metadata
        self._options = options
        self._notes = notes

    def _of_path(self, path: Path) -> Columns:
        if not self._pattern:
            return {}
        if match := self._pattern.search(Path(os.path.abspath(path)).as_posix()):
            return match.groupdict("")
        self._notes.add("files have a path that does not match the pattern", str(path))
        return {}

    def _of_own_table(self, table: Metadata | None, path: Path, line: int, columns: Columns) -> Columns:
        if table is None:
            return {}
        row = table.of_row(columns) or table.of_file(path)
        if row is None:
            self._notes.add("passages have no row in the metadata beside their file", str(path), line)
        return row or {}

    def add_to(self, records: Iterator[Record], path: Path) -> Iterator[Record]:
        """The new columns replace those from a corpus's own headers, but not a table's cells."""
        tables = [one for one in self._tables if one.path in self._for_all_files or one.path.parent in path.parents]
        of_file = _first(table.of_file(path) for table in tables)
        own_table = None
        if beside := self._own_metadata.get(path):
            own_table = Metadata(beside, encoding_of(beside, self._options), [path])
        of_path = self._of_path(path)
        for record in records:
            own = record.extra if isinstance(record, Instance) else record.columns
            joined = _first(table.of_row(own) for table in tables) if of_file is None else of_file
            if tables and joined is None:
                self._notes.add(f"files have no row in {tables[0].path}", str(path))
            added = self._of_own_table(own_table, path, record.line, own) | (joined or {}) | of_path
            if isinstance(record, Instance):
                record.extra = added
            elif isinstance(record, TableRow):
                record.columns = own | {name: cell for name, cell in added.items() if name not in own}
            elif added:
                record.columns = own | added
            yield record


def _first(rows: Iterator[Columns | None]) -> Columns | None:
    return next((row for row in rows if row is not None), None)
