"""A headword's entries as the one entry of an inventory, and the texts by which its senses are known."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace

import regex

from paraset.corpus.markup import without_markup
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.senses.entry import Entry, Sense

TOKEN = regex.compile(r"[\p{L}\p{M}]+")
# Further ones cost time and add little.
MOST_EXAMPLES = 12
FEWEST_SHARED_LETTERS = 4


def _says_something(sense: Sense) -> bool:
    return bool(sense.definition or sense.dictionary_examples)


def _of_entry(entry: Entry) -> Iterator[Sense]:
    for sense in deepcopy(entry.senses):
        for one in sense.with_descendants():
            one.entry_id, one.homograph, one.written_pos = entry.id, entry.homograph, entry.written_pos
            one.pos = one.pos or entry.pos
            one.status = "unattested"
        # The uses of a sense itself go to a subsense that has the sense's id.
        if _says_something(sense) or not sense.subsenses:
            sense.subsenses.insert(0, replace(sense, subsenses=[]))
        yield sense


def joined(entries: Sequence[Entry], word: str, pos: str) -> Entry:
    """In the dictionary's order. With a POS, the senses of other ones are left out."""
    senses = [sense for entry in entries for sense in _of_entry(entry)]
    own = [sense for sense in senses if not pos or sense.expression or sense.pos in ("", pos)]
    return Entry(word, pos, own or senses)


def _target_in(text: str, word: str, language: Language) -> tuple[int, int] | None:
    """The headword's first form or, since a lemmatiser has gaps, the first word that begins like it."""
    tokens = list(TOKEN.finditer(text))
    first_word = word.split()[0].lower()
    stem = first_word[: max(FEWEST_SHARED_LETTERS, len(first_word) - 2)]
    forms = (token for token in tokens if language.matches(token[0], first_word, ""))
    alike = (token for token in tokens if token[0].lower().startswith(stem))
    if found := next(forms, None) or next(alike, None):
        return found.span()
    start = text.find(word)
    return (start, start + len(word)) if start >= 0 else None


def example_uses(sense: Sense, word: str, language: Language) -> list[Instance]:
    """A sense's examples as uses. One without the headword, as a wordnet's may be, has it put in a synonym's place."""
    uses = []
    for example in sense.dictionary_examples[:MOST_EXAMPLES]:
        text, marks = without_markup(regex.sub(r"(?<!\S)[~⁓∼]", lambda _: word, example))
        if span := marks[0].span if marks else _target_in(text, word, language):
            uses.append(Instance("", word, "", text, *span))
        elif span := next(filter(None, (_target_in(text, one, language) for one in sense.substitutes)), None):
            uses.append(Instance.between("", word, "", text[: span[0]], word, text[span[1] :]))
        elif not sense.definition:
            uses.append(Instance("", word, "", f"{word}: {text}", 0, len(word)))
    return uses
