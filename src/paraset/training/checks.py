"""Measures of what the sense benchmarks leave out: confidence, unknown senses, learning from examples and glosses."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import mode

import numpy as np

from paraset.describe.glosses import Glossary
from paraset.senses.consensus import centroid_weights
from paraset.senses.head import Head
from paraset.senses.induction import WordSenses, induce_word
from paraset.senses.placement import confidences, place
from paraset.senses.points import cosines, points_of
from paraset.senses.spreading import UNKNOWN, spread_labels
from paraset.settings import Senses
from paraset.training.same_sense import Word, with_the_majority

BINS = 10
DRAWS = 5
FEWEST_KNOWN_USES = 9


def senses_of(word: Word, settings: Senses, head: Head | None) -> WordSenses:
    """With one tree for the subsenses, which no check looks at."""
    return induce_word(word.uses, [word.readings], replace(settings, resamples=0), head)


def reliability(words: Sequence[Word], settings: Senses, head: Head | None) -> np.ndarray:
    """For each tenth of confidence that has uses: their mean confidence, the share that is right, and their number."""
    stated = []
    right = []
    for word in words:
        found = senses_of(word, settings, head)
        stated += confidences(found.placement, found.prototypes, head).tolist()
        right += with_the_majority(word.senses, found.placement.senses).tolist()
    pairs = np.array([stated, right]).T
    bins = np.minimum((pairs[:, 0] * BINS).astype(int), BINS - 1)
    return np.array([[*pairs[bins == number].mean(0), (bins == number).sum()] for number in np.unique(bins)])


def calibration_error(bins: np.ndarray) -> float:
    """The expected calibration error, from the rows of `reliability`."""
    return float(np.average(np.abs(bins[:, 0] - bins[:, 1]), weights=bins[:, 2]))


def rates_of_none(words: Sequence[Word], settings: Senses, head: Head | None) -> tuple[float, float]:
    """How often tagging gives `none` to a word's second sense when that is held out, and to new uses of the others."""
    held_out = []
    others = []
    for word in words:
        second = word.senses == np.argsort(-np.bincount(word.senses, minlength=2), kind="stable")[1]
        known = np.flatnonzero(~second)
        if second.any() and len(known) >= FEWEST_KNOWN_USES:
            new, shown = np.split(known, [len(known) // 3])
            part = Word([word.uses[row] for row in shown], word.readings.take(shown), word.senses[shown])
            prototypes = senses_of(part, settings, head).prototypes
            placement = place([word.readings], prototypes, settings, head)
            none = placement.similarities < prototypes.thresholds[placement.senses]
            held_out += none[second].tolist()
            others += none[new].tolist()
    return float(np.mean(held_out)), float(np.mean(others))


def by_centroids(similarities: np.ndarray, seeds: np.ndarray) -> np.ndarray:
    return np.asarray((centroid_weights(similarities, seeds) @ similarities).argmax(0))


def by_spreading(similarities: np.ndarray, seeds: np.ndarray) -> np.ndarray:
    return spread_labels(similarities, seeds).nearest


def _draws(senses: np.ndarray, examples: int) -> Iterator[np.ndarray]:
    generator = np.random.default_rng(0)
    for _ in range(DRAWS):
        seeds = np.full(len(senses), UNKNOWN)
        for sense in range(senses.max() + 1):
            seeds[generator.choice(np.flatnonzero(senses == sense), examples, replace=False)] = sense
        yield seeds


def accuracy_from_examples(
    words: Sequence[Word],
    examples: int,
    method: Callable[[np.ndarray, np.ndarray], np.ndarray],
    settings: Senses,
    head: Head | None,
) -> float:
    """On the unlabelled uses of the senses that have more than `examples` uses, in the words with two such senses."""
    right = []
    for word in words:
        rows = np.flatnonzero(np.bincount(word.senses)[word.senses] > examples)
        names, senses = np.unique(word.senses[rows], return_inverse=True)
        if len(names) > 1:
            points = points_of([word.readings.take(rows)], settings, head)
            similarities = cosines(points, points)
            for seeds in _draws(senses, examples):
                right += (method(similarities, seeds) == senses)[seeds == UNKNOWN].tolist()
    return float(np.mean(right))


def gloss_accuracy(
    words: Sequence[Word], offsets: Mapping[str, int], glossary: Glossary, settings: Senses, head: Head | None
) -> tuple[float, float]:
    """How often a sense's gloss is that of most of its uses, and how often WordNet's first is. `offsets` are by id."""
    ours = []
    first = []
    for word in words:
        lemma = word.uses[0].word
        pos = word.uses[0].pos
        found = senses_of(word, settings, head)
        members = [
            [word.uses[row] for row in np.flatnonzero(found.placement.senses == sense)]
            for sense in range(len(found.prototypes.sizes))
        ]
        synsets = glossary.for_senses(lemma, found.prototypes.senses, members, [pos] * len(members))
        for uses, synset in zip(members, synsets, strict=True):
            if synset:
                commonest = mode(offsets[use.id] for use in uses)
                ours.append(synset.offset == commonest)
                first.append(glossary.wordnet.senses(lemma, pos)[0].offset == commonest)
    return float(np.mean(ours)), float(np.mean(first))
