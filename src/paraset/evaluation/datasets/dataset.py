"""A loaded dataset: its instances, and the gold that only scorers and oracles may see."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from paraset.dictionaries.reading import Dictionary
from paraset.formats.lexsub_files import Gold
from paraset.formats.truth import DictionaryMeasures
from paraset.instances import Instance, Key, by_lexelt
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
    measures: DictionaryMeasures = "check"
    """How a key is scored against the dictionary, if there is one."""
    false_senses: dict[str, str] = field(default_factory=dict)
    """Gold: for each word, the id of a sense that was added to its entry and that it does not have."""
    unseen_ids: set[str] = field(default_factory=set)
    """Gold: the instances whose senses SemCor lacks."""


def entries_by_lexelt(uses: Iterable[Instance], entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    """The entries of each of the uses' words, as a check finds them."""
    dictionary = Dictionary(list(entries), [], "", "")
    return {lexelt: dictionary.entries_of(some[0].word, some[0].pos) for lexelt, some in by_lexelt(uses).items()}


def entries_for(uses: Iterable[Instance], entries: Sequence[Entry]) -> list[Entry]:
    """Those that some use needs, in their order."""
    needed = {id(entry) for some in entries_by_lexelt(uses, entries).values() for entry in some}
    return [entry for entry in entries if id(entry) in needed]


def marked(text: str, start: int, end: int) -> str:
    """A dictionary's example, in which the only asterisks are those around the target."""
    return "*".join(part.replace("*", "") for part in (text[:start], text[start:end], text[end:])).strip()


def some_of(uses: list[Instance], count: int | None) -> list[Instance]:
    """A seeded sample of `count` uses, or all of them."""
    if count and count < len(uses):
        return random.Random(0).sample(uses, count)
    return uses
