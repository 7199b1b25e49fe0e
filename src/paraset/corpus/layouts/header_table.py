"""A table with a header: any text column, DWUG, RUSSE, TWSI, AXOLOTL, SemCor-WSI, and concordances with a header."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial

from paraset.corpus.columns import WANTED_HEADER, cell_text, column_key, roles_of
from paraset.corpus.contents import TableRow
from paraset.corpus.source import Layout, Source, mostly
from paraset.corpus.table import (
    TABLE_SUFFIXES,
    BodyTest,
    Header,
    HeaderTest,
    Row,
    find_header,
    find_sheet_header,
    named_rows,
    read_table,
)
from paraset.corpus.tokens import is_unspaced
from paraset.errors import error_at

KEY_SETS_KEPT = 256
# A number, offsets or a sentence, which a header hardly has.
DATA_CELL = re.compile(r"[\d\s.,:-]*\d|(\S+\s+){3,}\S*[.!?\"]")


def is_prose(cell: str) -> bool:
    return len(cell.split()) > 1 or (len(cell) > 4 and is_unspaced(cell))


def _has_text(source: Source, keys: set[str]) -> bool:
    return bool(roles_of(keys, source.options.columns).keys() & {"text", "hit"})


def _heads_a_table(source: Source, names: list[str], rows: list[list[str]]) -> bool:
    """Whether a row with a text column's name is a header, and not data that happens to hold the word `passage`."""
    roles = roles_of(names, source.options.columns)
    is_named_table = source.suffix in TABLE_SUFFIXES or source.options.format
    if not (is_named_table or (len(names) > 1 and _has_columns(source, names, rows))):
        return False
    if "hit" in roles:
        return True
    at = names.index(roles["text"])
    if mostly((is_prose(cells[at]) for cells in rows if at < len(cells) and cells[at].strip()), 0.5):
        return True
    return bool(is_named_table) and _looks_like_names(source, [name.strip() for name in names if name.strip()])


def _looks_like_names(source: Source, names: list[str]) -> bool:
    """Whether these cells all differ, are no data, and are the first row that is so wide."""
    filled = ([cell.strip() for cell in cells if cell.strip()] for cells in source.head_cells)
    first_row = next((cells for cells in filled if len(cells) >= len(names)), names)
    return names == first_row and len(set(names)) == len(names) and not any(map(DATA_CELL.fullmatch, names))


def _has_columns(source: Source, names: list[str], rows: list[list[str]]) -> bool:
    """Whether a file that could be running text has rows under this line."""
    is_tabbed = any("\t" in line for line in source.head)
    return mostly(len(cells) == len(names) or (is_tabbed and len(cells) > 1) for cells in rows)


def _tests(source: Source) -> tuple[HeaderTest, BodyTest]:
    return partial(_has_text, source), partial(_heads_a_table, source)


def _find_header(source: Source) -> Header | None:
    if source.is_workbook:
        return next(filter(None, (find_sheet_header(rows, *_tests(source)) for rows in source.sheets)), None)
    return find_header(source.head, *_tests(source))


def header_of(source: Source) -> Header | None:
    if "header" not in source.found:
        source.found["header"] = _find_header(source)
    header: Header | None = source.found["header"]
    return header


def _sheet_rows(source: Source) -> Iterator[Row]:
    for number, rows in enumerate(source.sheets, 1):
        if header := find_sheet_header(rows, *_tests(source)):
            yield from named_rows(source.path, header.line, header.names, rows[header.line :])
        elif any(any(cells) for _, cells in rows):
            source.notes.add("sheets were left out: they have no text column", f"{source.name}, sheet {number}")


def read_rows(source: Source) -> Iterator[Row]:
    if source.is_workbook:
        return _sheet_rows(source)
    is_header, is_body = _tests(source)
    return read_table(source.path, is_header, WANTED_HEADER, source.encoding, is_body)


def _what_is_missing(names: Sequence[str], roles: Mapping[str, str], named: Mapping[str, str]) -> str:
    keys = set(map(column_key, names))
    if missing := [name for role, name in named.items() if role not in roles and column_key(name) not in keys]:
        return f"no column {missing[0]!r}; there are {', '.join(names)}"
    return "" if roles.keys() & {"text", "hit"} else f"expected {WANTED_HEADER}"


def with_roles(
    rows: Iterable[Row], source: str, named: Mapping[str, str], *, keys_vary: bool = False
) -> Iterator[TableRow]:
    """Rows with their cells by role. Every column but the id stays among the use's columns.

    Where `keys_vary`, as among JSON objects, a column is missing only if every row lacks it.
    """
    roles_for = lru_cache(KEY_SETS_KEPT)(lambda names: roles_of(names, named))
    is_complete = False
    first_fault: tuple[int, str] | None = None
    for line, row in rows:
        roles = roles_for(tuple(row))
        if not is_complete:
            cause = _what_is_missing(list(row), roles, named)
            is_complete = not cause
            if cause and not keys_vary:
                raise error_at(source, line, cause)
            first_fault = first_fault or (line, cause)
        cells = {role: cell_text(row[name]) for role, name in roles.items()}
        if "hit" not in cells:
            cells.setdefault("text", "")
        if column_key(roles.get("word")) == "target":
            # The column may hold the form as it stood in the text.
            cells["form"] = cells.pop("word")
        if "indexes_target_token" in row and "pos" in cells:
            # DWUG tags each token, so that one adjective is now a participle and now an adverb.
            cells["token_tag"] = cells.pop("pos")
        yield TableRow(source, line, cells, {name: value for name, value in row.items() if name != roles.get("id")})
    if first_fault and not is_complete:
        raise error_at(source, *first_fault)


def _read(source: Source) -> Iterator[TableRow]:
    return with_roles(read_rows(source), source.name, source.options.columns)


LAYOUT = Layout("table", "a table with a header", lambda source: bool(header_of(source)), _read, marks_targets=True)
