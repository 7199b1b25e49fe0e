"""Tables with a header, as people save them: delimited text, xlsx and JSON Lines."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from paraset.corpus.columns import cell_text, column_key
from paraset.corpus.delimited import DELIMITERS, read_cells, split_lines
from paraset.corpus.workbook import EXCEL_SUFFIXES, Cells, read_sheets
from paraset.errors import error_at
from paraset.formats.files import DEFAULT_ENCODING, PathLike, read_lines, suffix_of

__all__ = ["cell_text", "column_key", "read_table"]

HEADER_SEARCH_ROWS = 50
SAMPLE_ROWS = 20
JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", *EXCEL_SUFFIXES, *JSON_LINES_SUFFIXES)

Row = tuple[int, dict[str, Any]]
"""A line number, and the cells by their column's name."""
HeaderTest = Callable[[set[str]], bool]
"""Judges the `column_key`s of a row."""
BodyTest = Callable[[list[str], list[list[str]]], bool]
"""Judges a row that passed as a header again, with the rows that follow it."""


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


def _any_body(names: list[str], rows: list[list[str]]) -> bool:
    return True


def find_header(lines: Sequence[str], is_header: HeaderTest, is_body: BodyTest = _any_body) -> Header | None:
    """The first of a file's lines that passes both tests, with the delimiter under which it does."""
    for number, line in enumerate(lines[:HEADER_SEARCH_ROWS], 1):
        for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
            names = next(iter(split_lines([line], delimiter)), [])
            if is_header(set(map(column_key, names))):
                following = [line for line in lines[number:] if line.strip(DELIMITERS + " ")][:SAMPLE_ROWS]
                if is_body(names, split_lines(following, delimiter)):
                    return Header(number, delimiter, names)
    return None


def find_sheet_header(rows: Sequence[Cells], is_header: HeaderTest, is_body: BodyTest) -> Header | None:
    for number, cells in rows[:HEADER_SEARCH_ROWS]:
        names = list(map(cell_text, cells))
        if is_header(set(map(column_key, names))):
            following = (texts for _, cells in rows[number:] if any(texts := list(map(cell_text, cells))))
            if is_body(names, list(islice(following, SAMPLE_ROWS))):
                return Header(number, "", names)
    return None


def named_rows(path: PathLike, header_line: int, names: Sequence[str], rows: Iterable[Cells]) -> Iterator[Row]:
    """The rows that are neither empty nor the header again. A column without a name is `column_3` or the like."""
    names = [name.strip() for name in names]
    if repeated := [name for name in names if name and names.count(name) > 1]:
        raise error_at(path, header_line, f"two columns are named {repeated[0]!r}")
    for number, cells in rows:
        texts = [cell_text(cell).strip() for cell in cells]
        if any(texts[len(names) :]):
            raise error_at(path, number, f"{len(cells)} cells under a header of {len(names)}; is a separator unquoted?")
        if not any(texts) or texts == names:
            continue
        padded = [*cells, *[""] * len(names)]
        yield number, {name or f"column_{at + 1}": padded[at] for at, name in enumerate(names) if name or padded[at]}


def parse_json(path: PathLike, text: str, first_line: int = 1) -> Any:
    try:
        value = json.loads(text)
        # An escape may stand for half a character, which could not be written again.
        json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        line = first_line + min(error.lineno - 1, text.rstrip().count("\n"))
        raise error_at(path, line, f"not valid JSON ({error.msg})") from None
    except (ValueError, RecursionError) as error:
        raise error_at(path, first_line, f"not valid JSON ({error})") from None
    return value


def json_line_rows(path: PathLike, encoding: str) -> Iterator[Row]:
    for number, line in read_lines(path, encoding):
        if line.strip():
            record = parse_json(path, line, number)
            if not isinstance(record, dict):
                raise error_at(path, number, "expected one JSON object a line")
            yield number, record


def _workbook_rows(path: PathLike, is_header: HeaderTest, is_body: BodyTest, wanted: str) -> Iterator[Row]:
    has_table = False
    for rows in read_sheets(path):
        if header := find_sheet_header(rows, is_header, is_body):
            has_table = True
            yield from named_rows(path, header.line, header.names, rows[header.line :])
    if not has_table:
        raise error_at(path, None, f"no sheet has a header with {wanted}")


def read_table(
    path: PathLike, is_header: HeaderTest, wanted: str, encoding: str = DEFAULT_ENCODING, is_body: BodyTest = _any_body
) -> Iterator[Row]:
    """The rows of a table. Titles above the header and empty rows are passed over.

    `wanted` tells the user what `is_header` looks for.
    """
    if suffix_of(path) in EXCEL_SUFFIXES:
        return _workbook_rows(path, is_header, is_body, wanted)
    if suffix_of(path) in JSON_LINES_SUFFIXES:
        return json_line_rows(path, encoding)
    lines = [line.rstrip("\r\n") for _, line in islice(read_lines(path, encoding), 4 * HEADER_SEARCH_ROWS)]
    if not any(line.strip() for line in lines):
        raise error_at(path, None, "the file is empty")
    header = find_header(lines, is_header, is_body)
    if not header:
        raise error_at(path, None, f"none of the first {HEADER_SEARCH_ROWS} lines is a header with {wanted}")
    cells = read_cells(path, encoding, header.delimiter, header.line, header.names)
    return named_rows(path, header.line, header.names, cells)
