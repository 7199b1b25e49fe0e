"""Labelling uses for a reader: by inducing an inventory, or with one that exists."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from paraset.describe.entries import Describer, numbered_names
from paraset.describe.glosses import Glossary
from paraset.describe.map import map_places
from paraset.encoding.readings import Readings
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.senses.centroids import as_points
from paraset.senses.clusterer import Clusterer
from paraset.senses.induction import WordSenses, induce_word, sense_vectors, words_of
from paraset.senses.inventory import NO_SENSE, Entry, Inventory, Sense
from paraset.senses.keys import sense_name
from paraset.senses.known_uses import recall, remember_exceptions
from paraset.senses.placement import Prototypes, confidences, memberships, place
from paraset.senses.points import cosines, points_of
from paraset.senses.sample import sample_rows

SUBSTITUTES_SHOWN = 5
MAP_POINTS = 1000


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

    def mark_as_given(self, *, fits: bool) -> None:
        self.given = True
        self.fits = fits
        if fits:
            self.confidence = 1.0


def _assignments(
    uses: Sequence[Instance], readings: Sequence[Readings], found: WordSenses, entry: Entry, inventory: Inventory
) -> list[Assignment]:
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
        assignment = Assignment(
            use=uses[row],
            sense=entry.senses[number],
            confidence=float(sureness[row]),
            runner_up=next((entry.senses[other] for other in by_nearness[row] if other != number), None),
            similarity=similarity,
            substitutes=readings[0].top(row, SUBSTITUTES_SHOWN),
            subsense=subsenses[placement.subsenses[row]],
            vector=vectors[row],
            fits=similarity >= entry.senses[number].threshold,
        )
        assignments.append(assignment)
    return assignments


def _prototypes(entry: Entry, tagging: int) -> Prototypes:
    return Prototypes(
        senses=entry.centroids(),
        # The first rule of tagging gave a sense's size no weight.
        sizes=np.array([sense.size if tagging > 1 else 1 for sense in entry.senses]),
        thresholds=np.array([sense.threshold for sense in entry.senses]),
        subsenses=as_points([subsense.centroid for subsense in entry.subsenses]),
        parents=np.array([number for number, sense in enumerate(entry.senses) for _ in sense.subsenses]),
    )


def _place_on_map(assignments: list[Assignment], readings: Sequence[Readings], inventory: Inventory) -> None:
    sample = sample_rows(len(assignments), MAP_POINTS)
    points = points_of([one.take(sample) for one in readings], inventory.settings, inventory.head)
    for row, position in zip(sample, map_places(cosines(points, points)), strict=True):
        assignments[row].place = position


def finish_entry(
    uses: Sequence[Instance], readings: Sequence[Readings], found: WordSenses, entry: Entry, blank: Inventory
) -> list[Assignment]:
    """Gives the assignments of the uses that a new entry was made from, and lets the entry remember the odd ones."""
    by_centroids = place(readings, _prototypes(entry, blank.tagging), blank.settings, blank.head)
    remember_exceptions(entry, uses, found.placement, by_centroids)
    assignments = _assignments(uses, readings, found, entry, blank)
    _place_on_map(assignments, readings, blank)
    return assignments


def induce_entry(
    uses: Sequence[Instance],
    readings: Sequence[Readings],
    blank: Inventory,
    describer: Describer,
    count: int | None = None,
    clusterer: Clusterer | None = None,
) -> tuple[Entry, list[Assignment]]:
    found = induce_word(uses, readings, blank.settings, blank.head, count, clusterer)
    senses = [sense_name(uses[0].lexelt, number) for number in range(len(found.prototypes.sizes))]
    entry = describer.entry(found, numbered_names(senses, found.prototypes.parents))
    return entry, finish_entry(uses, readings, found, entry, blank)


def induce_inventory(
    instances: Sequence[Instance],
    readings: Sequence[Readings],
    blank: Inventory,
    language: Language,
    senses: int | None = None,
    *,
    clusterer: Clusterer | None = None,
    glossary: Glossary | None = None,
) -> tuple[Inventory, list[Assignment]]:
    """Fills `blank`, which has only the settings and the head, and gives an assignment for each instance."""
    entries = {}
    by_row: dict[int, Assignment] = {}
    for rows, uses, own in words_of(instances, readings):
        describer = Describer(uses, own[0].pos, language, glossary)
        entries[uses[0].lexelt], assignments = induce_entry(uses, own, blank, describer, senses, clusterer)
        by_row.update(zip(rows, assignments, strict=True))
    return replace(blank, entries=entries), [by_row[row] for row in range(len(instances))]


def apply_inventory(
    instances: Sequence[Instance], readings: Sequence[Readings], inventory: Inventory
) -> list[Assignment]:
    """Gives each instance a sense of the entry that its `lexelt` names."""
    by_row: dict[int, Assignment] = {}
    for rows, uses, own in words_of(instances, readings):
        entry = inventory.entries[uses[0].lexelt]
        prototypes = _prototypes(entry, inventory.tagging)
        points = points_of([one.take([0]) for one in own], inventory.settings, inventory.head)
        if [block.states.shape[1] for block in prototypes.senses] != [block.states.shape[1] for block in points]:
            raise ParasetError("the inventory was made with another model")
        found = WordSenses(prototypes, place(own, prototypes, inventory.settings, inventory.head))
        given = recall(entry, uses, found.placement)
        for row, assignment, label in zip(rows, _assignments(uses, own, found, entry, inventory), given, strict=True):
            if label:
                assignment.mark_as_given(fits=label != NO_SENSE)
            by_row[row] = assignment
    return [by_row[row] for row in range(len(instances))]
