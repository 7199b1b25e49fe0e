"""A left context, a hit and a right context among other columns, without a header, as in KonText's CSV; or as XML."""

import re
from collections.abc import Iterator

from paraset.corpus.columns import CONCORDANCE
from paraset.corpus.contents import TableRow
from paraset.corpus.layouts.header_table import is_prose, with_roles
from paraset.corpus.layouts.headless import TITLE_ROWS, is_hit, may_be_header, wide_rows
from paraset.corpus.source import Layout, Source, mostly
from paraset.corpus.table import Row
from paraset.errors import error_at
from paraset.formats.xml import name_of, read_elements, root_name, text_of

# A heading may name the corpus, the query, its frequency and the references, each in a row.
HEADING_ROWS = 2 * TITLE_ROWS


def _has_hit_at(cells: list[str], at: int) -> bool:
    if len(cells) < at + 2 or not (is_hit(cells[at]) and any(map(str.isalpha, cells[at]))):
        return False
    return all(is_prose(side) and len(side) > len(cells[at]) for side in (cells[at - 1], cells[at + 1]))


def _hit_column(source: Source) -> int | None:
    rows = source.head_cells
    at = max(
        range(1, max(map(len, rows), default=0) - 1),
        key=lambda at: sum(_has_hit_at(row, at) for row in rows),
        default=1,
    )
    wide = [cells for cells in rows if len(cells) > at + 1]
    if 2 * len(wide) + HEADING_ROWS < len(rows) or not mostly(_has_hit_at(cells, at) for cells in wide):
        return None
    has_header = not _has_hit_at(wide[0], at) and may_be_header(wide[0])
    # Two whole sentences around a label are no concordance.
    has_sentences = mostly((cells[at - 1].rstrip()[-1:] in ".!?" for cells in wide), 0.6)
    return None if has_header or has_sentences else at


def _read_columns(source: Source) -> Iterator[TableRow]:
    if (at := _hit_column(source)) is None:
        raise error_at(source.path, None, "no column has short hits between two columns of context")
    for line, cells in wide_rows(source, at + 1):
        roles = dict(zip(CONCORDANCE, [*cells, ""][at - 1 : at + 2], strict=True))
        others = {f"column_{place + 1}": cell for place, cell in enumerate(cells) if abs(place - at) > 1}
        yield TableRow(source.name, line, roles, others)


def _recognises_xml(source: Source) -> bool:
    return root_name(source.opening) in ("concordance", "export") and bool(re.search(r"<kwic[\s>]", source.opening))


def _xml_rows(source: Source) -> Iterator[Row]:
    for line in read_elements(source.path, ["line", "parallel_lines"], source.encoding):
        # Of aligned corpora, the first is the one that was searched.
        first = next(line.iterchildren("{*}parline"), line)
        cells = {
            name_of(cell): ", ".join(map(text_of, cell.iterchildren("{*}item"))) or text_of(cell) for cell in first
        }
        cells.pop("", None)
        yield line.sourceline, dict(first.items()) | cells
        line.clear()


def _read_xml(source: Source) -> Iterator[TableRow]:
    return with_roles(_xml_rows(source), source.name, source.options.columns, keys_vary=True)


LAYOUT = Layout(
    "kwic",
    "a concordance without a header",
    lambda source: _hit_column(source) is not None,
    _read_columns,
    marks_targets=True,
)
XML = Layout("kwic-xml", "a concordance in XML", _recognises_xml, _read_xml, marks_targets=True)
