"""From texts of any kind to the uses of words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from paraset.corpus import refine
from paraset.corpus.ambiguous_forms import without_other_words
from paraset.corpus.candidates import Candidate
from paraset.corpus.collection import Collection, Texts
from paraset.corpus.contents import Found, Passage, Record, TableRow
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import sample_texts
from paraset.corpus.rows import row_uses
from paraset.corpus.running_text import passage_uses
from paraset.corpus.search import Search
from paraset.corpus.source import Layout
from paraset.corpus.tagging import Tagging
from paraset.corpus.tokens import TOKEN
from paraset.errors import ParasetError, error_at
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.language.english_search import is_word
from paraset.language.guess import guess_language
from paraset.language.records import UNKNOWN
from paraset.locations import cache_folder

__all__ = ["Texts", "read_uses", "sample_texts"]

SAMPLE_USES = 200
FEWEST_WORDS_TO_JUDGE = 10
# Modern English has about 90% of its words in the lexicon, and old spelling about 70%.
ENGLISH_SHARE = 0.5


def _given_use(use: Instance, search: Search) -> Iterator[Candidate]:
    if not use.target:
        search.notes.add("instances were left out: their head is empty", use.source, use.line)
    elif word := search.admit((use.word.lower(), use.pos)):
        yield Candidate(replace(use, word=word[0], pos=word[1]))
    else:
        search.notes.add("instances were left out: they are of another word", use.source, use.line)


def _uses_in(record: Record, layout: Layout, search: Search) -> Iterator[Candidate]:
    if isinstance(record, Passage):
        return passage_uses(record, search, instances_only=layout.marks_targets)
    if isinstance(record, TableRow):
        return row_uses(record, search)
    return _given_use(record, search)


def _relevance(search: Search) -> Callable[[str], bool]:
    """A test of a sentence's raw lines. A phrase is spread over lines, and a lemma may have marks inside it."""
    is_simple = search.language.code == "en" and all(TOKEN.fullmatch(lemma) for lemma, _ in search.wanted)
    if search.wanted and is_simple and not search.options.forms and not search.options.word_forms:
        return lambda lines: bool(search.find(lines))
    return lambda lines: True


def _candidates(collection: Collection, search: Search, progress: bool) -> list[Candidate]:
    candidates: list[Candidate] = []
    without_word: list[Path] = []
    for path, layout, records in collection.parts(_relevance(search), progress=progress):
        if path and not (layout.marks_targets or search.wanted):
            without_word.append(path)
            continue
        for record in records:
            candidates += _uses_in(record, layout, search)
    for path in without_word:
        if path in collection.listing.named or not candidates:
            raise error_at(path, None, "this is running text: name the word with --word")
        del collection.layouts[str(path)]
        search.notes.add("files were left out: they are running text, and no --word was given", str(path))
    return candidates


def _check_found(uses: list[Instance], collection: Collection, search: Search, form_notes: list[str]) -> None:
    found = {use.word for use in uses}
    absent = list(dict.fromkeys(lemma for lemma, _ in search.wanted if lemma not in found))
    if not uses:
        what = f"no use of {', '.join(map(repr, absent))}" if absent else "no instance"
        where = ", ".join(map(str, collection.paths)) or "the input"
        raise ParasetError("; ".join([f"{what} was found in {where}", *collection.messages(), *form_notes]))
    for lemma in absent:
        search.notes.add("words did not occur", repr(lemma))


def _language_warnings(uses: list[Instance], language: Language) -> list[str]:
    texts = [use.text for use in uses[:: 1 + len(uses) // SAMPLE_USES]]
    # A script without spaces has no words to count, so a few of its letters stand for one.
    words = re.findall(r"[^\W\d_]{2,12}", " ".join(texts).lower())
    if language.code != "en" or len(words) < FEWEST_WORDS_TO_JUDGE:
        return []
    if sum(map(is_word, words)) >= ENGLISH_SHARE * len(words):
        return []
    code = guess_language(texts)
    advice = "--language CODE" if code in ("en", UNKNOWN) else f"--language {code}"
    return [f"the text does not look English, but is read as English; give its language with {advice}"]


def read_uses(
    texts: Texts,
    options: InputOptions,
    language: Language,
    *,
    cache: Path | None = None,
    progress: bool = False,
) -> Found:
    """Find the uses of words in files, folders, a list of strings or a DataFrame.

    Args:
        texts: A path, several `pathlib.Path`s, a list of strings, or a DataFrame.
        options: The words, and how to read the files.
        language: Gives the forms of a word.
        cache: Where a tagger is kept. One is fetched only for a POS, or for a form that several words have.
        progress: Whether to show a bar on a terminal.

    Example:
        >>> from paraset.language.base import load_language
        >>> found = read_uses(["We sat on the banks."], InputOptions(words="bank"), load_language("en"))
        >>> found.uses[0].target
        'banks'
    """
    collection = Collection(texts, options)
    search = Search(language, options, collection.notes)
    candidates = _candidates(collection, search, progress)
    tagging = Tagging(language, cache_folder(cache))
    candidates = without_other_words(candidates, search, tagging)
    candidates = refine.without_names(candidates, search)
    refine.choose_lemmas(candidates, search, tagging)
    candidates = refine.with_wanted_pos(candidates, search, tagging)
    refine.share_pos(candidates)
    uses = [candidate.use for candidate in candidates]
    form_notes = (search.form_counts.notes(uses) if search.form_counts else []) + tagging.notes
    _check_found(uses, collection, search, form_notes)
    refine.give_ids(uses, search)
    notes = collection.messages() + form_notes + _language_warnings(uses, language)
    return Found(uses, notes, collection.layouts, list(map(str, collection.files)))
