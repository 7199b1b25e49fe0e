"""The record that every stage shares."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

Labels = dict[str, float]
"""The senses of one instance, with their weights."""

Key = dict[str, dict[str, Labels]]
"""Lexelt (`bank.n`), then instance id, then labels."""

POS_NAMES = {
    "n": "n", "nn": "n", "noun": "n",
    "v": "v", "vb": "v", "verb": "v",
    "a": "a", "j": "a", "jj": "a", "adj": "a", "adjective": "a",
    "r": "r", "rb": "r", "adv": "r", "adverb": "r",
}  # fmt: skip
UNIVERSAL_POS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV"}
# No senses are induced for a word with fewer uses.
FEWEST_USES = 3


@dataclass(slots=True)
class Instance:
    """One use of a word: `text[start:end]`. `pos` is n, v, a, r or empty."""

    id: str
    word: str
    pos: str
    text: str
    start: int
    end: int
    lexelt: str = ""
    gold: Labels = field(default_factory=dict)
    candidates: list[str] = field(default_factory=list)
    source: str = ""
    line: int = 0
    extra: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.lexelt:
            self.lexelt = "_".join(self.word.split()) + (f".{self.pos}" if self.pos else "")

    @property
    def target(self) -> str:
        return self.text[self.start : self.end]

    @classmethod
    def between(cls, id: str, word: str, pos: str, left: str, target: str, right: str, **rest: Any) -> "Instance":
        """Join a target with its two sides, with a space wherever there is text."""
        left, target, right = (" ".join(part.split()) for part in (left, target, right))
        start = len(left) + 1 if left else 0
        return cls(id, word, pos, f"{left} {target} {right}".strip(), start, start + len(target), **rest)


def split_lexelt(lexelt: str) -> tuple[str, str]:
    """`bank.n` as word and POS. Of `stand.n.v` the last POS counts, which is the corrected one."""
    word, _, tag = lexelt.rpartition(".")
    if not word or tag.lower() not in POS_NAMES:
        return lexelt, ""
    if word[-2:] in (".n", ".v", ".a", ".r"):
        word = word[:-2]
    return word, POS_NAMES[tag.lower()]


def by_lexelt(instances: Iterable[Instance]) -> dict[str, list[Instance]]:
    groups: dict[str, list[Instance]] = {}
    for instance in instances:
        groups.setdefault(instance.lexelt, []).append(instance)
    return groups


def rows_by_lexelt(instances: Iterable[Instance]) -> dict[str, list[int]]:
    rows: dict[str, list[int]] = {}
    for row, instance in enumerate(instances):
        rows.setdefault(instance.lexelt, []).append(row)
    return rows


def stable_hash(text: str) -> int:
    """A hash that is the same in every process, unlike `hash`."""
    return zlib.crc32(text.encode())


def gold_key(instances: Iterable[Instance]) -> Key:
    labelled = by_lexelt(instance for instance in instances if instance.gold)
    return {lexelt: {instance.id: instance.gold for instance in group} for lexelt, group in labelled.items()}


def sense_name(lexelt: str, number: int) -> str:
    return f"{lexelt}.{number + 1}"


def hard_labels(instances: Sequence[Instance], clusters: Iterable[int]) -> dict[str, Labels]:
    return {use.id: {sense_name(use.lexelt, number): 1.0} for use, number in zip(instances, clusters, strict=True)}
