"""Paraset's own tables: `assignments.tsv` and what `paraset find` writes, also after a spreadsheet has saved them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from paraset.corpus.columns import cell_of, cell_text, column_key, roles_of
from paraset.corpus.contents import TableRow
from paraset.corpus.layouts.header_table import header_of, read_rows
from paraset.corpus.source import Layout, Source
from paraset.errors import error_at
from paraset.formats.tsv import unguarded

SIGNATURE = {"word", "target", "target_start", "target_end", "text"}
# The xlsx export and the lines that the page saves have the text in three parts.
PARTS = ("left", "hit", "right")
CONCORDANCE_SIGNATURE = {"id", "word", "sense", "subsense", "source", "line", *PARTS}
FIXED = {*SIGNATURE, "id"}
PLACE = {"source", "line"}


def is_own(names: Iterable[str], named: Mapping[str, str]) -> bool:
    return set(map(column_key, names)) >= SIGNATURE and named.keys() <= {"gold", "pos"}


def _offsets(cells: Mapping[str, str], shifts: Iterable[int]) -> str:
    """The offsets, less the first shift that puts them on the target."""
    start, end = cells["target_start"].strip(), cells["target_end"].strip()
    if start.isdecimal() and end.isdecimal():
        for shift in shifts:
            if int(start) >= shift and cells["text"][int(start) - shift : int(end) - shift] == cells["target"]:
                return f"{int(start) - shift}:{int(end) - shift}"
    return f"{start}:{end}"


def own_row(source: str, line: int, row: dict[str, Any], named: Mapping[str, str], *, guard: int = 0) -> TableRow:
    """`guard` is 1 if the offsets count an apostrophe that the text has lost."""
    cells = {column_key(name): cell_text(value) for name, value in reversed(row.items())}
    roles = {name: cells.get(name, "") for name in ("id", "word", "target", "text")}
    # A spreadsheet may have taken the apostrophe away itself.
    roles["offsets"] = _offsets(cells, (guard, 1 - guard))
    columns = {name: value for name, value in row.items() if column_key(name) not in FIXED}
    for role, name in roles_of(row, named).items():
        if role in ("gold", "pos"):
            roles[role] = cell_text(row[name])
    if "indexes_target_token" in row and "pos" in roles:
        roles["token_tag"] = roles.pop("pos")
    return TableRow(source, line, roles, columns)


def _with_whole_text(row: dict[str, Any]) -> dict[str, Any]:
    """A row of Paraset's own concordance, as `assignments.tsv` has it."""
    if is_own(row, {}) or not row.keys() >= CONCORDANCE_SIGNATURE:
        return row
    left, hit, right = (unguarded(cell_text(row[name])) for name in PARTS)
    text = {"target": hit, "target_start": len(left), "target_end": len(left + hit), "text": left + hit + right}
    return {name: cell for name, cell in row.items() if name not in PARTS} | text


def _read(source: Source) -> Iterator[TableRow]:
    for line, written in read_rows(source):
        row = _with_whole_text(written)
        if not is_own(row, {}):
            raise error_at(source.path, line, f"expected the columns {', '.join(sorted(SIGNATURE))}")
        plain = {unguarded(name): unguarded(cell) if isinstance(cell, str) else cell for name, cell in row.items()}
        guard = int(cell_of(plain, "text") != cell_of(row, "text"))
        own = own_row(source.name, line, plain, source.options.columns, guard=guard)
        place = {column_key(name): cell_text(own.columns.pop(name)) for name in plain if column_key(name) in PLACE}
        yield replace(own, roles={**own.roles, **place})


def _recognises(source: Source) -> bool:
    header = header_of(source)
    if header is None:
        return False
    return is_own(_with_whole_text(dict.fromkeys(header.names, "")), source.options.columns)


LAYOUT = Layout("paraset", "a table from Paraset", _recognises, _read, marks_targets=True)
