"""From scored words to a result: their order, their examples, and the uses of those at the top."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from paraset.change.comparison import SIGNIFICANCE
from paraset.corpus.finding import Finding
from paraset.corpus.grouping import NO_GROUP, Grouping
from paraset.corpus.groups import Groups
from paraset.discovery.corpus_sentences import sentences_of_priorities, sentences_with_words
from paraset.discovery.discovery_settings import DiscoverySettings
from paraset.discovery.ranking import RankedWord, Ranker, Ranking, rank
from paraset.discovery.sampled_uses import draw_sample, places_of, spread_over_groups, uses_at
from paraset.formats.files import PathLike
from paraset.instances import Instance, rows_by_lexelt


def _groups(ranker: Ranker, grouping: Grouping, sample: np.ndarray, uses: Sequence[Instance]) -> Groups:
    names = [*ranker.groups, NO_GROUP]
    words = [use.lexelt for use in uses]
    return Groups(
        grouping,
        ranker.groups,
        ranker.are_times,
        labels=[names[number] for number in ranker.group_numbers(sample)],
        documents=ranker.document_numbers(sample).tolist(),
        unit=ranker.unit,
        tokens=dict(ranker.census.tokens),
        words=words,
        totals=Counter({(word, name): ranker.census.uses[word][name] for word in set(words) for name in names}),
    )


def _weights(ranker: Ranker, sample: np.ndarray, uses: Sequence[Instance]) -> list[float]:
    weights = np.ones(len(uses))
    for word, rows in rows_by_lexelt(uses).items():
        weights[rows] = ranker.weights(word, sample[rows])
    return list(weights.tolist())


def ranking_notes(ranker: Ranker, words: Sequence[RankedWord]) -> list[str]:
    grouping = ranker.census.grouping
    if grouping is None:
        return []
    notes = list(ranker.notes)
    if NO_GROUP in ranker.census.tokens:
        source = next(source for group, source in ranker.census.documents if group == NO_GROUP)
        count = ranker.census.tokens[NO_GROUP]
        notes.append(f"{count:,} words of text have no {grouping.by} and were not compared (first: {source})")
    smallest = [word.smallest_p_value for word in words if word.smallest_p_value is not None]
    if untested := len(words) - len(smallest):
        notes.append(f"{untested:,} words were not compared: that takes two groups, and several {ranker.unit} in one")
    if smallest and min(smallest) >= SIGNIFICANCE and ranker.unit != "uses":
        notes.append(f"the {ranker.unit} are too few for a test; `--document-column none` takes uses as independent")
    return notes


def rank_with_uses(
    ranker: Ranker,
    words: Sequence[RankedWord],
    sentence_files: Sequence[PathLike],
    settings: DiscoverySettings,
) -> tuple[Ranking, Finding]:
    """Ranks the words, and goes through the corpus for their examples and for the uses of the top ones."""
    ranked = rank(words)
    grouping = ranker.census.grouping
    top = {word.lexelt: place for place, word in enumerate(ranked[: settings.top])}
    size = settings.sense_uses
    sample = spread_over_groups(draw_sample(sentences_with_words(sentence_files, top), grouping, size, top), size)
    places = places_of(sample) + [place for word in ranked for end in word.contrast for place in end]
    found = uses_at(sentences_of_priorities(sentence_files, {priority for priority, _, _ in places}), places)
    examples = {word.lexelt: [[found[place] for place in end] for end in word.contrast] for word in ranked}
    sampled = [found[place] for place in places_of(sample)]
    positions = [(top[use.lexelt], use.source, use.line) for use in sampled]
    rows = sorted(range(len(sampled)), key=positions.__getitem__)
    uses = [replace(sampled[row], id=f"use-{number}") for number, row in enumerate(rows, 1)]
    spread = f", spread evenly by {grouping.by}" if grouping else ""
    finding = Finding(uses, [f"these uses are a sample of at most {size} of each word{spread}"])
    finding.totals = {word: ranker.census.uses[word].total() for word in top}
    finding.running_words = ranker.census.tokens.total()
    finding.sample_weights = _weights(ranker, sample[rows], uses)
    if grouping:
        finding.groups = _groups(ranker, grouping, sample[rows], uses)
    return Ranking(ranked, ranker, examples), finding
