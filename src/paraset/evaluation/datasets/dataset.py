"""A loaded dataset: its instances, and the gold that only scorers and oracles may see."""

import random
from dataclasses import dataclass, field

from paraset.formats.lexsub_files import Gold
from paraset.instances import Instance, Key


@dataclass
class Dataset:
    """Uses of words, each with its gold senses in `gold` if it has any, and the gold that is no sense label."""

    instances: list[Instance]
    splits: list[tuple[Key, Key]] = field(default_factory=list)
    """Official (mapping, test) keys for supervised recall."""
    substitutes: Gold = field(default_factory=dict)
    development_ids: set[str] = field(default_factory=set)
    """Instances that best and oot leave out."""
    change: dict[str, float] = field(default_factory=dict)
    """How much each word (`plane.n`) has changed between the groups of its uses."""
    notes: list[str] = field(default_factory=list)
    """What the user should know of the loading, such as what was left out."""


def some_of(uses: list[Instance], count: int | None) -> list[Instance]:
    """A seeded sample of `count` uses, or all of them."""
    if count and count < len(uses):
        return random.Random(0).sample(uses, count)
    return uses
