"""A table with a row for each use, which gives the user's own columns back as they came."""

import json
from collections.abc import Iterable, Mapping
from datetime import datetime, time
from typing import Any

from paraset.corpus.columns import cell_of
from paraset.formats.files import PathLike
from paraset.formats.tsv import guarded, write_tsv
from paraset.instances import Instance

Row = dict[str, Any]


def own_columns(use: Instance, taken: Mapping[str, Any]) -> dict[str, str]:
    """Map each of the user's columns to its name in the table: one that is taken gets the prefix `input_`."""
    names: dict[str, str] = {}
    for name, value in use.extra.items():
        if name == "word" and value == use.word:
            continue
        free = name
        while free in taken or (free != name and (free in use.extra or free in names.values())):
            free = f"input_{free}"
        names[name] = free
    return names


def fixed_cells(use: Instance, first: Mapping[str, Any] | None = None) -> Row:
    """Give a use's id and word, the cells of `first`, and then its place and text."""
    return {
        "id": use.id,
        "word": use.word,
        **(first or {}),
        "source": use.source,
        "line": use.line,
        "target": use.target,
        "target_start": use.start,
        "target_end": use.end,
        "text": use.text,
    }


def use_row(use: Instance, first: Mapping[str, Any] | None = None) -> Row:
    """Give `fixed_cells`, then the user's own columns, and last the POS, so that `bank.n` reads back as `bank.n`."""
    row = fixed_cells(use, first)
    row |= {column: use.extra[name] for name, column in own_columns(use, row).items()}
    if use.pos and cell_of(use.extra, "pos") is None:
        row["pos"] = use.pos
    return row


def exact_text(value: Any) -> str:
    """Write a cell without rounding it. A whole number has no `.0`, which pandas adds beside an empty cell."""
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    if value is None:
        return ""
    if isinstance(value, float):
        return str(value).removesuffix(".0") if value == value else ""
    if isinstance(value, datetime) and value.tzinfo is None and value.time() == time():
        return value.date().isoformat()
    return str(value)


def _as_written(row: Mapping[str, Any]) -> dict[str, str]:
    shift = len(guarded(row["text"])) - len(row["text"])
    offsets = {name: row[name] + shift for name in ("target_start", "target_end")}
    return {name: exact_text(value) for name, value in {**row, **offsets}.items()}


def write_use_table(path: PathLike, rows: Iterable[Mapping[str, Any]]) -> None:
    """Write rows from `use_row`. The offsets count a text's spreadsheet guard, so they are true of the cell."""
    write_tsv(path, map(_as_written, rows))
