"""All the running text of an input, whatever its layout and without a word to look for."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from paraset.corpus.collection import Collection, Texts, paths_of
from paraset.corpus.columns import cell_text
from paraset.corpus.contents import Passage, Record, TableRow
from paraset.corpus.folders import list_files
from paraset.corpus.markup import joined_line, without_markup, without_structure
from paraset.corpus.notes import Notes
from paraset.corpus.options import InputOptions
from paraset.corpus.running_text import lines_stand_alone
from paraset.corpus.tokens import AN_UNSPACED_LETTER, TOKEN, is_unspaced, mended
from paraset.formats.files import PathLike

PARAGRAPH = re.compile(r"\S.*(?:\n[^\S\n]*\S.*)*")
LONE_SIGNS = re.compile(r" [^\w\s]+(?!\S)")
LONGEST_PASSAGE = 4_000
CUTS = (".\n", ". ", "\u3002", " ")
SAMPLE_FILES = 10
SAMPLE_PASSAGES = 200


def _pieces(paragraph: str) -> Iterator[tuple[int, str]]:
    """A paragraph's lines if they stand alone, cut where they are long. Each comes with its offset."""
    lines = re.finditer(r".+" if lines_stand_alone(paragraph[:LONGEST_PASSAGE]) else r"(?s).+", paragraph)
    for start, end in (line.span() for line in lines):
        while end - start > LONGEST_PASSAGE:
            limit = start + LONGEST_PASSAGE
            places = (paragraph.rfind(mark, start + 1, limit) for mark in CUTS)
            cut = next((place + 1 for place in places if place >= 0), limit)
            yield start, paragraph[start:cut]
            start = cut
        yield start, paragraph[start:end]


def _paragraphs(block: Passage) -> Iterator[Passage]:
    line = block.line
    counted = 0
    for paragraph in PARAGRAPH.finditer(block.text):
        for offset, piece in _pieces(paragraph[0]):
            start = paragraph.start() + offset + len(piece) - len(piece.lstrip())
            line += block.text.count("\n", counted, start)
            counted = start
            if text := mended(piece).strip():
                yield Passage(text, block.source, *block.place_at(start, line))


def _row_text(row: TableRow) -> str:
    if "hit" in row.roles:
        return joined_line(row.roles["left"], row.roles["hit"], row.roles["right"])[0]
    text = without_structure(row.roles["text"])
    plain, marks = without_markup(text)
    return text if all(mark.is_emphasis for mark in marks) else plain


def _passages(records: Iterator[Record]) -> Iterator[Passage]:
    for record in records:
        if isinstance(record, TableRow):
            text = _row_text(record)
            columns = {name: cell for name, cell in record.columns.items() if cell_text(cell) != text}
            if text.strip():
                yield Passage(text, record.source, record.line, columns)
        elif not isinstance(record, Passage):
            yield Passage(record.text, record.source, record.line, record.extra)
        elif record.has_paragraphs:
            yield from _paragraphs(record)
        elif record.tokens:
            yield record
        else:
            yield Passage(mended(record.text).strip(), record.source, record.line, record.columns)


def stream_passages(
    texts: Texts, options: InputOptions, notes: list[str] | None = None, *, only: Iterable[PathLike] | None = None
) -> Iterator[Passage]:
    """Every paragraph, sentence or row as clean text, in the order of the input.

    When the last has been given, `notes` gets the notes. With `only`, just those of the `input_files` are read,
    and they still get their folder's metadata.
    """
    collection = Collection(texts, options)
    if only is not None:
        chosen = set(map(Path, only))
        collection.listing.texts = [path for path in collection.listing.texts if path in chosen]
    for _, _, records in collection.parts():
        yield from _passages(records)
    if notes is not None:
        notes += collection.messages()


def input_files(texts: Texts, options: InputOptions) -> list[Path]:
    """The files of text that reading would open: no metadata, no excluded files and no earlier results."""
    return list_files(paths_of(texts), options, Notes()).texts


def metadata_files(texts: Texts, options: InputOptions) -> list[Path]:
    """The tables of metadata that reading would join to the files."""
    listing = list_files(paths_of(texts), options, Notes())
    return [*listing.metadata, *listing.own_metadata.values()]


def needs_words(texts: Texts, options: InputOptions) -> bool:
    """Whether no file marks its targets, so that there are no uses unless a word is named."""
    return not any(layout.marks_targets for _, layout, _ in Collection(texts, options).parts())


def sample_texts(texts: Texts, options: InputOptions) -> Iterator[str]:
    """Enough of the text to tell its language."""
    for _, _, records in islice(Collection(texts, options).parts(), SAMPLE_FILES):
        yield from (passage.text for passage in islice(_passages(records), SAMPLE_PASSAGES))


def count_words(
    texts: Texts, options: InputOptions, group_of: Callable[[Mapping[str, Any], str], str]
) -> dict[str, int]:
    """The number of words in each group, which `group_of` names from a passage's columns and source.

    There are no counts if a file is a concordance or a table of uses, since that is not all of its corpus.
    """
    counts: Counter[str] = Counter()
    for _, layout, records in Collection(texts, options).parts():
        if layout.marks_targets:
            return {}
        for record in records:
            if isinstance(record, Passage):
                for text, columns in record.stretches():
                    counts[group_of(columns, record.source)] += word_count(text)
    return dict(counts)


def word_count(text: str) -> int:
    """Punctuation is no word, and in a script without spaces each character counts as one."""
    if is_unspaced(text[:LONGEST_PASSAGE]):
        return len(AN_UNSPACED_LETTER.findall(text)) + len(TOKEN.findall(text))
    return len(text.split()) - len(LONE_SIGNS.findall(text))
