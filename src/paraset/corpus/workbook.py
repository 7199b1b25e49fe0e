"""The cells of an xlsx workbook."""

import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from typing import IO, Any

from paraset.errors import ParasetError, error_at
from paraset.formats.compressed import check_expansion, open_seekable
from paraset.formats.files import PathLike
from paraset.formats.xml import name_of, parse_elements

EXCEL_SUFFIXES = (".xlsx", ".xlsm")
Cells = tuple[int, list[Any]]
"""A row's number and its cells."""


def _merged_down(path: PathLike, sheet_xml: IO[bytes]) -> dict[int, dict[int, int]]:
    """The last row of each merged range, by its first row and column. openpyxl omits them when it streams."""
    from openpyxl.utils.cell import range_boundaries

    last_rows: dict[int, dict[int, int]] = {}
    chunks = iter(lambda: sheet_xml.read(2**16), b"")
    for element in parse_elements(f"{path}: {sheet_xml.name}", chunks, ["row", "mergeCell"]):
        if name_of(element) == "mergeCell":
            column, first, _, last = range_boundaries(element.get("ref"))
            last_rows.setdefault(first, {})[column - 1] = last
        element.clear()
    return last_rows


def _as_typed(value: Any) -> Any:
    """A workbook stores a date as its midnight."""
    return value.date() if isinstance(value, datetime) and value.time() == time() else value


def _sheet_rows(sheet: Any, merged: dict[int, dict[int, int]]) -> Iterator[Cells]:
    filling: dict[int, tuple[int, Any]] = {}
    sheet.reset_dimensions()
    for number, values in enumerate(sheet.values, 1):
        cells = list(map(_as_typed, values))
        for column, last in merged.get(number, {}).items():
            filling[column] = last, cells[column] if column < len(cells) else None
        is_empty = all(cell is None for cell in cells)
        for column, (last, value) in filling.items():
            if number <= last and not is_empty:
                cells += [None] * (column + 1 - len(cells))
                cells[column] = value
        yield number, cells


def read_sheets(path: PathLike) -> Iterator[list[Cells]]:
    """The rows of each sheet. A cell that is merged over several rows is in each of them."""
    from openpyxl import load_workbook

    try:
        with open_seekable(path) as file, zipfile.ZipFile(file) as archive:
            check_expansion(path, sum(entry.file_size for entry in archive.infolist()))
            for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
                with archive.open(sheet._worksheet_path) as sheet_xml:
                    merged = _merged_down(path, sheet_xml)
                yield list(_sheet_rows(sheet, merged))
    except ParasetError:
        raise
    except (zipfile.BadZipFile, KeyError, SyntaxError, ValueError) as error:
        # openpyxl wraps the cause in a message of several lines.
        raise error_at(path, None, f"not an xlsx workbook, or a damaged one ({error.__cause__ or error})") from None
