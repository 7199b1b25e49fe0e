"""The keys of the baselines for senses."""

import random
from collections.abc import Iterable

from paraset.instances import Instance, Key, by_lexelt, hard_labels

RANDOM_SENSES = 4


def baseline_key(system: str, instances: Iterable[Instance], seed: int) -> Key:
    """`mfs` is one cluster a word, which the scorer maps to its most frequent sense."""
    key = {}
    for lexelt, uses in by_lexelt(instances).items():
        drawn = random.Random(f"{seed} {lexelt}").choices(range(RANDOM_SENSES), k=len(uses))
        key[lexelt] = hard_labels(uses, {"mfs": [0] * len(uses), "1cl1inst": range(len(uses)), "random": drawn}[system])
    return key
