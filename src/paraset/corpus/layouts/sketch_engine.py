"""Sketch Engine's concordance as text, in the KWIC or the sentence view. Its CSV and xlsx are ordinary tables."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import TableRow
from paraset.corpus.source import Layout, Source, mostly

HEADER = re.compile(r"\s*Reference,(?:Sentence|Left,KWIC,Right)\s*", re.I)
QUERY_LINE = re.compile(r"(?:corpus|subcorpus|size|query):\s", re.I)
BAR = re.compile(r"\s\|(?:\s|$)")
# Without a header, the tags show where a line is from.
MARKED_LINE = re.compile(r"[^|\t]*\s\|\s.*(?:<coll>|</?s>)")


def _header_line(source: Source) -> int:
    """The header's line, or 0."""
    return next((number for number, line in enumerate(source.head[:50], 1) if HEADER.fullmatch(line)), 0)


def _recognises(source: Source) -> bool:
    if header := _header_line(source):
        lines = (line for line in source.head[header:] if line.strip())
        return mostly(BAR.search(line) and not line.startswith('"') for line in lines)
    return mostly(MARKED_LINE.match(line) for line in source.filled_head if not QUERY_LINE.match(line))


def _roles(text: str) -> dict[str, str]:
    cells = BAR.split(text)
    if len(cells) < 3 or ("<coll>" in text and len(cells) != 3):
        return {"text": text.strip()}
    # A bar in the context makes further cells. The hit is the shortest of the inner ones.
    at = min(range(1, len(cells) - 1), key=lambda at: len(cells[at].strip()) or len(text))
    return {"left": " | ".join(cells[:at]).strip(), "hit": cells[at], "right": " | ".join(cells[at + 1 :]).strip()}


def _read(source: Source) -> Iterator[TableRow]:
    header = _header_line(source)
    is_sentence_view = bool(header) and "sentence" in source.head[header - 1].lower()
    for number, line in source.lines():
        if number <= header or not line.strip() or QUERY_LINE.match(line) or HEADER.fullmatch(line):
            continue
        reference, *rest = BAR.split(line, maxsplit=1)
        if rest:
            roles = {"text": rest[0].strip()} if is_sentence_view else _roles(rest[0])
            yield TableRow(source.name, number, roles, {"Reference": reference.strip()})
        else:
            source.note("lines were left out: they have too few columns", number)


LAYOUT = Layout("sketch", "a concordance from Sketch Engine", _recognises, _read, marks_targets=True)
