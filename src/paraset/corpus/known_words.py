"""Finding the words of an inventory, or of a table of labels, in new text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from paraset.corpus.finding import Finding
from paraset.corpus.options import InputOptions
from paraset.corpus.tagging import has_tagger
from paraset.errors import ParasetError
from paraset.instances import Instance, split_lexelt
from paraset.language.base import Language

FEWEST_SHARED_LETTERS = 3
WordsByName = Mapping[str, tuple[str, str]]
"""The lemma and the POS of each entry."""


def _shared_letters(word: str, form: str) -> int:
    return max(length for length in range(len(word) + 1) if form.startswith(word[:length]))


def _word_of(form: str, words: Sequence[str]) -> str:
    """Choose the word that begins most like the form."""
    shared = {word: _shared_letters(word.casefold(), form.casefold()) for word in words}
    nearest = [word for word in words if shared[word] == max(shared.values())]
    if len(words) > 1 and (len(nearest) > 1 or shared[nearest[0]] < FEWEST_SHARED_LETTERS):
        raise ParasetError(f"the inventory has several words: say whose form {form!r} is, as in --form WORD={form}")
    return nearest[0]


def _search_for(words: WordsByName, forms: Sequence[str], options: InputOptions, language: Language) -> InputOptions:
    """Add known words, and further forms of them, to the options."""
    lemmas = {word.casefold(): word for word, _ in words.values()}
    word_forms: dict[str, list[str]] = {}
    for written in [*forms, *options.written_forms]:
        named, _, form = written.rpartition("=")
        word = lemmas.get(split_lexelt(named)[0].casefold()) if named else _word_of(form, list(lemmas.values()))
        if word:
            word_forms.setdefault(word, []).append(form)
        elif written not in forms:
            raise ParasetError(f"a form is given for {named!r}, which is none of the words")
    # Without a tagger, a POS comes only from the files.
    wanted = [f"{word}.{pos}" if pos and has_tagger(language) else word for word, pos in words.values()]
    return replace(options, words=list(dict.fromkeys(wanted)), pos=None, forms=(), word_forms=word_forms)


def _entries_for(use: Instance, name_by_pos: Mapping[str, str]) -> list[str]:
    for pos in (use.pos, ""):
        if pos in name_by_pos:
            return [name_by_pos[pos]]
    return [] if use.pos else list(name_by_pos.values())


def _under_entries(uses: Sequence[Instance], words: WordsByName, notes: list[str]) -> list[Instance]:
    """File each use under the entry of its word and POS. One that has no single entry is left out, with a note."""
    names: dict[str, dict[str, str]] = {}
    for name, (word, pos) in words.items():
        names.setdefault(word.casefold(), {})[pos] = name
    filed = []
    left_out: dict[str, list[Instance]] = {}
    for use in uses:
        found = _entries_for(use, names.get(use.word.casefold(), {}))
        if len(found) == 1:
            word, pos = words[found[0]]
            filed.append(replace(use, lexelt=found[0], word=word, pos=pos))
        elif found:
            left_out.setdefault("they have no POS, and their word has senses for several", []).append(use)
        else:
            left_out.setdefault("their word has no senses for their POS", []).append(use)
    for cause, some in left_out.items():
        notes.append(f"{len(some)} uses were left out: {cause} (the first in {some[0].source}, line {some[0].line})")
    if not filed:
        raise ParasetError("; ".join(["no use of the words was found", *notes]))
    return filed


def find_known_words(
    find: Callable[[InputOptions], Finding],
    words: WordsByName,
    forms: Sequence[str],
    options: InputOptions,
    language: Language,
) -> tuple[Finding, InputOptions]:
    """Give the uses that `find` finds of the words, each under its entry's name, and the options of that search."""
    options = _search_for(words, forms, options, language)
    finding = find(options)
    finding.uses = _under_entries(finding.uses, words, finding.notes)
    return finding, options
