"""What a reader is told of each use: its sense, how sure that is, and its substitutes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from paraset.encoding.readings import Readings
from paraset.instances import Instance
from paraset.senses.entry import NO_SENSE, Sense
from paraset.senses.induction import WordSenses, sense_vectors
from paraset.senses.inventory import Inventory
from paraset.senses.placement import confidences, memberships

SUBSTITUTES_SHOWN = 5


@dataclass(slots=True)
class Assignment:
    use: Instance
    sense: Sense
    """The nearest, even if the use does not fit it."""
    confidence: float
    """The probability that the use means what most uses of its sense mean."""
    runner_up: Sense | None
    similarity: float
    substitutes: list[str]
    subsense: Sense
    vector: np.ndarray
    """A unit vector; the uses of one sense lie close together."""
    fits: bool = True
    given: bool = False
    """Whether a person chose the sense."""
    place: tuple[float, float] | None = None
    """On the map, which shows a sample."""


def assign(
    uses: Sequence[Instance], readings: Sequence[Readings], found: WordSenses, inventory: Inventory
) -> list[Assignment]:
    """Gives the assignments of one word's uses. The inventory has that word's entry."""
    entry = inventory.entries[uses[0].lexelt]
    placement = found.placement
    subsenses = entry.subsenses
    if inventory.tagging == 1:
        sureness = memberships(placement.to_senses, inventory.settings).max(1)
    else:
        sureness = confidences(placement, found.prototypes, inventory.head)
    vectors = sense_vectors(readings, inventory.head)
    by_nearness = np.argsort(-placement.to_senses, kind="stable").tolist()
    assignments = []
    for row, (number, similarity) in enumerate(zip(placement.senses, placement.similarities.tolist(), strict=True)):
        given = found.given.get(row)
        is_member = row in found.members or given not in (None, NO_SENSE)
        assignment = Assignment(
            use=uses[row],
            sense=entry.senses[number],
            confidence=float(sureness[row]) if given in (None, NO_SENSE) else 1.0,
            runner_up=next((entry.senses[other] for other in by_nearness[row] if other != number), None),
            similarity=similarity,
            substitutes=readings[0].top(row, SUBSTITUTES_SHOWN),
            subsense=subsenses[placement.subsenses[row]],
            vector=vectors[row],
            fits=given != NO_SENSE and (is_member or similarity >= entry.senses[number].threshold),
            given=given is not None,
        )
        assignments.append(assignment)
    return assignments
