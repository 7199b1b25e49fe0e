"""What the concordances without a header share."""

from collections.abc import Callable, Iterator

from paraset.corpus.source import Source, mostly

LONGEST_HIT_WORDS = 6
LONGEST_NAME_WORDS = 3
TITLE_ROWS = 4
RowTest = Callable[[list[str]], bool]


def is_hit(cell: str) -> bool:
    return 0 < len(cell.split()) <= LONGEST_HIT_WORDS


def may_be_header(cells: list[str]) -> bool:
    return all(len(cell.split()) <= LONGEST_NAME_WORDS for cell in cells)


def has_rows(source: Source, is_row: RowTest) -> bool:
    """Whether most rows of three cells or more pass the test. The first must, if it could be a header."""
    rows = [cells for cells in source.head_cells if len(cells) > 2]
    is_table = 2 * len(rows) + TITLE_ROWS >= len(source.head_cells)
    return is_table and mostly(map(is_row, rows)) and (is_row(rows[0]) or not may_be_header(rows[0]))


def wide_rows(source: Source, fewest_cells: int) -> Iterator[tuple[int, list[str]]]:
    """The rows that have enough cells. The others, such as a title, are noted."""
    for line, cells in source.cells():
        if len(cells) >= fewest_cells:
            yield line, cells
        else:
            source.note("lines were left out: they have too few columns", line)


def further_columns(cells: list[str], first: int) -> dict[str, str]:
    """The cells from index `first` on, which have no names."""
    return {f"column_{at + 1}": cells[at] for at in range(first, len(cells))}
