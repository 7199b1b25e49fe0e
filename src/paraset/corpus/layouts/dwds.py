"""The text export of DWDS: a numbered reference, then a sentence with its hits between `_&_&` and `&_&_`.

Its CSV and xlsx are ordinary tables.
"""

import re
from collections.abc import Iterator

from paraset.corpus.contents import TableRow
from paraset.corpus.source import Layout, Source

REFERENCE = re.compile(r"^\d+\.\)\t(.*)", re.M)
HIT = re.compile(r"_&_&(.+?)&_&_")
MARK = re.compile(r"_&_&|&_&_")
COLUMNS = ("date", "genre", "Reference")


def _recognises(source: Source) -> bool:
    return "_&_&" in source.opening and bool(REFERENCE.search(source.opening) and HIT.search(source.opening))


def _read(source: Source) -> Iterator[TableRow]:
    columns: dict[str, str] = {}
    for number, line in source.lines():
        if reference := REFERENCE.match(line):
            columns = dict(zip(COLUMNS, reference[1].split("\t"), strict=False))
            continue
        for hit in HIT.finditer(line):
            left, right = MARK.sub("", line[: hit.start()]), MARK.sub("", line[hit.end() :])
            yield TableRow(source.name, number, {"left": left, "hit": hit[1], "right": right}, dict(columns))


LAYOUT = Layout("dwds", "a concordance from DWDS", _recognises, _read, marks_targets=True)
