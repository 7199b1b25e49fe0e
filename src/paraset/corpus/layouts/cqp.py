"""Concordance lines with the hit in angle brackets, from CQP's `cat`, KonText and older NoSketch Engine."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import TableRow
from paraset.corpus.layouts.headless import TITLE_ROWS
from paraset.corpus.layouts.structure import DATES
from paraset.corpus.markup import STRUCTURE_TAG
from paraset.corpus.source import Layout, Source, mostly

LINE = re.compile(
    r"\s*(?P<reference>\d+:(?:\s*(?:<[^<>]*>)+:)?|.*\t|(?P<before_bar>[^|<>]*)(?<!\S)\|\s|)"
    r"(?P<left>[^\t]*?)(?<!\S)<(?!/\w+>|coll>)(?P<hit>[^<>\t]+)>(?P<right>[^\t]*)\t*"
)
COMMENT = re.compile(r"\s*$|#+(?:[\s-]|$)")
NUMBERING = re.compile(r"^\d+\)\s+")
# CQP prints the structures that it is asked for as `<text_year 1683>`.
STRUCTURE = re.compile(r"<([\w-]+) ([^<>]*)>")
ALIGNED_LINE = re.compile(r"\s\|\s[^|]*\|\s.*<[^<>]+>.*")
LONGEST_LINE = 20_000


def _parts(line: str) -> re.Match[str] | None:
    if "<" not in line or len(line) > LONGEST_LINE:
        return None
    return LINE.fullmatch(STRUCTURE_TAG.sub(" ", line.replace("/<unknown>", "/_")))


def _has_references(source: Source, group: str) -> bool:
    lines = (_parts(line) for line in source.head if not COMMENT.match(line))
    are_lines = [bool(parts and parts["reference"] and parts[group] is not None) for parts in lines]
    titles = are_lines.index(True) if any(are_lines[: TITLE_ROWS + 1]) else 0
    return len(are_lines) > 2 * titles and mostly(iter(are_lines[titles:]), 0.9)


def _is_kontext(source: Source) -> bool:
    has_heading = any(line.strip() == "## KWIC lines:" for line in source.head)
    return has_heading or _has_references(source, "before_bar")


def _columns(reference: str) -> dict[str, str]:
    columns = dict(STRUCTURE.findall(reference))
    dates = {date: cell for name, cell in columns.items() if (date := name.rpartition("_")[2]) in DATES}
    return {"Reference": NUMBERING.sub("", reference).strip(" \t:|")} | columns | dates


def _read(source: Source) -> Iterator[TableRow]:
    for number, line in source.lines():
        if COMMENT.match(line):
            continue
        if parts := _parts(line):
            right = ALIGNED_LINE.sub("", parts["right"])
            roles = {"left": parts["left"].strip(), "hit": parts["hit"].strip(), "right": right.strip()}
            yield TableRow(source.name, number, roles, _columns(parts["reference"]))
        else:
            source.note("lines were left out: they have no hit in angle brackets", number)


LAYOUT = Layout(
    "cqp", "a concordance from CQP", lambda source: _has_references(source, "hit"), _read, marks_targets=True
)
KONTEXT = Layout("kontext", "a concordance from KonText", _is_kontext, _read, marks_targets=True)
