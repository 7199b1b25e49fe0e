"""Finding the uses of a dictionary's headwords in texts."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from paraset.corpus.finding import Finding
from paraset.corpus.known_words import WordsByName, find_known_words
from paraset.corpus.options import InputOptions
from paraset.corpus.pos_tags import parse_pos
from paraset.corpus.tokens import TOKEN
from paraset.corpus.uses import Texts
from paraset.corpus.vocabulary import Vocabulary
from paraset.dictionaries.headwords import Choice, headword_key, spelling
from paraset.dictionaries.reading import Dictionary
from paraset.errors import ParasetError
from paraset.instances import Instance, split_lexelt
from paraset.language.base import Language

Find = Callable[[Texts, InputOptions], Finding]
Read = Callable[[Choice], Dictionary]
# Of a dictionary with more headwords, only those that the texts may have are kept.
MOST_READ_WHOLE = 1000
# Each headword of several tokens takes a pass through the texts.
MOST_PHRASES = 200


def _lexelt(word: str, pos: str) -> str:
    return Instance("", word, pos, "", 0, 0).lexelt


def _wanted(finding: Finding) -> set[str]:
    return {f"{use.word}.{use.pos}" if use.pos else use.word for use in finding.uses}


def _headwords(dictionary: Dictionary, pos: str) -> dict[str, tuple[str, str]]:
    """By name. A headword whose entries all have one POS is looked for only in that POS."""
    classes: dict[str, set[str]] = {}
    for entry in dictionary.entries:
        classes.setdefault(spelling(entry.word), set()).add(entry.pos)
    words = [(word, pos or (min(own) if len(own) == 1 else "")) for word, own in classes.items()]
    return {_lexelt(word, own): (word, own) for word, own in words if dictionary.entries_of(word, own)}


def _read_for(vocabulary: Vocabulary, read: Read) -> Dictionary:
    """A dictionary is streamed, so its size shows only on the way."""
    first_words: set[str] = set()

    def is_kept(headword: str) -> bool:
        if len(first_words) <= MOST_READ_WHOLE:
            first_words.add(headword)
        return headword in first_words or vocabulary.may_have(headword)

    dictionary = read(is_kept)
    if len(first_words) <= MOST_READ_WHOLE:
        return dictionary
    entries = [entry for entry in dictionary.entries if vocabulary.may_have(spelling(entry.word))]
    notes = [f"the dictionary has over {MOST_READ_WHOLE:,} headwords, so those without a use are not listed"]
    phrases = {entry.word for entry in entries if len(TOKEN.findall(spelling(entry.word))) > 1}
    if len(phrases) > MOST_PHRASES:
        entries = [entry for entry in entries if entry.word not in phrases]
        notes.append("headwords with spaces or hyphens were not looked for, since they are many; name them with --word")
    if not entries:
        raise ParasetError(f"no use of any headword of {dictionary.name} was found")
    return replace(dictionary, entries=entries, notes=[*dictionary.notes, *notes], is_whole=False)


def find_headwords(
    texts: Texts, options: InputOptions, language: Language, find: Find, read: Read
) -> tuple[Finding, Dictionary, InputOptions]:
    """The words are those of `options`, or else those that the texts mark, or else all the dictionary's."""
    if options.words:
        # Read first, so that a fault in the dictionary shows before a long search.
        dictionary = read(options.words)
        return find(texts, options), dictionary, options
    marked = None
    with suppress(ParasetError):
        marked = find(texts, options)
    if marked and (dictionary := read(_wanted(marked))).entries:
        return marked, dictionary, options
    dictionary = _read_for(Vocabulary(texts, options, language), read)
    words = _headwords(dictionary, parse_pos(options.pos))
    if not words:
        raise ParasetError(f"{dictionary.name} has no headword of the POS {options.pos!r}")
    finding, options = find_known_words(lambda some: find(texts, some), words, (), options, language)
    return finding, dictionary, options


def unused_headwords(uses: Iterable[Instance], dictionary: Dictionary, options: InputOptions) -> WordsByName:
    """Those words of `options` that have an entry and no use. Of a large dictionary, none."""
    used: dict[str, set[str]] = {}
    for word, pos in {(use.word, use.pos) for use in uses}:
        used.setdefault(headword_key(word), set()).add(pos)
    unused = {}
    for word, own_pos in map(split_lexelt, options.words if dictionary.is_whole else ()):
        pos = own_pos or parse_pos(options.pos)
        classes = used.get(headword_key(word), set())
        is_used = classes & {pos, ""} if pos else classes
        if not is_used and (entries := dictionary.entries_of(word, pos)):
            headword = spelling(entries[0].word)
            unused[_lexelt(headword, pos)] = (headword, pos)
    return unused
