"""A user's files, and the dictionary that they are checked against, as a dataset."""

from functools import partial
from pathlib import Path

from paraset.corpus.finding import find_uses
from paraset.corpus.options import InputOptions
from paraset.dictionaries.headword_uses import find_headwords
from paraset.dictionaries.headwords import Choice
from paraset.dictionaries.reading import Dictionary, read_dictionary
from paraset.evaluation.datasets.dataset import Dataset, entries_for
from paraset.language.base import Language
from paraset.pipeline.config import DatasetEntry


def load_own_dataset(entry: DatasetEntry, language: Language, cache: Path) -> tuple[Dataset, InputOptions]:
    """Also gives the options that the files were read with, whose words a dictionary may have chosen."""
    paths = [*map(Path, entry.paths)]
    find = partial(find_uses, language=language, cache=cache)
    source = entry.dictionary
    if not source:
        finding = find(paths, entry.input_options)
        return Dataset(finding.uses, notes=finding.notes), entry.input_options

    def read(words: Choice) -> Dictionary:
        encoding = entry.dictionary_encoding
        return read_dictionary(
            source, words=words, markers=entry.markers, language=language.code, encoding=encoding, cache=cache
        )

    finding, dictionary, options = find_headwords(paths, entry.input_options, language, find, read)
    finding.keep_words(lambda use: bool(dictionary.entries_of(use.word, use.pos)), dictionary.name)
    notes = [*finding.notes, *dictionary.notes, *dictionary.notes_on_unused(use.word for use in finding.uses)]
    entries = entries_for(finding.uses, dictionary.entries)
    return Dataset(finding.uses, notes=notes, dictionary=entries, closed=entry.closed), options
