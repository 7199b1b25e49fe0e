"""JSON: an object a line, a list of objects, or the contexts and targets of SWORDS."""

import re
from collections.abc import Iterator
from typing import Any

from paraset.corpus.columns import roles_of
from paraset.corpus.contents import TableRow
from paraset.corpus.layouts.header_table import with_roles
from paraset.corpus.source import Layout, Source
from paraset.corpus.table import JSON_LINES_SUFFIXES, Row, json_line_rows, parse_json
from paraset.errors import error_at
from paraset.formats.files import read_chunks

OBJECT_START = re.compile(r'\s*(\[\s*)?\{\s*"')
KEY = re.compile(r'"([^"\n]{1,80})"\s*:')
LARGEST_DOCUMENT = 200_000_000


def _has_an_object_a_line(source: Source) -> bool:
    lines = [line.strip() for line in source.filled_head[:2]]
    if source.opening.lstrip().startswith("["):
        return False
    return source.suffix in JSON_LINES_SUFFIXES or (len(lines) > 1 and lines[0].endswith("}") and lines[1][0] == "{")


def _recognises(source: Source) -> bool:
    if source.suffix in JSON_LINES_SUFFIXES:
        return True
    if not OBJECT_START.match(source.opening):
        return False
    return bool(roles_of(KEY.findall(source.opening), source.options.columns).keys() & {"text", "hit"})


def _document(source: Source) -> Any:
    chunks = []
    size = 0
    for chunk in read_chunks(source.path, source.encoding):
        chunks.append(chunk)
        size += len(chunk)
        if size > LARGEST_DOCUMENT:
            raise error_at(
                source.path, None, f"a JSON document may have {LARGEST_DOCUMENT:,} characters; use JSON Lines"
            )
    return parse_json(source.path, "".join(chunks))


def _swords_rows(contexts: dict[str, Any], targets: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for id, target in targets.items():
        start = int(target["offset"])
        text = contexts[target["context_id"]]["context"]
        row = {"id": id, "context": text, "target": target["target"], "start": start}
        yield row | {"end": start + len(target["target"]), "pos": target.get("pos", "")}


def _document_rows(source: Source) -> Iterator[Row]:
    """The objects, each with its number in place of a line."""
    document = _document(source)
    if isinstance(document, dict) and document.keys() >= {"contexts", "targets"}:
        try:
            document = list(_swords_rows(document["contexts"], document["targets"]))
        except (KeyError, ValueError, TypeError, AttributeError):
            raise error_at(source.path, None, "each target needs a target, an offset and a known context_id") from None
    rows = document if isinstance(document, list) else [document]
    if not all(isinstance(row, dict) for row in rows):
        raise error_at(source.path, None, "expected a list of JSON objects, or one object a line")
    return enumerate(rows, 1)


def _read(source: Source) -> Iterator[TableRow]:
    rows = json_line_rows(source.path, source.encoding) if _has_an_object_a_line(source) else _document_rows(source)
    return with_roles(rows, source.name, source.options.columns, keys_vary=True)


LAYOUT = Layout("json", "JSON objects", _recognises, _read, marks_targets=True)
