"""What a reader is told of each use: its sense, how sure that is, and its substitutes."""

from dataclasses import dataclass

import numpy as np

from paraset.instances import Instance
from paraset.senses.entry import NO_SENSE, Sense
from paraset.senses.placement import WordSenses
from paraset.senses.word_uses import WordUses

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
    """The use's own or, where those were not read, its subsense's."""
    subsense: Sense
    vector: np.ndarray
    """A unit vector; the uses of one sense lie close together."""
    fits: bool = True
    given: bool = False
    """Whether the label was fixed beforehand, by a table or an inventory."""
    place: tuple[float, float] | None = None
    """On the map, which shows a sample."""
    expression: str = ""
    """The phrase that the use is part of, such as `pick up`."""
    is_guess: bool = False
    """Whether a given label is Paraset's own, kept from a round before."""

    @property
    def is_checked(self) -> bool:
        """Whether a person chose the sense."""
        return self.given and not self.is_guess

    @property
    def label(self) -> str:
        """Its subsense's id, or `none`."""
        return self.subsense.id if self.fits else NO_SENSE


def assign(word: WordUses, found: WordSenses) -> list[Assignment]:
    """Gives the assignments of one word's uses."""
    senses = found.entry.senses
    subsenses = found.entry.subsenses
    placement = found.placement
    readings = word.own_substitutes
    by_nearness = np.argsort(-placement.to_senses, kind="stable").tolist()
    assignments = []
    for row, (number, similarity) in enumerate(zip(placement.senses, placement.similarities.tolist(), strict=True)):
        given = found.given.get(row)
        is_guess = row in found.guesses
        subsense = subsenses[placement.subsenses[row]]
        assignment = Assignment(
            use=word.uses[row],
            sense=senses[number],
            confidence=float(placement.confidences[row]) if is_guess or given in (None, NO_SENSE) else 1.0,
            runner_up=next((senses[other] for other in by_nearness[row] if other != number), None),
            similarity=similarity,
            substitutes=readings.top(row, SUBSTITUTES_SHOWN) if readings else subsense.substitutes[:SUBSTITUTES_SHOWN],
            subsense=subsense,
            vector=word.vectors[row],
            fits=bool(placement.fits[row]) if given is None else given != NO_SENSE,
            given=given is not None,
            is_guess=is_guess,
            expression=word.kinds[row].expression,
        )
        assignments.append(assignment)
    return assignments
