"""Running text, in large blocks, so that a search need not look at every line."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.layouts.gutenberg import may_have_boilerplate_open, without_boilerplate
from paraset.corpus.layouts.unknown_concordance import note_if_concordance
from paraset.corpus.source import Layout, Source, mostly
from paraset.corpus.table import TABLE_SUFFIXES
from paraset.formats.files import read_chunks

# The best place to end a block comes first.
BLOCK_ENDS = ("\n\n", ".\n", "\n", ". ", "\u3002", " ")
SAMPLE_CHARACTERS = 10_000
FEWEST_ITEMS = 20
LONGEST_BLOCK = 2**21
OTHER_SUFFIXES = (
    *TABLE_SUFFIXES, ".xml", ".html", ".htm", ".xhtml", ".json", ".yaml", ".yml", ".toml", ".rtf", ".tex", ".bib",
    ".srt", ".vtt", ".cha", ".eaf", ".exb", ".textgrid", ".mrg", ".ptb", ".psd", ".ann", ".key", ".py", ".r", ".js",
    ".css", ".sh", ".ipynb", ".log", ".ini", ".cfg", ".dtd", ".xsl", ".xsd", ".rng", ".svg",
)  # fmt: skip
# The start of JSON, RTF, XML, HTML, a treebank, subtitles or a CHAT transcript.
OTHER_OPENING = re.compile(
    r"""\s*(?:[\[\s]*\{\s*["\\]|\[\s*["\[]|<\?xml|<!doctype|<html"""
    r"""|\(\s*\(?[A-Z]{1,6}\s+\([A-Z]|\d+\n[\d:,.]+ -->|@UTF8)""",
    re.IGNORECASE,
)
MARKUP_LINE = re.compile(r"\s*</?[A-Za-z][\w:.-]*(\s[^<>]*)?/?>")


def _recognises(source: Source) -> bool:
    lines = source.filled_head
    if source.suffix in OTHER_SUFFIXES or OTHER_OPENING.match(source.opening):
        return False
    has_columns = mostly(("\t" in line.strip() for line in lines), 0.6)
    # Keys, vectors and frequency lists have a number in most of their items.
    items = " ".join(lines)[:SAMPLE_CHARACTERS].split()
    if len(items) > FEWEST_ITEMS and mostly((re.search(r"\d", item) for item in items), 0.45):
        return False
    return not (has_columns or mostly(map(MARKUP_LINE.match, lines), 0.3) or _is_comma_separated(lines))


def _is_comma_separated(lines: list[str]) -> bool:
    """Prose has a space after a comma, and not the same number of commas on every line."""
    for delimiter in ",;|":
        counts = [len(re.findall(rf"{re.escape(delimiter)}(?![\s\d]|[\"'’”]\s|[\"'’”]?$)", line)) for line in lines]
        if len(counts) > 2 and min(counts) > 1 and max(counts) - min(counts) <= 1:
            return True
    return False


def _block_end(text: str) -> int:
    for mark in BLOCK_ENDS:
        if (place := text.rfind(mark, len(text) // 2)) >= 0:
            return place + len(mark)
    return len(text)


def blocks(source: Source) -> Iterator[tuple[str, bool]]:
    """Each block, and whether it is the last."""
    pending = ""
    for chunk in read_chunks(source.path, source.encoding):
        if pending:
            end = _block_end(pending)
            if len(pending) > LONGEST_BLOCK or not may_have_boilerplate_open(pending, end):
                yield pending[:end], False
                pending = pending[end:]
        pending += chunk
    yield pending, True


def _read(source: Source) -> Iterator[Passage]:
    note_if_concordance(source)
    line = 1
    for block, is_last in blocks(source):
        text = without_boilerplate(block, line, is_last, source)
        yield Passage(text, source.name, line, has_paragraphs=True)
        line += block.count("\n")


LAYOUT = Layout("text", "running text", _recognises, _read, marks_targets=False)
