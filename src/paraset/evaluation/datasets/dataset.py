"""A loaded dataset: its instances, and the gold that only scorers and oracles may see."""

import random
from dataclasses import dataclass, field

from paraset.formats.lexsub_files import Gold
from paraset.formats.truth import DictionaryMeasures
from paraset.instances import Instance, Key
from paraset.senses.entry import Entry


@dataclass
class Dataset:
    """Uses of words, each with its gold senses in `gold` if it has any, and the gold that is no sense label."""

    instances: list[Instance]
    splits: list[tuple[Key, Key]] = field(default_factory=list)
    """Official (mapping, test) keys for supervised recall."""
    substitutes: Gold = field(default_factory=dict)
    development_ids: set[str] = field(default_factory=set)
    """Instances that are development data: best and oot leave them out, and their lemmas may be trained on."""
    change: dict[str, float] = field(default_factory=dict)
    """How much each word (`plane.n`) has changed between the groups of its uses."""
    notes: list[str] = field(default_factory=list)
    """What the user should know of the loading, such as what was left out."""
    dictionary: list[Entry] = field(default_factory=list)
    """What a system is given beside the uses. A gold label that is none of its senses' ids is a missing sense."""
    closed: bool = False
    """Whether a system must give every use one of the dictionary's senses."""
    measures: DictionaryMeasures = ""
    """How a key is scored against the dictionary. If empty, it is scored as induced senses are."""
    false_senses: dict[str, str] = field(default_factory=dict)
    """Gold: for each word, the id of a sense that was added to its entry and that it does not have."""
    unseen_ids: set[str] = field(default_factory=set)
    """Gold: the instances whose senses SemCor lacks."""


def lexelt_of(entry: Entry) -> str:
    """The name that an entry's uses have in a key, such as `bank.n`."""
    return Instance("", entry.word, entry.pos, "", 0, 0).lexelt


def marked(text: str, start: int, end: int) -> str:
    """A dictionary's example, in which the only asterisks are those around the target."""
    return "*".join(part.replace("*", "") for part in (text[:start], text[start:end], text[end:])).strip()


def some_of(uses: list[Instance], count: int | None) -> list[Instance]:
    """A seeded sample of `count` uses, or all of them."""
    if count and count < len(uses):
        return random.Random(0).sample(uses, count)
    return uses
