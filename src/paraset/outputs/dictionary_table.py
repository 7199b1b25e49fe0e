"""The table that `paraset find --dictionary` writes, which is a dictionary itself."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from paraset.dictionaries.reading import Dictionary
from paraset.errors import error_at
from paraset.formats.tsv import write_tsv
from paraset.senses.entry import Entry, Sense

COLUMNS = (
    "word", "pos", "sense", "definition", "example", "expression", "parent", "number", "label", "synonyms",
    "homograph", "written_pos", "entry_id", "expression_id", "definition_source",
)  # fmt: skip


def _rows(entry: Entry, senses: Sequence[Sense], parent: str) -> Iterator[dict[str, str]]:
    for sense in senses:
        for example in sense.dictionary_examples or [""]:
            yield {
                "word": entry.word,
                "pos": sense.pos,
                "sense": sense.id,
                "definition": sense.definition,
                "example": example,
                "expression": sense.expression,
                "parent": parent,
                "number": sense.number,
                "label": sense.label,
                "synonyms": "; ".join(sense.substitutes),
                "homograph": entry.homograph,
                "written_pos": sense.written_pos,
                "entry_id": entry.id,
                "expression_id": sense.expression_id,
                "definition_source": sense.definition_source,
            }
        yield from _rows(entry, sense.subsenses, sense.id)


def dictionary_rows(entries: Iterable[Entry]) -> Iterator[dict[str, str]]:
    """A row for each example, and one for a sense that has none."""
    for entry in entries:
        yield from _rows(entry, entry.senses, "")


def _check_replaceable(path: Path, dictionary: Dictionary) -> None:
    if not path.is_file():
        return
    if Path(dictionary.name).is_file() and path.samefile(dictionary.name):
        raise error_at(path, None, "this is the dictionary; choose another --out")
    header = "\t".join(COLUMNS).encode()
    with open(path, "rb") as file:
        opening = file.read(len(header))
    if opening not in (header, b""):
        cause = "this file is not from `paraset find --dictionary`, so it is not replaced; choose another --out"
        raise error_at(path, None, cause)


def write_dictionary_table(path: Path, dictionary: Dictionary) -> None:
    """Only an earlier table of this kind is replaced."""
    _check_replaceable(path, dictionary)
    write_tsv(path, dictionary_rows(dictionary.entries), COLUMNS)
