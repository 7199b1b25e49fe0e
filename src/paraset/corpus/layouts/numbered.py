"""A label, a tab and a sentence on each line, as in the Leipzig corpora and in Bibles."""

from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.layouts.header_table import is_prose
from paraset.corpus.layouts.unknown_concordance import note_if_concordance
from paraset.corpus.source import Layout, Source, mostly


def _is_numbered(cells: list[str]) -> bool:
    return len(cells) == 2 and len(cells[0].split()) <= 3 and any(map(str.isdecimal, cells[0])) and is_prose(cells[1])


def _recognises(source: Source) -> bool:
    rows = source.head_cells
    # A first row that is otherwise may be a header whose names are not known.
    return bool(rows) and (len(rows[0]) == 1 or _is_numbered(rows[0])) and mostly(map(_is_numbered, rows))


def _read(source: Source) -> Iterator[Passage]:
    note_if_concordance(source)
    for number, cells in source.cells():
        label, *texts = cells if len(cells) > 1 else ["", *cells]
        yield Passage(" ".join(texts), source.name, number, {"number": label})


LAYOUT = Layout("numbered", "numbered sentences", _recognises, _read, marks_targets=False)
