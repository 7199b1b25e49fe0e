"""The senses that a dictionary lacks: groups of like uses that none of its senses fits."""

import numpy as np

from paraset.senses.entry import Entry, Sense
from paraset.senses.induction import senses_with_subsenses
from paraset.senses.partition import find_senses
from paraset.senses.placement import sense_scores
from paraset.senses.word_uses import NAME, WordUses
from paraset.settings import Senses

FEWEST_USES = 3
# In logits: a group is missing if its mean fit to its best sense is below this.
LEAST_FIT = -0.95


def missing_senses(
    word: WordUses, entry: Entry, fits: np.ndarray, sample: np.ndarray, settings: Senses
) -> tuple[list[Sense], np.ndarray]:
    """The commonest first, each with one subsense and no id; and for each use the number of its own, or -1.

    `fits` is uses by the entry's senses. A name is no missing sense.
    """
    shaping = word.take(sample)
    labels = find_senses(shaping, settings)
    groups = senses_with_subsenses(shaping, labels, np.zeros_like(labels))
    means = np.stack([fits[sample[labels == number]].mean(0) for number in range(len(groups))])
    nearest = sense_scores(word, groups).argmax(1)
    is_missing = (means.max(1) < LEAST_FIT) & (np.bincount(nearest[sample], minlength=len(groups)) >= FEWEST_USES)
    by_size = np.argsort(-np.bincount(nearest, word.weights, len(groups)), kind="stable")
    chosen = [number for number in by_size if is_missing[number] and groups[number].pos != NAME]
    numbers = np.full(len(groups), -1)
    numbers[chosen] = range(len(chosen))
    for number in chosen:
        groups[number].status = groups[number].subsenses[0].status = "missing"
        groups[number].nearest_sense = entry.senses[means[number].argmax()].id
    return [groups[number] for number in chosen], numbers[nearest]
