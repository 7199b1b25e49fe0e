"""From entries as a format gives them to entries that can be used: what is inherited, inferred or left out."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy

from paraset.dictionaries.dictionary_file import DictionaryFile, Placed
from paraset.dictionaries.headwords import headword_key, split_homograph
from paraset.dictionaries.own_marks import USERS_OWN
from paraset.dictionaries.sense_ids import all_senses, name_senses
from paraset.dictionaries.word_classes import pos_of_label
from paraset.senses.entry import Entry, Sense


def by_headword(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(headword_key(entry.word), []).append(entry)
    return groups


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))


def _complete_meaning(sense: Sense) -> None:
    sense.substitutes = _distinct(sense.substitutes)
    # A signpost or a run of synonyms is all the definition that some dictionaries give.
    sense.definition = sense.definition or sense.label or ", ".join(sense.substitutes)
    sense.definition_source = (sense.definition_source or "dictionary") if sense.definition else ""
    # The corpus's lines in our own export describe only a sense that the user has not.
    is_described = sense.dictionary_examples or sense.subsenses or sense.definition_source in USERS_OWN
    sense.dictionary_examples = _distinct(sense.dictionary_examples if is_described else sense.examples)
    sense.examples = []


def _inherit(sense: Sense, above: Sense) -> None:
    if not sense.expression:
        sense.expression, sense.expression_id = above.expression, above.expression_id
    # A phrase is filed under the POS of its headword: `kick the bucket` is a use of the noun.
    if not (sense.pos or sense.written_pos) or (sense.expression and above.pos):
        sense.pos, sense.written_pos = above.pos, above.written_pos
    sense.pos = sense.pos or pos_of_label(sense.written_pos)
    for subsense in sense.subsenses:
        _inherit(subsense, sense)


def _shared(values: Iterable[str]) -> str:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else ""


def _complete(entry: Entry) -> None:
    entry.word, homograph = split_homograph(entry.word)
    entry.homograph = entry.homograph or homograph
    plain = [sense for sense in entry.senses if not sense.expression] or entry.senses
    for sense in plain:
        _inherit(sense, Sense("", pos=entry.pos or pos_of_label(entry.written_pos), written_pos=entry.written_pos))
    entry.pos, entry.written_pos = _shared(one.pos for one in plain), _shared(one.written_pos for one in plain)
    for sense in entry.senses:
        if sense.expression:
            _inherit(sense, Sense("", pos=entry.pos, written_pos=entry.written_pos))
    for sense in all_senses(entry):
        sense.entry_id, sense.homograph = entry.id, entry.homograph
        _complete_meaning(sense)


def _phrase_senses(senses: Sequence[Sense], phrase: str) -> Iterator[Sense]:
    for sense in senses:
        yield from [sense] if sense.expression == phrase else _phrase_senses(sense.subsenses, phrase)


def _wanted_phrases(file: DictionaryFile, placed: Placed) -> Iterator[Placed]:
    """A sub-entry that is asked for by its own name is an entry too."""
    for phrase in _distinct(sense.expression for sense in all_senses(placed.entry)):
        if phrase in file.wanted:
            senses = deepcopy(list(_phrase_senses(placed.entry.senses, phrase)))
            entry = Entry(phrase, "", senses, id=senses[0].expression_id)
            for sense in all_senses(entry):
                if sense.expression == phrase:
                    sense.expression = sense.expression_id = ""
            yield placed._replace(entry=entry)


def _wanted(file: DictionaryFile, read: Iterable[Placed]) -> list[Placed]:
    kept = []
    phrases: list[Placed] = []
    for placed in read:
        if not placed.entry.word:
            file.note("entries were left out: they have no headword", placed.line, placed.entry.id)
        elif placed.entry.word in file.wanted and not placed.entry.senses:
            file.note("entries were left out: they have no sense", placed.line, placed.entry.word)
        elif placed.entry.word in file.wanted:
            kept.append(placed)
        if not file.wanted.is_all:
            phrases += _wanted_phrases(file, placed)
    headwords = by_headword(placed.entry for placed in kept)
    return kept + [placed for placed in phrases if headword_key(placed.entry.word) not in headwords]


def _usable(file: DictionaryFile, placed: Placed, senses: Sequence[Sense]) -> Iterator[Sense]:
    for sense in senses:
        sense.subsenses = list(_usable(file, placed, sense.subsenses))
        if sense.definition or sense.dictionary_examples or sense.subsenses:
            yield sense
        else:
            where = f"{placed.entry.word}, sense {sense.id}"
            file.note("senses were left out: they have neither a definition nor an example", placed.line, where)


def usable_entries(file: DictionaryFile, read: Iterable[Placed]) -> list[Placed]:
    """The wanted entries that can be used. Senses are named first, so that one that is left out moves no id."""
    kept = _wanted(file, read)
    for placed in kept:
        _complete(placed.entry)
    for entries in by_headword(placed.entry for placed in kept).values():
        name_senses(entries)
    for placed in kept:
        placed.entry.senses = list(_usable(file, placed, placed.entry.senses))
    return [placed for placed in kept if placed.entry.senses]
