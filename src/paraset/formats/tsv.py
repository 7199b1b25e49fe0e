"""Tab-separated output."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from paraset.formats.files import PathLike, atomic

FORMULA = re.compile(r"\s*[=+\-@]")
NUMBER = re.compile(r"[+-]?\d[\d.,]*([eE][+-]?\d+)?|[+-]")


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.6g}" if value == value else ""
    text = "" if value is None else str(value)
    # A leading apostrophe keeps a spreadsheet from running the text as a formula.
    return f"'{text}" if FORMULA.match(text) and not NUMBER.fullmatch(text) else text


def write_tsv(path: PathLike, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] = ()) -> None:
    """Without `columns`, every name in the rows, in the order of first appearance."""
    if not columns:
        rows = list(rows)
        columns = list({name: None for row in rows for name in row})
    with atomic(path) as scratch, open(scratch, "w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(map(_cell, columns))
        writer.writerows([_cell(row.get(name)) for name in columns] for row in rows)


def read_tsv(*paths: PathLike) -> list[dict[str, str]]:
    """The rows of files from `write_tsv`."""
    rows: list[dict[str, str]] = []
    for path in paths:
        with open(path, encoding="utf-8", newline="") as file:
            rows += csv.DictReader(file, delimiter="\t")
    return rows
