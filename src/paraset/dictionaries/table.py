"""A dictionary as a table: delimited text, xlsx, JSON Lines or a DataFrame."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from paraset.corpus.columns import CONCORDANCE, cell_text, column_key
from paraset.corpus.table import Row, json_line_rows, read_table
from paraset.dictionaries.dictionary_file import DictionaryFile, DictionaryFormat, Placed
from paraset.dictionaries.json_stream import json_values
from paraset.dictionaries.word_classes import pos_of_label
from paraset.errors import error_at
from paraset.formats.tsv import unguarded
from paraset.senses.entry import Entry, Sense

USUAL_NAMES = {
    "word": ("headword", "word", "lemma", "head_word", "lexeme", "term", "entry", "target_word"),
    "pos": ("pos", "part_of_speech", "partofspeech", "word_class", "upos"),
    "written_pos": ("written_pos",),
    "homograph": ("homograph", "homograph_number", "homonym", "hom"),
    "entry_id": ("entry_id",),
    "sense": ("sense", "sense_id", "senseid", "sense_key", "sense_number", "sense_no", "sense_num", "id"),
    "subsense": ("subsense", "subsense_id"),
    "parent": ("parent", "parent_id", "parent_sense"),
    "number": ("number",),
    "label": ("label", "indicator", "signpost"),
    "phrase": ("expression", "phrase", "idiom", "subentry"),
    "expression_id": ("expression_id",),
    "definition": ("definition", "definitions", "def", "meaning", "sense_definition", "description"),
    "definition_source": ("definition_source",),
    "gloss": ("gloss", "glosses", "translation", "translations"),
    "suggestion": ("suggested_gloss",),
    "synonym": ("synonyms", "synonym"),
    "corpus_example": ("corpus_examples",),
}
EXAMPLE_NAME = re.compile(r"(dictionary_|usage_)?examples?(_sentences?)?_?\d*|usage|sentence|citation|quotation")
WANTED_HEADER = "a word column and a definition or example column (name others with --markers word=NAME,...)"
LEXELT = re.compile(r"(.+)\.([nvar])")
Cells = dict[str, list[str]]
"""A row's texts by role."""


def _columns(names: Iterable[str], markers: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """The columns that play each role."""
    by_key = {column_key(name): name for name in names}
    named = {role: list(map(column_key, own)) for role, own in markers.items()}
    free = [key for key in by_key if not any(key in own for own in named.values())]
    keys = {role: [key for key in usual if key in free][:1] for role, usual in USUAL_NAMES.items()}
    keys["example"] = list(filter(EXAMPLE_NAME.fullmatch, free))
    return {role: found for role, own in (keys | named).items() if (found := [by_key[k] for k in own if k in by_key])}


def _is_header(names: Iterable[str], markers: Mapping[str, Sequence[str]]) -> bool:
    roles = _columns(names, markers)
    return "word" in roles and not roles.keys().isdisjoint(("definition", "gloss", "suggestion", "example"))


def _texts(cell: Any, column: str) -> list[str]:
    """A cell's texts. It has several if it is a list, or if it has several lines under `examples`."""
    if isinstance(cell, str):
        parts = cell.splitlines() if column.lower().endswith("examples") else [cell]
    elif isinstance(cell, Mapping):
        parts = _texts(cell.get("text"), column)
    elif isinstance(cell, Iterable):
        parts = [text for part in cell for text in _texts(part, "")]
    else:
        parts = [cell_text(cell)]
    return [unguarded(part.strip()) for part in parts if part.strip()]


def _one(cells: Cells, role: str) -> str:
    return "; ".join(cells.get(role, ()))


@dataclass
class _TableEntry:
    """An entry whose rows may be anywhere in the table."""

    line: int
    entry: Entry
    senses: dict[tuple[str, ...], Sense] = field(default_factory=dict)
    last: Sense | None = None

    def _sense(self, key: tuple[str, ...], id: str, parent: Sense | None = None) -> Sense:
        if key not in self.senses:
            self.senses[key] = Sense(id)
            (parent.subsenses if parent else self.entry.senses).append(self.senses[key])
        return self.senses[key]

    def sense_of(self, cells: Cells, definition: str) -> Sense:
        id, parent_id, subsense, phrase = (_one(cells, role) for role in ("sense", "parent", "subsense", "phrase"))
        if parent_id:
            id = subsense or id
            parent = self.senses.get((phrase, parent_id)) or self._sense(("", parent_id), parent_id)
            return self._sense((phrase, id) if id else (phrase, parent_id, "", definition), id, parent)
        if id and subsense and subsense != id:
            parent = self.senses.get((phrase, id)) or self._sense(("", id), id)
            return self._sense((phrase, id, subsense), subsense, parent)
        if id:
            return self._sense((phrase, id), id)
        if self.last and not (definition or phrase):
            return self.last
        return self._sense((phrase, "", definition), "")


def _add_row(file: DictionaryFile, line: int, cells: Cells, table_entry: _TableEntry) -> None:
    definition = _one(cells, "definition")
    sense = table_entry.last = table_entry.sense_of(cells, definition or _one(cells, "gloss"))
    if not sense.definition:
        sense.definition = definition or _one(cells, "gloss")
        sense.definition_source = _one(cells, "definition_source")
        if not sense.definition and "suggestion" in cells:
            sense.definition, sense.definition_source = _one(cells, "suggestion"), "WordNet"
    elif definition not in sense.definition:
        file.note("rows have a second definition of their sense, which was added to the first", line, sense.id)
        sense.definition += f"; {definition}"
    sense.dictionary_examples += cells.get("example", ())
    sense.examples += cells.get("corpus_example", ())
    sense.written_pos = sense.written_pos or _one(cells, "written_pos") or _one(cells, "pos")
    sense.expression_id = sense.expression_id or _one(cells, "expression_id")
    sense.substitutes += (word.strip() for text in cells.get("synonym", ()) for word in re.split("[,;]", text))
    sense.pos = sense.pos or pos_of_label(_one(cells, "pos"))
    sense.label = sense.label or _one(cells, "label")
    sense.number = sense.number or _one(cells, "number")
    # An id such as `pick up: lift` names its phrase.
    phrase, colon, _ = sense.id.partition(": ")
    is_named_phrase = colon and " " in phrase and table_entry.entry.word in phrase.split()
    sense.expression = sense.expression or _one(cells, "phrase") or (phrase if is_named_phrase else "")


def _rows_by_role(file: DictionaryFile, rows: Iterable[Row]) -> Iterator[tuple[int, Cells]]:
    """The wanted rows. One without a word goes on with the entry above it, as in a printed table."""
    columns_of = cache(lambda names: _columns(names, file.markers))
    above: Cells = {}
    for line, row in rows:
        columns = columns_of(tuple(row))
        if not above:
            _check_columns(file, line, list(row))
        words = [text for name in columns.get("word", ())[:1] for text in _texts(row[name], name)]
        is_wanted_phrase = any(cell_text(row[name]) in file.wanted for name in columns.get("phrase", ()))
        if words and words[0] not in file.wanted and words[0][:-2] not in file.wanted and not is_wanted_phrase:
            above = {"word": []}
            continue
        texts = {role: [text for name in names for text in _texts(row[name], name)] for role, names in columns.items()}
        cells = {role: own for role, own in texts.items() if own}
        if not cells:
            continue
        if words:
            above = {}
        elif not above:
            file.note("rows were left out: they have no headword", line)
        above |= {
            role: cells[role] for role in ("word", "pos", "written_pos", "homograph", "entry_id") if role in cells
        }
        if above.get("word"):
            yield line, cells | above


def _check_columns(file: DictionaryFile, line: int, names: list[str]) -> None:
    keys = set(map(column_key, names))
    if absent := [name for own in file.markers.values() for name in own if column_key(name) not in keys]:
        raise error_at(file.name, line, f"no column {absent[0]!r}; there are {', '.join(names)}")
    if not _is_header(names, file.markers):
        raise error_at(file.name, line, f"expected {WANTED_HEADER}; there are {', '.join(names)}")


def read_rows(file: DictionaryFile, rows: Iterable[Row]) -> Iterator[Placed]:
    entries: dict[tuple[str, ...], _TableEntry] = {}
    key = ("", "", "")
    for line, cells in _rows_by_role(file, rows):
        word = unicodedata.normalize("NFC", cells["word"][0])
        if lexelt := LEXELT.fullmatch(word):
            word = lexelt[1]
            cells.setdefault("pos", [lexelt[2]])
        id, written_pos = _one(cells, "entry_id"), _one(cells, "written_pos") or _one(cells, "pos")
        kind = id or pos_of_label(written_pos) or written_pos.lower()
        # A column of numbers with gaps is saved as 1.0, and a homograph's number may stand in its first row alone.
        homograph = unicodedata.normalize("NFKC", _one(cells, "homograph")).removesuffix(".0")
        homograph = homograph or (key[2] if key[:2] == (word, kind) else "")
        key = word, kind, homograph
        if key not in entries:
            # Our own tables give each sense its POS, so a sense without one has none.
            shared_pos = "" if "written_pos" in cells else written_pos
            entries[key] = _TableEntry(line, Entry(word, "", [], id=id, homograph=homograph, written_pos=shared_pos))
        _add_row(file, line, cells, entries[key])
    return (Placed(one.line, one.entry) for one in entries.values())


def frame_rows(frame: Any) -> Iterator[Row]:
    """A DataFrame's rows, whose line is their position from 1."""
    names = list(map(str, frame.columns))
    cells = frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
    return enumerate((dict(zip(names, row, strict=True)) for row in cells), 1)


def _read(file: DictionaryFile) -> Iterator[Placed]:
    def is_header(keys: set[str]) -> bool:
        # A workbook that we exported has its concordance before its senses.
        return _is_header(keys, file.markers) and not keys.issuperset(CONCORDANCE)

    if file.is_json and file.opening.lstrip().startswith("["):
        return read_rows(file, ((line, row) for line, _, row in json_values(file, ["item"]) if isinstance(row, dict)))
    if file.is_json:
        return read_rows(file, json_line_rows(file.name, file.encoding))
    return read_rows(file, read_table(file.name, is_header, WANTED_HEADER, file.encoding))


FORMAT = DictionaryFormat("a table", lambda file: not file.root, _read, takes_markers=True)
