"""A table or JSON objects whose rows are whole documents: every use is taken, and gets its row's columns."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from paraset.corpus.columns import column_key
from paraset.corpus.contents import Passage, TableRow
from paraset.corpus.documents import parquet
from paraset.corpus.layouts import header_table, json_rows
from paraset.corpus.markup import unescaped, without_markup
from paraset.corpus.running_text import EMPTY_LINE, lines_stand_alone
from paraset.corpus.source import Layout, Source, mostly
from paraset.corpus.tokens import LINE_SEPARATOR
from paraset.errors import error_at

SAMPLE_ROWS = 50
SAMPLE_CHARACTERS = 2_000
LONG_ROW = 300
TARGET_ROLES = {"hit", "offsets", "start", "word", "form"}
# Three small letters before the stop rule out most abbreviations.
NEXT_SENTENCE = re.compile(
    r"[^\W\dA-Z]{3}[.!?][\"'”’)]*\s+[\"'“‘(]*[^\W\da-z]|[\u3002\uff01\uff1f]\w|\S\s*\n\s*\n\s*\S"
)
HTML_BREAK = re.compile(r"<br\s*/?>|</?p>", re.I)


def _names_a_sense(row: TableRow) -> bool:
    """A column `label` may as well hold the class of a document."""
    is_label = any(column_key(name) == "label" for name in row.columns)
    return "gold" in row.roles and not is_label


def are_documents(rows: Iterable[TableRow], *, must_be_long: bool = False) -> bool:
    """Whether the first rows mark no target, and are long or, unless they `must_be_long`, have several sentences."""
    texts = []
    for row in islice(rows, SAMPLE_ROWS):
        if row.roles.keys() & TARGET_ROLES or _names_a_sense(row):
            return False
        must_be_long |= "gold" in row.roles
        if text := row.roles["text"].strip():
            texts.append(text[:SAMPLE_CHARACTERS])
    if not texts or mostly((0 < len(without_markup(text)[1]) <= 2 for text in texts), 0.6):
        return False
    is_long = sum(map(len, texts)) >= LONG_ROW * len(texts)
    return is_long or (not must_be_long and mostly(map(NEXT_SENTENCE.search, texts), 0.6))


def _paragraphs(text: str) -> Iterator[str]:
    """All are on their row's line, so a line's end inside one must not count as the file's."""
    for paragraph in EMPTY_LINE.split(text.replace("\r\n", "\n").replace("\r", "\n")):
        if "\n" in paragraph and lines_stand_alone(paragraph):
            yield from paragraph.split("\n")
        else:
            yield paragraph.replace("\n", LINE_SEPARATOR)


def passages_of(rows: Iterable[TableRow], is_relevant: Callable[[str], bool]) -> Iterator[Passage]:
    for row in rows:
        if "text" not in row.roles:
            raise error_at(row.source, row.line, "a concordance has no whole documents; leave out --format")
        written = row.roles["text"]
        text = HTML_BREAK.sub("\n\n", unescaped(written))
        if not is_relevant(text):
            continue
        columns = {"doc_id": row.roles["id"]} if row.roles.get("id") else {}
        columns |= {name: cell for name, cell in row.columns.items() if not (isinstance(cell, str) and cell == written)}
        yield from (Passage(part, row.source, row.line, columns) for part in _paragraphs(text) if part.strip())


def _table_layout(source: Source) -> Layout:
    if parquet.LAYOUT.recognises(source):
        return parquet.LAYOUT
    return json_rows.LAYOUT if json_rows.LAYOUT.recognises(source) else header_table.LAYOUT


def is_table(source: Source) -> bool:
    return _table_layout(source).recognises(source)


def _rows(source: Source) -> Iterator[TableRow]:
    return (row for row in _table_layout(source).read(source) if isinstance(row, TableRow))


def _recognises(source: Source) -> bool:
    return is_table(source) and are_documents(_rows(source))


def _read(source: Source) -> Iterator[Passage]:
    return passages_of(_rows(source), source.is_relevant)


LAYOUT = Layout("document-table", "a table of whole documents, with every use", _recognises, _read, marks_targets=False)
