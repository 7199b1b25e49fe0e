"""Concordance lines with the hit in angle brackets, from CQP's `cat` and from older NoSketch Engine."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import TableRow
from paraset.corpus.markup import STRUCTURE_TAG
from paraset.corpus.source import Layout, Source, mostly

LINE = re.compile(
    r"\s*(?P<reference>\d+:(?:\s*(?:<[^<>]*>)+:)?|.*\t)(?P<left>[^\t]*?)(?<!\S)<(?P<hit>[^<>\t]+)>(?P<right>[^\t]*)\t*"
)


def _is_comment(line: str) -> bool:
    return line.startswith(("# ", "#-")) or line.strip() in ("#", "")


def _parts(line: str) -> re.Match[str] | None:
    return LINE.fullmatch(STRUCTURE_TAG.sub(" ", line)) if line.count("<") and len(line) < 20_000 else None


def _recognises(source: Source) -> bool:
    return mostly((_parts(line) for line in source.head if not _is_comment(line)), 0.9)


def _read(source: Source) -> Iterator[TableRow]:
    for number, line in source.lines():
        if _is_comment(line):
            continue
        if parts := _parts(line):
            roles = {role: parts[role].strip() for role in ("left", "hit", "right")}
            yield TableRow(source.name, number, roles, {"Reference": parts["reference"].strip(" \t:")})
        else:
            source.note("lines were left out: they have no hit in angle brackets", number)


LAYOUT = Layout("cqp", "a concordance from CQP", _recognises, _read, marks_targets=True)
