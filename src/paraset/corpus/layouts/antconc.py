"""AntConc's saved concordances, which have no header. KonText's CSV has the columns of AntConc 4."""

import re
from collections.abc import Iterator

from paraset.corpus.columns import NUMBER, USUAL_NAMES, column_key
from paraset.corpus.contents import TableRow
from paraset.corpus.layouts.header_table import is_prose
from paraset.corpus.layouts.headless import further_columns, has_rows, is_hit, wide_rows
from paraset.corpus.source import Layout, Source, mostly

FILE_NAME = re.compile(r"\s*\S.*\.[A-Za-z]\w{0,4}\s*")


def _is_version_3_row(cells: list[str]) -> bool:
    has_text = any(map(is_prose, cells[1:4]))
    return bool(NUMBER.fullmatch(cells[0])) and has_text and (len(cells) > 3 or bool(FILE_NAME.fullmatch(cells[-1])))


def _text_cells(source: Source) -> int:
    """How many cells hold the line: it is whole, or cut before the hit, or cut on both sides of it."""
    rows = [cells for cells in source.head_cells if len(cells) > 2]
    for count in (1, 2, 3):
        if mostly(
            len(cells) > count + 1 and FILE_NAME.fullmatch(cells[count + 1]) and not is_prose(cells[count + 1])
            for cells in rows
        ):
            return count
    return 3 if mostly(len(cells) > 3 and is_hit(cells[2]) and len(cells[2].split()) <= 3 for cells in rows) else 2


def _recognises_version_3(source: Source) -> bool:
    if not has_rows(source, _is_version_3_row):
        return False
    rows = [cells for cells in source.head_cells if len(cells) > 2]
    count = _text_cells(source)
    return count == 3 or mostly(len(cells) > count + 1 and FILE_NAME.fullmatch(cells[count + 1]) for cells in rows)


def _read_version_3(source: Source) -> Iterator[TableRow]:
    count = _text_cells(source)
    for line, cells in wide_rows(source, 3):
        cells += [""] * (count + 2 - len(cells))
        number, *texts, file = cells[: count + 2]
        if count == 3:
            roles = dict(zip(("left", "hit", "right"), texts, strict=True))
        elif count == 2:
            left = texts[0].strip() + " " if texts[0].strip() else ""
            roles = {"text": left + texts[1].strip(), "hit_start": str(len(left))}
        else:
            roles = {"text": texts[0], "hit_near": str(len(texts[0]) // 2)}
        columns = {"number": number.strip(), "File": file.strip()} | further_columns(cells, count + 2)
        yield TableRow(source.name, line, roles, columns)


def _is_version_4_row(cells: list[str]) -> bool:
    if len(cells) < 3 or not is_hit(cells[2]):
        return False
    sides = [cells[1], *cells[3:4]]
    return any(map(is_prose, sides)) and sum(map(len, sides)) > len(cells[2])


def _recognises_version_4(source: Source) -> bool:
    rows = [cells for cells in source.head_cells if len(cells) > 2]
    # Three columns would also be a file, a sentence and a label; two long sides are a concordance.
    has_both_sides = mostly((len(cells) > 3 and is_prose(cells[1]) and is_prose(cells[3]) for cells in rows), 0.5)
    return has_both_sides and has_rows(source, _is_version_4_row) and not _is_header(rows[0])


def _is_header(cells: list[str]) -> bool:
    """Whether these are names such as Left context and Right context, around a hit column that is not known."""
    return len(cells) > 3 and all(
        column_key(cells[at]) in USUAL_NAMES[role] for at, role in ((1, "left"), (3, "right"))
    )


def _read_version_4(source: Source) -> Iterator[TableRow]:
    for line, cells in wide_rows(source, 3):
        file, left, hit, right = [*cells, ""][:4]
        columns = {"File": file.strip()} | further_columns(cells, 4)
        yield TableRow(source.name, line, {"left": left, "hit": hit, "right": right}, columns)


VERSION_3 = Layout(
    "antconc3", "a concordance from AntConc 3", _recognises_version_3, _read_version_3, marks_targets=True
)
VERSION_4 = Layout(
    "antconc4", "a concordance from AntConc 4", _recognises_version_4, _read_version_4, marks_targets=True
)
