"""Rows as DataFrames, with the index and the column types of the frame that the uses came from."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from paraset.corpus.finding import Origin, use_key
from paraset.instances import Instance
from paraset.outputs.use_table import Row, fixed_cells, own_columns, use_row

if TYPE_CHECKING:
    from pandas import DataFrame


def as_frame(rows: Iterable[Mapping[str, Any]]) -> "DataFrame":
    """Make a frame in which a whole number stays one beside an empty cell."""
    from pandas import DataFrame, Series

    rows = list(rows)
    columns = {}
    for name in {name: None for row in rows for name in row}:
        values = [row.get(name) for row in rows]
        has_gapped_integers = {type(value) for value in values} == {int, type(None)}
        columns[name] = Series(values, dtype=object if has_gapped_integers else None)
    return DataFrame(columns)


def uses_frame(uses: Sequence[Instance], firsts: Sequence[Row], origin: Origin | None) -> "DataFrame":
    """Make the frame of each use's `use_row`, whose `first` cells are in `firsts`."""
    frame = as_frame(map(use_row, uses, firsts))
    if origin is None or not all(use_key(use) in origin.positions for use in uses):
        return frame
    original = origin.table.iloc[[origin.positions[use_key(use)] for use in uses]]
    names = own_columns(uses[0], fixed_cells(uses[0], firsts[0]))
    for place, name in enumerate(map(str, getattr(original, "columns", ()))):
        if name in names:
            frame[names[name]] = original.iloc[:, place].array
    frame.index = original.index
    return frame
