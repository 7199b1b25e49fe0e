"""Finding the uses of a dictionary's headwords in texts."""

from collections.abc import Callable, Collection
from contextlib import suppress

from paraset.corpus.finding import Finding
from paraset.corpus.known_words import find_known_words
from paraset.corpus.options import InputOptions
from paraset.dictionaries.headwords import spelling
from paraset.dictionaries.reading import Dictionary
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.language.base import Language

Find = Callable[[InputOptions], Finding]
Read = Callable[[Collection[str] | None], Dictionary]
"""Reads the dictionary's entries for some words, or all of them."""


def _wanted(finding: Finding) -> set[str]:
    return {f"{use.word}.{use.pos}" if use.pos else use.word for use in finding.uses}


def _headwords(dictionary: Dictionary, pos: str) -> dict[str, tuple[str, str]]:
    """By name. A headword whose entries all have one POS is looked for only in that POS."""
    classes: dict[str, set[str]] = {}
    for entry in dictionary.entries:
        classes.setdefault(spelling(entry.word), set()).add(entry.pos)
    words = [(word, pos or (min(own) if len(own) == 1 else "")) for word, own in classes.items()]
    return {Instance("", word, own, "", 0, 0).lexelt: (word, own) for word, own in words}


def find_headwords(
    find: Find, read: Read, options: InputOptions, language: Language
) -> tuple[Finding, Dictionary, InputOptions]:
    """The words are those of `options`, or else those that the texts mark, or else all the dictionary's."""
    if options.words:
        # Read first, so that a fault in the dictionary shows before a long search.
        dictionary = read(options.words)
        return find(options), dictionary, options
    marked = None
    with suppress(ParasetError):
        marked = find(options)
    if marked and (dictionary := read(_wanted(marked))).entries:
        return marked, dictionary, options
    dictionary = read(None)
    finding, options = find_known_words(find, _headwords(dictionary, options.pos or ""), (), options, language)
    return finding, dictionary, options
