"""The keys of the baselines for senses."""

import random
from collections.abc import Iterable

from paraset.evaluation.datasets.dataset import lexelt_of
from paraset.instances import Instance, Key, by_lexelt, hard_labels
from paraset.senses.entry import NO_SENSE, Entry

RANDOM_SENSES = 4


def baseline_key(system: str, instances: Iterable[Instance], seed: int) -> Key:
    """`mfs` is one cluster a word, which the scorer maps to its most frequent sense."""
    key = {}
    for lexelt, uses in by_lexelt(instances).items():
        drawn = random.Random(f"{seed} {lexelt}").choices(range(RANDOM_SENSES), k=len(uses))
        key[lexelt] = hard_labels(uses, {"mfs": [0] * len(uses), "1cl1inst": range(len(uses)), "random": drawn}[system])
    return key


def first_sense_key(instances: Iterable[Instance], dictionary: Iterable[Entry]) -> Key:
    """Each use gets the sense that the dictionary lists first, or `none` if its word has no entry."""
    first: dict[str, str] = {}
    for entry in dictionary:
        if entry.senses:
            first.setdefault(lexelt_of(entry), entry.senses[0].id)
    words = by_lexelt(instances).items()
    return {lexelt: {use.id: {first.get(lexelt, NO_SENSE): 1.0} for use in uses} for lexelt, uses in words}
