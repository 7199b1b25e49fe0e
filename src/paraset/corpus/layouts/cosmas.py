"""The text export of COSMAS II. It may list each hit twice: as a KWIC line, and as a citation (Beleg)."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import TableRow
from paraset.corpus.markup import unescaped
from paraset.corpus.source import Layout, Source

SIGNATURE = re.compile(r"COSMAS II-Server|^(?:KWIC|Belege) \([^()]*sortiert[^()]*\)\s*$", re.I | re.M)
SECTION = re.compile(r"(KWIC|Belege) \([^()]*\)\s*$|Suchbegriff-Expansionslisten|Zusammensetzung des aktiven Korpus")
HIT = re.compile(r"<B>(.*)</B?>", re.S)
TAG = re.compile(r"</?B?>|</?rend\b[^<>]*>")
TEXT_ID = r"[A-ZÄÖÜ][\w-]{1,7}/\w{1,6}\.\d+"
REFERENCE_AFTER = re.compile(rf"\(({TEXT_ID}\b.*)\)\s*$", re.S)
REFERENCE_BEFORE = re.compile(rf"\s*({TEXT_ID}\b[^\n]*)(?:\n|$)")
KWIC_LINE = re.compile(r"([A-ZÄÖÜ][A-ZÄÖÜ\d-]{1,7}(?:/\S+)?\s)?(.*)")
YEAR_HEADING = re.compile(r"\s*(\d{4})\s*")
DAY = re.compile(r"\b(\d\d)\.(\d\d)\.(\d{4})\b")
YEAR = re.compile(r"(?<![\w./])(?<!S\. )(?:1[5-9]|20)\d\d\b")
Lines = Iterator[tuple[int, str]]


def _section(source: Source, name: str) -> Lines:
    is_inside = False
    for number, line in source.lines():
        if heading := SECTION.match(line):
            is_inside = heading[1] == name
        elif is_inside:
            yield number, line


def _row(source: Source, line: int, text: str, columns: dict[str, str]) -> Iterator[TableRow]:
    """A hit of several words reaches from the first mark to the last."""
    if hit := HIT.search(text):
        parts = {"left": text[: hit.start()], "hit": hit[1], "right": text[hit.end() :]}
        roles = {role: " ".join(unescaped(TAG.sub("", part)).split()) for role, part in parts.items()}
        yield TableRow(source.name, line, roles, columns)
    else:
        source.note("lines were left out: they have a hit without an end", line)


def _reference_columns(reference: str) -> dict[str, str]:
    reference = " ".join(unescaped(reference).split())
    columns = {"Reference": reference, "text_id": reference.split()[0].rstrip(":,")}
    if day := DAY.search(reference):
        return columns | {"date": f"{day[3]}-{day[2]}-{day[1]}", "year": day[3]}
    return columns | ({"year": years[-1]} if (years := YEAR.findall(reference)) else {})


def _paragraphs(lines: Lines) -> Lines:
    """An empty line inside a hit ends none."""
    first = 0
    text = ""
    for number, line in lines:
        if line.strip(" \t_"):
            first = first if text else number
            text += f"{line}\n"
        elif text and (text.rfind("<B>") <= text.rfind("</") or REFERENCE_AFTER.search(text)):
            yield first, text
            text = ""
    if text:
        yield first, text


def _citations(source: Source) -> Iterator[TableRow]:
    """The reference stands before a citation or after it, perhaps beyond further paragraphs of context, or nowhere."""
    waiting: tuple[int, str] | None = None
    columns: dict[str, str] = {}
    for number, text in _paragraphs(_section(source, "Belege")):
        if before := REFERENCE_BEFORE.match(text):
            text = text[before.end() :]
        if after := REFERENCE_AFTER.search(text):
            text = text[: after.start()]
        if waiting and (before or "<B>" in text):
            yield from _row(source, *waiting, columns)
            waiting = None
        if reference := before or after:
            columns = _reference_columns(reference[1])
        if "<B>" in text:
            waiting = number + bool(before), text
        if after:
            if waiting:
                yield from _row(source, *waiting, columns)
            waiting = None
            columns = {}
    if waiting:
        yield from _row(source, *waiting, columns)


def _kwic_lines(source: Source) -> Iterator[TableRow]:
    year: dict[str, str] = {}
    for number, line in _section(source, "KWIC"):
        if "<B>" in line and (parts := KWIC_LINE.match(line)):
            yield from _row(source, number, parts[2], {"Reference": (parts[1] or "").strip()} | year)
        elif line.strip():
            heading = YEAR_HEADING.fullmatch(line)
            year = {"year": heading[1]} if heading else {}


def _read(source: Source) -> Iterator[TableRow]:
    """The citations have more context and the full reference, so the KWIC lines serve only where there are none."""
    has_citations = any("<B>" in line for _, line in _section(source, "Belege"))
    if not has_citations and not any("<B>" in line for _, line in _section(source, "KWIC")):
        source.note("files were left out: they have no KWIC or Belege with a hit marked as <B>...</>")
    return _citations(source) if has_citations else _kwic_lines(source)


def _recognises(source: Source) -> bool:
    has_name = "COSMAS II-Server" in "\n".join(source.filled_head[:5])
    return has_name or ("<B>" in source.opening and bool(SIGNATURE.search(source.opening)))


LAYOUT = Layout("cosmas", "a concordance from COSMAS II", _recognises, _read, marks_targets=True)
