"""Reading a dictionary, whatever its format."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Union

from paraset.corpus.notes import listed
from paraset.dictionaries import table
from paraset.dictionaries.completion import by_headword, usable_entries
from paraset.dictionaries.dictionary_file import DictionaryFile, Placed, language_key
from paraset.dictionaries.headwords import Choice, Wanted, headword_key, spelling
from paraset.dictionaries.markers import Markers, markers_by_role
from paraset.dictionaries.registry import format_of
from paraset.dictionaries.sense_ids import all_senses
from paraset.dictionaries.wordnet import read_wordnet
from paraset.errors import ParasetError, error_at
from paraset.formats.files import DEFAULT_ENCODING, PathLike
from paraset.locations import cache_folder
from paraset.senses.entry import Entry

if TYPE_CHECKING:
    from pandas import DataFrame

DictionarySource = Union[PathLike, "DataFrame"]
"""A file, a DataFrame, or the string `wordnet`."""
WORDNET = "wordnet"
WORDS_SHOWN = 10


@dataclass
class Dictionary:
    entries: list[Entry] = field(repr=False)
    """In the dictionary's order. A headword may have several, and the ids of all their senses differ."""
    notes: list[str]
    """The format that the file was taken for, then what was left out, with counts and places."""
    name: str
    language: str
    """That of the headwords: what the file says, or else what the caller said."""
    is_whole: bool = True
    """False if headwords that were asked for were passed over, because the texts lack them."""

    @cached_property
    def _by_headword(self) -> dict[str, list[Entry]]:
        return by_headword(self.entries)

    def entries_of(self, word: str, pos: str = "") -> list[Entry]:
        """A word's entries that have, or may have, senses of this POS. Letter case counts if that leaves any."""
        entries = [entry for entry in self._by_headword.get(headword_key(word), ()) if _may_have(entry, pos)]
        return [entry for entry in entries if spelling(entry.word) == spelling(word)] or entries

    def notes_on_unused(self, words: Iterable[str]) -> list[str]:
        """Say which headwords are not among the `words` that texts have."""
        used = set(map(headword_key, words))
        unused = [entries[0].word for key, entries in self._by_headword.items() if key not in used]
        some = "1 headword has" if len(unused) == 1 else f"{len(unused):,} headwords have"
        return [f"{some} no use in the texts ({listed(unused[:WORDS_SHOWN], len(unused))})"] if unused else []


def _may_have(entry: Entry, pos: str) -> bool:
    return not pos or any(sense.pos == pos or not (sense.pos or sense.written_pos) for sense in all_senses(entry))


def _read(source: Any, file: DictionaryFile, cache: PathLike | None) -> tuple[str, Iterator[Placed]]:
    if hasattr(source, "columns"):
        return table.FORMAT.description, table.read_rows(file, table.frame_rows(source))
    if source == WORDNET:
        return "Princeton WordNet 3.0", read_wordnet(file, cache_folder(cache))
    if not os.path.isfile(source):
        raise error_at(source, None, "no such file; a dictionary is one file, or `wordnet`")
    format = format_of(file)
    if file.markers and not format.takes_markers:
        raise error_at(source, None, f"this is {format.description}, which has no markers to name")
    return format.description, format.read(file)


def _narrowed(whole: Dictionary, wanted: Wanted) -> Dictionary:
    """Only the entries of the words' own letter case and POS, with a note on the words that have none."""
    found = {f"{word}.{pos}" if pos else word: whole.entries_of(word, pos) for word, pos in wanted.words}
    notes = list(whole.notes)
    if absent := sorted(word for word, entries in found.items() if not entries):
        some = "1 word has" if len(absent) == 1 else f"{len(absent)} words have"
        notes.append(f"{some} no entry in {whole.name} ({listed(absent[:WORDS_SHOWN], len(absent))})")
    chosen = {id(entry) for entries in found.values() for entry in entries}
    return Dictionary([entry for entry in whole.entries if id(entry) in chosen], notes, whole.name, whole.language)


def read_dictionary(
    source: DictionarySource,
    *,
    words: Choice = None,
    markers: Markers = None,
    language: str = "en",
    encoding: str = DEFAULT_ENCODING,
    cache: PathLike | None = None,
) -> Dictionary:
    """Read a dictionary's entries. No model runs, and the file is never changed.

    Args:
        source: A table, TEI, DMLex, LIFT, Toolbox, WN-LMF or wiktextract file; a DataFrame; or `"wordnet"`.
        words: The headwords to keep, such as `bank` or `bank.n`, or a function that says which. By default, all.
        markers: Your names for Toolbox's markers or a table's columns, as in `{"definition": "d_Eng"}`.
        language: The corpus's. It chooses among definitions in several languages, and among Wiktionary's entries.
        encoding: Of the file.
        cache: The folder that WordNet is kept in.

    Example:
        >>> import pandas
        >>> senses = pandas.DataFrame({"word": "bank", "definition": ["a lender", "land beside a river"]})
        >>> [sense.id for sense in paraset.read_dictionary(senses).entries[0].senses]
        ['1', '2']
    """
    if not (isinstance(source, str | os.PathLike) or hasattr(source, "columns")):
        raise ParasetError("a dictionary must be a path, a DataFrame or 'wordnet'")
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else "the dictionary"
    file = DictionaryFile(name, Wanted(words), markers_by_role(markers), language, encoding)
    try:
        description, read = _read(source, file, cache)
        kept = usable_entries(file, read)
    except ParasetError as error:
        # `--encoding` is for the corpus.
        raise ParasetError(str(error).replace(" --encoding", " --dictionary-encoding")) from None
    notes = [f"{name} was read as {description}", *file.notes.messages()]
    if words is None and not kept:
        raise error_at(name, None, ": ".join([f"read as {description}, it has no entry that can be used", *notes[1:2]]))
    languages = Counter(language_key(placed.language) for placed in kept if placed.language not in ("", "und"))
    own_language = max(languages, key=languages.__getitem__, default=language)
    whole = Dictionary([placed.entry for placed in kept], notes, name, own_language)
    return whole if file.wanted.is_all else _narrowed(whole, file.wanted)
