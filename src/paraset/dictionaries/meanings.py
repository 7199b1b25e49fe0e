"""Encoding what a dictionary says of each sense."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice

import numpy as np

from paraset.dictionaries.joining import TOKEN, example_uses
from paraset.encoding.passages import definition_passage
from paraset.encoding.window import Window
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.language.english_search import is_word
from paraset.language.records import MULTILINGUAL_MODELS
from paraset.senses.entry import Entry, Sense
from paraset.senses.evidence import Meaning

FEWEST_WORDS_TO_JUDGE = 6
MOST_WORDS_TO_JUDGE = 1000
ENGLISH_SHARE = 0.5


def _definitions(sense: Sense, word: str) -> list[Window]:
    """With its synonyms and without, since each of the two misleads at times."""
    choices = (sense.substitutes, ()) if sense.definition else ()
    return list(dict.fromkeys(definition_passage(word, sense.definition, some, sense.expression) for some in choices))


def foreign_definitions_notes(entries: Iterable[Entry]) -> list[str]:
    """For a model that knows only English, to which any other definition fits nothing."""
    senses = (one for entry in entries for sense in entry.senses for one in sense.with_descendants())
    words = list(
        islice((word for one in senses for word in TOKEN.findall(one.definition.lower())), MOST_WORDS_TO_JUDGE)
    )
    if len(words) < FEWEST_WORDS_TO_JUDGE or sum(map(is_word, words)) >= ENGLISH_SHARE * len(words):
        return []
    advice = f"use --model {MULTILINGUAL_MODELS['fast'][0]}"
    return [f"the definitions do not look English, and the model knows only English; {advice}"]


def encode_meanings(
    entries: Mapping[str, Entry],
    language: Language,
    encode_definitions: Callable[[Sequence[Window]], np.ndarray],
    encode_uses: Callable[[Sequence[Instance]], np.ndarray],
) -> dict[str, list[Meaning]]:
    """For each of the joined entries, a meaning for each subsense and for all that are nested deeper."""
    texts = [
        (name, number, _definitions(sense, entry.word), example_uses(sense, entry.word, language))
        for name, entry in entries.items()
        for number, subsense in enumerate(entry.subsenses)
        for sense in subsense.with_descendants()
    ]
    all_definitions = [passage for _, _, definitions, _ in texts for passage in definitions]
    all_examples = [use for *_, examples in texts for use in examples]
    of_definitions = iter(encode_definitions(all_definitions) if all_definitions else ())
    of_examples = iter(encode_uses(all_examples) if all_examples else ())
    meanings: dict[str, list[Meaning]] = {name: [] for name in entries}
    for name, number, definitions, examples in texts:
        if definitions or examples:
            vectors = list(islice(of_definitions, len(definitions))), list(islice(of_examples, len(examples)))
            meanings[name].append(Meaning(number, *map(np.array, vectors)))
    return meanings
