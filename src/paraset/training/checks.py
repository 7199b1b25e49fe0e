"""Measures of what the sense benchmarks leave out: confidence, unknown senses, learning from examples and stability."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from paraset.senses.agreement import adjusted_rand_index, counts_table
from paraset.senses.corrections import Label
from paraset.senses.entry import Entry
from paraset.senses.induction import induce_word
from paraset.senses.learning import learn_word
from paraset.senses.placement import WordSenses, place
from paraset.senses.word_uses import WordUses
from paraset.settings import Senses

BINS = 10
DRAWS = 5
FEWEST_KNOWN_USES = 9
SURE = 0.9


class Word(NamedTuple):
    uses: WordUses
    senses: np.ndarray
    """The number of each use's gold sense."""


def with_gold(words: Iterable[WordUses]) -> list[Word]:
    return [Word(one, np.unique([next(iter(use.gold)) for use in one.uses], return_inverse=True)[1]) for one in words]


def senses_of(word: WordUses, settings: Senses) -> WordSenses:
    """Without the subsenses and the stability, which no check looks at."""
    return induce_word(word, settings, with_subsenses=False, with_stability=False)


def with_the_majority(gold: np.ndarray, senses: np.ndarray) -> np.ndarray:
    """Whether each use has the gold sense that is the most frequent in its induced sense."""
    majority = np.array([np.bincount(gold[senses == sense]).argmax() for sense in range(senses.max() + 1)])
    return np.asarray(gold == majority[senses])


def reliability(words: Sequence[Word], settings: Senses) -> np.ndarray:
    """For each tenth of confidence that has uses: their mean confidence, the share that is right, and their number."""
    stated = []
    right = []
    for word in words:
        placement = senses_of(word.uses, settings).placement
        stated += placement.confidences.tolist()
        right += with_the_majority(word.senses, placement.senses).tolist()
    pairs = np.array([stated, right]).T
    bins = np.minimum((pairs[:, 0] * BINS).astype(int), BINS - 1)
    return np.array([[*pairs[bins == number].mean(0), (bins == number).sum()] for number in np.unique(bins)])


def calibration_error(bins: np.ndarray) -> float:
    """The expected calibration error, from the rows of `reliability`."""
    return float(np.average(np.abs(bins[:, 0] - bins[:, 1]), weights=bins[:, 2]))


def held_out_senses(words: Sequence[Word], settings: Senses) -> Iterator[tuple[Entry, WordUses, WordUses]]:
    """Each word's entry without its second sense, that sense's uses, and new uses of the others."""
    for word in words:
        second = word.senses == np.argsort(-np.bincount(word.senses, minlength=2), kind="stable")[1]
        known = np.flatnonzero(~second)
        if second.any() and len(known) >= FEWEST_KNOWN_USES:
            new, shown = np.split(known, [len(known) // 3])
            entry = senses_of(word.uses.take(shown), settings).entry
            yield entry, word.uses.take(np.flatnonzero(second)), word.uses.take(new)


def rates_of_none(words: Sequence[Word], settings: Senses) -> dict[str, float]:
    """How often tagging gives `none` to a held-out sense and to the others, and how often it is sure of the first."""
    placed = [
        (place(unknown, entry), place(known, entry)) for entry, unknown, known in held_out_senses(words, settings)
    ]
    return {
        "held out": float(1 - np.concatenate([unknown.fits for unknown, _ in placed]).mean()),
        "others": float(1 - np.concatenate([known.fits for _, known in placed]).mean()),
        "held out, yet sure": float((np.concatenate([unknown.confidences for unknown, _ in placed]) >= SURE).mean()),
    }


def _draws(senses: np.ndarray, examples: int) -> Iterator[np.ndarray]:
    """Whether each use is an example."""
    generator = np.random.default_rng(0)
    for _ in range(DRAWS):
        is_example = np.zeros(len(senses), bool)
        for sense in range(senses.max() + 1):
            is_example[generator.choice(np.flatnonzero(senses == sense), examples, replace=False)] = True
        yield is_example


def accuracy_from_examples(words: Sequence[Word], examples: int, settings: Senses) -> float:
    """Of `learn`'s nearest sense, on the unlabelled uses of the senses that have more than `examples` uses.

    Only words with two such senses count.
    """
    right = []
    for word in words:
        rows = np.flatnonzero(np.bincount(word.senses)[word.senses] > examples)
        names, senses = np.unique(word.senses[rows], return_inverse=True)
        for is_example in _draws(senses, examples) if len(names) > 1 else ():
            given = [str(sense) if shown else "" for sense, shown in zip(senses, is_example, strict=True)]
            found = learn_word(word.uses.take(rows), [Label(name, name) for name in given], settings)
            chosen = np.array([int(sense.id) for sense in found.entry.senses])[found.placement.senses]
            right += (chosen == senses)[~is_example].tolist()
    return float(np.mean(right))


def agreement_of_halves(word: WordUses, settings: Senses) -> float:
    """The ARI of all the uses' senses under two inventories, each induced from half of them."""
    halves = np.array_split(np.random.default_rng(0).permutation(len(word)), 2)
    first, second = (place(word, senses_of(word.take(rows), settings).entry).senses.tolist() for rows in halves)
    return adjusted_rand_index(counts_table(first, second))
