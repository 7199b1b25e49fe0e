"""Running text between lines such as `<doc id="1" year="1990">`, as WikiExtractor and web corpora have it."""

from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.layouts.structure import DOCUMENTS, TAG_LINE, Structure
from paraset.corpus.source import Layout, Source, mostly


def _recognises(source: Source) -> bool:
    lines = source.filled_head
    first = TAG_LINE.fullmatch(lines[0].strip()) if lines else None
    others = [line for line in lines if not TAG_LINE.fullmatch(line.strip())]
    is_prose = mostly(("\t" not in line and not line.lstrip().startswith("<") for line in others), 0.9)
    return bool(first and first["name"] in DOCUMENTS and is_prose)


def _read(source: Source) -> Iterator[Passage]:
    structure = Structure()
    for number, line in source.lines():
        if line.strip() and not structure.take(line):
            yield Passage(line, source.name, number, structure.columns)


LAYOUT = Layout("documents", "running text in <doc> elements", _recognises, _read, marks_targets=False)
