"""The uses that an inventory remembers, so that tagging its own text undoes no correction and changes no sense."""

import hashlib
import json
from collections.abc import Sequence

from paraset.encoding.window import window
from paraset.instances import Instance
from paraset.senses.entry import NO_SENSE, Entry
from paraset.senses.placement import Placement

# Stored fingerprints depend on these two, and on how `window` writes a text.
FINGERPRINT_WORDS = 22
FINGERPRINT_DIGITS = 16


def fingerprint(use: Instance) -> str:
    """The same for a target among the same words, whatever the file, the id or the spacing."""
    text = json.dumps(window(use, FINGERPRINT_WORDS))
    return hashlib.sha256(text.encode()).hexdigest()[:FINGERPRINT_DIGITS]


def remember_exceptions(entry: Entry, uses: Sequence[Instance], chosen: Placement, by_centroids: Placement) -> None:
    """Keeps the subsense of each use that clustering put elsewhere than the centroids would."""
    subsenses = entry.subsenses
    for use, own, nearest in zip(uses, chosen.subsenses.tolist(), by_centroids.subsenses.tolist(), strict=True):
        if own != nearest:
            entry.exceptions[fingerprint(use)] = subsenses[own].id


def recall(entry: Entry, uses: Sequence[Instance], placement: Placement) -> list[str]:
    """Moves the remembered uses to their subsenses, and gives each use's label from a person, or an empty string."""
    if not entry.given and not entry.exceptions:
        return [""] * len(uses)
    parents = [number for number, sense in enumerate(entry.senses) for _ in sense.subsenses]
    numbers = {subsense.id: number for number, subsense in enumerate(entry.subsenses)}
    given = []
    for row, key in enumerate(map(fingerprint, uses)):
        given.append(entry.given.get(key, ""))
        subsense = given[-1] or entry.exceptions.get(key)
        if subsense and subsense != NO_SENSE:
            placement.subsenses[row] = numbers[subsense]
            placement.senses[row] = parents[numbers[subsense]]
    return given
