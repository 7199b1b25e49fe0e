"""The keys of the baselines for senses."""

import random
from collections.abc import Iterable

from paraset.evaluation.datasets.dataset import entries_by_lexelt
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
    """Each use gets the sense of its POS that the dictionary lists first, or `none` if its word has no entry."""
    uses = list(instances)
    entries = entries_by_lexelt(uses, dictionary)
    key: Key = {}
    for use in uses:
        senses = (sense for entry in entries[use.lexelt] for sense in entry.senses)
        first = next((sense.id for sense in senses if not use.pos or sense.pos in ("", use.pos)), NO_SENSE)
        key.setdefault(use.lexelt, {})[use.id] = {first: 1.0}
    return key
