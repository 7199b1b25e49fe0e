"""The full texts of COCA, COHA and their kin: `@@123` begins a text, and `<p>` a paragraph."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.layouts.text import blocks
from paraset.corpus.markup import unescaped
from paraset.corpus.non_words import GAP
from paraset.corpus.source import Layout, Source

FIRST_LINE = re.compile(r"\s*(?:@@\d+|##\d{3,})(?: |\s*$)")
TEXT_START = re.compile(r"((?:@@|##)\d+)(?!\S)")
# Older texts have `#` for a paragraph. Transcripts have `@!NAME` for a speaker and `@(EVENT)` for a noise or a clip.
MARKER = re.compile(r"(?<!\S)(?:<[pPhH]>|#(?= \D)|@!(?P<speaker>\S+)|@\(\S+\))(?!\S)")
# Ten words in every 200 are withheld.
WITHHELD = re.compile(r"@(?:[ \xa0]@)+(?!\S)")


def _recognises(source: Source) -> bool:
    return any(map(FIRST_LINE.match, source.filled_head[:3])) and source.opening.count("\t") < len(source.filled_head)


def _paragraphs(text: str, source: str, line: int, columns: dict[str, str]) -> Iterator[Passage]:
    """`columns` follows the changes of speaker."""
    start = 0
    for marker in [*MARKER.finditer(text), None]:
        paragraph = text[start : marker.start() if marker else None]
        if paragraph.strip():
            plain = WITHHELD.sub(GAP, unescaped(paragraph))
            yield Passage(plain, source, line, dict(columns), has_paragraphs=True)
        line += paragraph.count("\n")
        if marker:
            start = marker.end()
            if marker["speaker"]:
                columns["speaker"] = marker["speaker"].rstrip(":")


def _read(source: Source) -> Iterator[Passage]:
    line = 1
    columns: dict[str, str] = {}
    for block, _ in blocks(source):
        for place, piece in enumerate(TEXT_START.split(block)):
            if place % 2:
                columns = {"text_id": piece[2:]}
            elif columns and ("@!" in piece or source.is_relevant(piece)):
                yield from _paragraphs(piece, source.name, line, columns)
            line += piece.count("\n")


LAYOUT = Layout("coca", "the full text of COCA or its kin", _recognises, _read, marks_targets=False)
