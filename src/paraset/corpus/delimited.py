"""The cells of a file whose columns are parted by tabs, commas or the like."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from paraset.corpus.columns import column_key
from paraset.corpus.workbook import Cells
from paraset.errors import ParasetError, error_at
from paraset.formats.files import MAX_LINE_CHARACTERS, PathLike, read_lines

DELIMITERS = "\t,;|"
# Columns of DWUG, RUSSE, TWSI and CQPweb, whose quotation marks belong to the text.
UNQUOTED_LAYOUTS = {"indexes_target_token", "indices_target_token", "positions", "target_position", "query_item"}


def split_lines(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    """The cells of a few lines, leniently, to see what a file holds."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))
    if delimiter == "\t":
        return [
            next(csv.reader([line], delimiter="\t"), []) if _is_quoted(line) else line.split("\t") for line in lines
        ]
    return list(csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True))


def _is_wrapped(cell: str) -> bool:
    """Whether the cell is quoted as CSV would quote it."""
    return len(cell) > 1 and cell.startswith('"') and cell.endswith('"') and '"' not in cell[1:-1].replace('""', "")


def _is_quoted(line: str) -> bool:
    return all(_is_wrapped(cell) for cell in line.split("\t") if cell.startswith('"'))


def _quoted(path: PathLike, encoding: str, skipped: int, delimiter: str) -> Iterator[Cells]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))
    lines = (line for _, line in islice(read_lines(path, encoding), skipped, None))
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    first = skipped + 1
    try:
        for cells in reader:
            yield first, cells
            first = skipped + reader.line_num + 1
    except csv.Error as error:
        raise error_at(path, first, f"a quotation mark is misplaced or never closed ({error})") from None


def _unquoted(path: PathLike, encoding: str, skipped: int) -> Iterator[Cells]:
    for number, line in islice(read_lines(path, encoding), skipped, None):
        yield number, line.rstrip("\r\n").split("\t")


def _is_whole_only_if_quoted(path: PathLike, encoding: str, skipped: int, width: int) -> bool:
    def is_whole(rows: Iterable[Cells]) -> bool:
        return all(len(cells) == width for _, cells in rows if any(cells))

    try:
        return is_whole(_quoted(path, encoding, skipped, "\t")) and not is_whole(_unquoted(path, encoding, skipped))
    except ParasetError:
        return False


def _uses_quoting(path: PathLike, encoding: str, skipped: int, names: Sequence[str]) -> bool:
    """Tab-separated files come both ways. Quoting shows in cells that span lines, or that are wrapped as CSV would."""
    has_wrapped = has_escaped = False
    for _, cells in _unquoted(path, encoding, max(0, skipped - 1)):
        for cell in cells:
            if _is_wrapped(cell):
                has_wrapped = True
                has_escaped |= '""' in cell or cell[1:-1] in names
            elif cell.startswith('"'):
                # Either the text's own mark, or a cell that goes on past a tab or a line's end.
                is_open = '"' not in cell[1:].replace('""', "")
                return is_open and _is_whole_only_if_quoted(path, encoding, skipped, len(names))
    return has_escaped or (has_wrapped and not UNQUOTED_LAYOUTS & set(map(column_key, names)))


def read_cells(path: PathLike, encoding: str, delimiter: str, skipped: int, names: Sequence[str]) -> Iterator[Cells]:
    """The rows after the first `skipped` lines, for columns with these names."""
    if delimiter == "\t" and not _uses_quoting(path, encoding, skipped, names):
        return _unquoted(path, encoding, skipped)
    return _quoted(path, encoding, skipped, delimiter)
