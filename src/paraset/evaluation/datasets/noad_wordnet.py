"""NOAD's senses, known to a system only by the definitions of the WordNet senses that they are mapped to."""

import random
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from paraset.evaluation.datasets.dataset import Dataset, entries_for
from paraset.evaluation.datasets.noad import TEST_FEWEST_USES, load_noad, read_noad, read_sense_map, sample_of
from paraset.evaluation.datasets.training import is_unseen, sense_of
from paraset.evaluation.datasets.wordnet_extracts import wordnet_dictionary
from paraset.evaluation.scoring.dictionary_measures import FEWEST_MISSING_USES
from paraset.instances import Instance, by_lexelt
from paraset.language.wordnet import WordNet
from paraset.senses.entry import Entry, Sense

FALSE_SENSE = "added"


def _lexelt(entry: Entry) -> str:
    return Instance("", entry.word, entry.pos, "", 0, 0).lexelt


def _development_uses(folder: Path, test_lemmas: Collection[str]) -> list[Instance]:
    uses = (use for corpus in ("masc", "semcor") for use in read_noad(folder, corpus))
    words = by_lexelt(use for use in uses if is_unseen(use.word) and use.word.lower() not in test_lemmas)
    return sample_of({lexelt: some for lexelt, some in sorted(words.items()) if len(some) >= TEST_FEWEST_USES})


def _with_noad_senses(entry: Entry, noad_sense: dict[str, str]) -> Entry:
    """In WordNet's order, without its counts. Where a sense of NOAD has several of WordNet's, those are subsenses."""
    groups: dict[str, list[Sense]] = {}
    for sense in entry.senses:
        if sense.id in noad_sense:
            groups.setdefault(noad_sense[sense.id], []).append(replace(sense, frequency_rank=0))
    senses = [
        replace(members[0], id=id) if len(members) == 1 else Sense(id, pos=entry.pos, subsenses=members)
        for id, members in groups.items()
    ]
    return replace(entry, senses=senses)


def load_noad_wordnet(folder: Path, nltk_data: Path, test_lemmas: Collection[str] | None = None) -> Dataset:
    """The uses of `noad` whose sense is one of several mapped ones. With `test_lemmas`, development words instead."""
    uses = load_noad(folder).instances if test_lemmas is None else _development_uses(folder, test_lemmas)
    # The map gives 4% of WordNet's senses to several of NOAD's. The last gets them, so that no two are defined alike.
    noad_sense = {key: sense for sense, keys in read_sense_map(folder).items() for key in keys}
    in_wordnet = wordnet_dictionary(WordNet(nltk_data), uses, with_examples=False)
    entries = [_with_noad_senses(entry, noad_sense) for entry in in_wordnet]
    listed = {(_lexelt(entry), sense.id) for entry in entries if len(entry.senses) > 1 for sense in entry.senses}
    uses = [use for use in uses if (use.lexelt, sense_of(use)) in listed]
    return Dataset(uses, dictionary=entries_for(uses, entries), closed=True)


def without_a_sense(dataset: Dataset) -> Dataset:
    """Each word with several attested senses loses one that has five uses or more.

    The other entries stay whole, so that a system which finds a missing sense in every word loses precision.
    """
    uses = by_lexelt(dataset.instances)
    entries = []
    for entry in dataset.dictionary:
        lexelt = _lexelt(entry)
        counts = Counter(map(sense_of, uses[lexelt]))
        frequent = sorted(sense for sense, count in counts.items() if count >= FEWEST_MISSING_USES)
        withheld = random.Random(lexelt).choice(frequent) if frequent and len(counts) > 1 else None
        entries.append(replace(entry, senses=[sense for sense in entry.senses if sense.id != withheld]))
    return replace(dataset, dictionary=entries, closed=False)


def with_a_false_sense(dataset: Dataset, wordnet: WordNet) -> Dataset:
    """Each entry gains, at a seeded place, a definition of another word with the same POS."""
    defined = [
        (entry.pos, one)
        for entry in dataset.dictionary
        for sense in entry.senses
        for one in sense.with_descendants()
        if one.definition
    ]
    entries = []
    false_senses = {}
    for entry in dataset.dictionary:
        own = {synset.definition for synset in wordnet.senses(entry.word, entry.pos)}
        others = [sense for pos, sense in defined if pos == entry.pos and sense.definition not in own]
        senses = list(entry.senses)
        if others:
            generator = random.Random(_lexelt(entry))
            senses.insert(generator.randint(0, len(senses)), replace(generator.choice(others), id=FALSE_SENSE))
            false_senses[_lexelt(entry)] = FALSE_SENSE
        entries.append(replace(entry, senses=senses))
    return replace(dataset, dictionary=entries, closed=False, false_senses=false_senses)


def load_with_withheld_senses(folder: Path, nltk_data: Path, test_lemmas: Collection[str] | None = None) -> Dataset:
    return without_a_sense(load_noad_wordnet(folder, nltk_data, test_lemmas))


def load_with_false_senses(folder: Path, nltk_data: Path, test_lemmas: Collection[str] | None = None) -> Dataset:
    return with_a_false_sense(load_noad_wordnet(folder, nltk_data, test_lemmas), WordNet(nltk_data))
