"""A dictionary that is being read, and the record of a format that it may have."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from paraset.corpus.notes import Notes
from paraset.corpus.workbook import EXCEL_SUFFIXES
from paraset.dictionaries.headwords import Wanted
from paraset.formats.files import read_chunks, suffix_of
from paraset.formats.xml import root_name
from paraset.senses.entry import Entry

# ISO 639-3 and the like, which FieldWorks and TEI files often have, for the languages that definitions are mostly in.
SHORT_CODES = {
    "eng": "en", "deu": "de", "ger": "de", "fra": "fr", "fre": "fr", "spa": "es", "por": "pt", "rus": "ru",
    "ita": "it", "nld": "nl", "swe": "sv", "ind": "id", "zho": "zh", "ara": "ar",
}  # fmt: skip


def language_key(code: str) -> str:
    """A language's code without its region or script."""
    base = code.lower().replace("_", "-").partition("-")[0]
    return SHORT_CODES.get(base, base)


class Placed(NamedTuple):
    """An entry as a format gives it. Its senses need have no id, no POS and no definition."""

    line: int
    """0 if the format has no lines."""
    entry: Entry
    language: str = ""


@dataclass
class DictionaryFile:
    name: str
    """Its path."""
    wanted: Wanted
    markers: dict[str, list[str]]
    language: str
    """That of the corpus."""
    encoding: str
    notes: Notes = field(default_factory=Notes)

    @cached_property
    def suffix(self) -> str:
        return suffix_of(self.name)

    @cached_property
    def opening(self) -> str:
        """The start of the text. A workbook has none."""
        return "" if self.suffix in EXCEL_SUFFIXES else next(read_chunks(self.name, self.encoding), "")

    @cached_property
    def root(self) -> str:
        """The name of the root element, if this is XML."""
        return root_name(self.opening)

    @cached_property
    def is_json(self) -> bool:
        return bool(re.match(r"\s*(\[\s*)?\{", self.opening))

    def note(self, what: str, line: int, detail: str = "") -> None:
        if line:
            self.notes.add(what, self.name, line, detail)
        else:
            self.notes.add(what, f"{self.name}: {detail}")

    def in_one_language(self, texts: Iterable[tuple[str, str]], separator: str = "; ") -> str:
        """Join the (language, text) pairs of one language: the corpus's, or else English, or else the first."""
        by_language: dict[str, list[str]] = {}
        for language, text in texts:
            if text:
                by_language.setdefault(language_key(language), []).append(text)
        best = next((key for key in (language_key(self.language), "en", *by_language) if key in by_language), "")
        return separator.join(dict.fromkeys(by_language.get(best, ())))


@dataclass(frozen=True)
class DictionaryFormat:
    description: str
    """Completes "was read as"."""
    recognises: Callable[[DictionaryFile], bool]
    read: Callable[[DictionaryFile], Iterator[Placed]]
    """Streams the file. It may pass over the entries that are not wanted."""
    takes_markers: bool = False
