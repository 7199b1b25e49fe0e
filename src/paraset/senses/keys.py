"""Sense keys from cluster numbers, and the baselines' keys."""

import random
from collections.abc import Iterable, Sequence

from paraset.instances import Instance, Key, Labels, by_lexelt

RANDOM_SENSES = 4


def sense_name(lexelt: str, number: int) -> str:
    return f"{lexelt}.{number + 1}"


def hard_labels(instances: Sequence[Instance], clusters: Iterable[int]) -> dict[str, Labels]:
    return {use.id: {sense_name(use.lexelt, number): 1.0} for use, number in zip(instances, clusters, strict=True)}


def baseline_key(system: str, instances: Iterable[Instance], seed: int) -> Key:
    """`mfs` is one cluster a word, which the scorer maps to its most frequent sense."""
    key = {}
    for lexelt, uses in by_lexelt(instances).items():
        drawn = random.Random(f"{seed} {lexelt}").choices(range(RANDOM_SENSES), k=len(uses))
        key[lexelt] = hard_labels(uses, {"mfs": [0] * len(uses), "1cl1inst": range(len(uses)), "random": drawn}[system])
    return key
