"""CQPweb's and BNCweb's downloads, whose columns are named in a header, in a numbered list, or not at all."""

import re
from collections.abc import Iterator

from paraset.corpus.columns import column_key
from paraset.corpus.contents import TableRow
from paraset.corpus.layouts.header_table import header_of, is_prose, read_rows, with_roles
from paraset.corpus.layouts.headless import has_rows, is_hit
from paraset.corpus.source import Layout, Source
from paraset.corpus.table import Row, named_rows

LIST_TITLE = "order of tab-delimited text"
LISTED_NAME = re.compile(r"\d+\. (.+?)\s*")
FIRST_NAMES = ["Number of hit", "Text ID", "Context before", "Query item", "Context after"]


def _listed_names(source: Source) -> list[str]:
    lines = [cells[0].strip() for cells in source.head_cells if len(cells) == 1]
    if not any(line.lower().startswith(LIST_TITLE) for line in lines):
        return []
    return [name[1] for line in lines if (name := LISTED_NAME.fullmatch(line))]


def _is_row(cells: list[str]) -> bool:
    if len(cells) < 5 or not cells[0].isdecimal() or not re.fullmatch(r"\w+", cells[1]):
        return False
    return is_prose(cells[2]) and is_hit(cells[3]) and is_prose(cells[4]) and len(cells[3]) < len(cells[2])


def _recognises(source: Source) -> bool:
    if header := header_of(source):
        return "number_of_hit" in map(column_key, header.names)
    return bool(_listed_names(source)) or has_rows(source, _is_row)


def _rows(source: Source) -> Iterator[Row]:
    if header_of(source):
        return read_rows(source)
    names = _listed_names(source) or FIRST_NAMES + [""] * (max(map(len, source.head_cells)) - len(FIRST_NAMES))
    rows = ((line, cells) for line, cells in source.cells() if len(cells) > 1)
    return named_rows(source.path, 1, names, rows)


def _read(source: Source) -> Iterator[TableRow]:
    return with_roles(_rows(source), source.name, source.options.columns)


LAYOUT = Layout("cqpweb", "a concordance from CQPweb", _recognises, _read, marks_targets=True)
