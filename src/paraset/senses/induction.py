"""`induce`: one word's senses and subsenses, and every use's place among them."""

from collections.abc import Sequence

import numpy as np

from paraset.errors import ParasetError
from paraset.instances import sense_name
from paraset.sampling import sample_uses
from paraset.senses.clusterer import Clusters
from paraset.senses.duplicates import duplicate_groups, one_of_each
from paraset.senses.entry import Entry, Sense
from paraset.senses.from_uses import senses_of_clusters
from paraset.senses.partition import cut_into, find_senses
from paraset.senses.placement import WordSenses, parents_of, place
from paraset.senses.stability import stabilities
from paraset.senses.subsenses import find_subsenses
from paraset.senses.word_uses import WordUses
from paraset.settings import Senses


def shaping_rows(word: WordUses, settings: Senses, fewest: int = 1) -> np.ndarray:
    """The uses that senses are made of: at most `max_instances` lines of running text, of which none repeats another.

    If those are not `fewest`, near-duplicates count too. Their order depends only on their texts and the seed.
    """
    rows = one_of_each(word.uses, duplicate_groups(word.uses), settings.seed)
    if len(rows) < fewest:
        lines = np.unique([f"{use.start} {use.text}" for use in word.uses], return_inverse=True)[1]
        rows = one_of_each(word.uses, lines, settings.seed)
    running = rows[word.in_running_text[rows]]
    # A corpus may consist of headlines or short examples, and then those are its text.
    return np.asarray(running if len(running) >= max(fewest, len(rows) / 2) else rows)[: settings.max_instances]


def senses_with_subsenses(word: WordUses, senses: np.ndarray, subsenses: np.ndarray) -> list[Sense]:
    """From each use's sense, and its subsense within that. They have no ids yet."""
    made = senses_of_clusters(word, senses)
    for number, sense in enumerate(made):
        rows = np.flatnonzero(senses == number)
        sense.subsenses = senses_of_clusters(word.take(rows), subsenses[rows])
    return made


def number_subsenses(sense: Sense) -> None:
    """Those of `bank.2` are `bank.2.1`, `bank.2.2` and so on."""
    for number, subsense in enumerate(sense.subsenses, 1):
        subsense.id = f"{sense.id}.{number}"


def _named(word: WordUses, senses: list[Sense]) -> Entry:
    for number, sense in enumerate(senses):
        sense.id = sense_name(word.lexelt, number)
        number_subsenses(sense)
    return Entry(word.uses[0].word, word.uses[0].pos, senses)


def _commonest_first(senses: Sequence[Sense], sizes: np.ndarray) -> list[Sense]:
    """Without those that no use chose."""
    return [senses[number] for number in np.argsort(-sizes, kind="stable") if sizes[number]]


def _in_corpus_order(word: WordUses, senses: list[Sense]) -> list[Sense]:
    entry = Entry("", "", senses)
    sizes = np.bincount(place(word, entry).subsenses, word.weights, len(entry.subsenses))
    parents = parents_of(entry)
    for number, sense in enumerate(senses):
        sense.subsenses = _commonest_first(sense.subsenses, sizes[parents == number])
    return _commonest_first(senses, np.bincount(parents, sizes))


def _as_clustered(word: WordUses, rows: np.ndarray, senses: np.ndarray, subsenses: np.ndarray) -> WordSenses:
    """The uses in `rows` stay in their clusters, wherever the rule of tagging would put them."""
    entry = _named(word, senses_with_subsenses(word.take(rows), senses, subsenses))
    numbers = np.searchsorted(parents_of(entry), senses) + subsenses
    return WordSenses(entry, place(word, entry, subsenses=dict(zip(rows.tolist(), numbers.tolist(), strict=True))))


def induce_word(
    word: WordUses,
    settings: Senses,
    count: int | None = None,
    clusters: Clusters | None = None,
    *,
    with_subsenses: bool = True,
    with_stability: bool = True,
) -> WordSenses:
    """Clusters a sample, so time and memory grow linearly with the rest. `count` fixes the number of senses.

    Every use then gets its sense by the rule of tagging, so `tag` gives the same text the same senses.
    """
    rows = (
        sample_uses(word.uses, settings.max_instances, settings.seed)
        if clusters
        else shaping_rows(word, settings, count or 1)
    )
    sample = word.take(rows)
    if clusters:
        return _as_clustered(word, rows, *clusters(sample, count))
    senses = cut_into(sample, count) if count else find_senses(sample, settings)
    if count and senses.max() + 1 < count:
        cause = f"it has too few uses that differ, and at most {senses.max() + 1} can be told apart"
        raise ParasetError(f"{word.lexelt!r} can't be given {count} senses: {cause}")
    subsenses = find_subsenses(sample, senses, settings) if with_subsenses else np.zeros_like(senses)
    entry = _named(word, _in_corpus_order(word, senses_with_subsenses(sample, senses, subsenses)))
    if count and len(entry.senses) < count:
        return _as_clustered(word, rows, senses, subsenses)
    placement = place(word, entry)
    if with_stability:
        values = stabilities(sample, placement.senses[rows], len(entry.senses), settings, count)
        for sense, value in zip(entry.senses, values, strict=True):
            sense.stability = value
    return WordSenses(entry, placement)
