"""`induce`: one word's senses and subsenses, and every use's place among them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from paraset.encoding.readings import Readings
from paraset.errors import ParasetError
from paraset.formats.vectors import unit
from paraset.instances import Instance, Key, Labels, by_lexelt, rows_by_lexelt, sense_name
from paraset.sampling import sample_uses
from paraset.senses.clusterer import Clusterer, checked_clusters
from paraset.senses.consensus import centroid_weights, cluster, discount_forms, merged_if_same_sense, nested
from paraset.senses.head import Head
from paraset.senses.homonyms import with_homonyms_apart
from paraset.senses.pairs import same_sense_probabilities, substitute_cosines
from paraset.senses.partition import cut_at, cut_into, renumbered, senses_above
from paraset.senses.placement import Placement, Prototypes, memberships, nearest_subsenses, place
from paraset.senses.points import Points, combinations, cosines, points_of
from paraset.settings import Senses

# A use fits a sense if its cosine reaches this share of what the sense's own uses typically have.
FIT_SHARE = 0.6
# A head's cosines mean much the same for every word, so with one the threshold follows only the root of that.
LEARNED_FIT_SHARE = 0.54
# What a sense of one use is taken to have.
USUAL_COSINE = 0.55


@dataclass
class Sample:
    """The uses of one word that its senses are made from."""

    rows: np.ndarray
    forms: list[str]
    readings: list[Readings]
    points: Points
    cosines: np.ndarray
    head: Head | None

    @classmethod
    def of(
        cls,
        uses: Sequence[Instance],
        readings: Sequence[Readings],
        rows: np.ndarray,
        settings: Senses,
        head: Head | None,
    ) -> "Sample":
        taken = [one.take(rows) for one in readings]
        points = points_of(taken, settings, head)
        return cls(rows, [uses[row].target for row in rows], taken, points, cosines(points, points), head)

    @cached_property
    def similarities(self) -> np.ndarray:
        """The head's probability that two uses share a sense or, without a head, their cosine."""
        return same_sense_probabilities(self.forms, self.readings[0], self.head) if self.head else self.cosines


class Names(NamedTuple):
    senses: list[str]
    subsenses: list[str]


def numbered_names(senses: list[str], parents: np.ndarray) -> Names:
    """The subsenses of `bank.2` are `bank.2.1`, `bank.2.2` and so on."""
    counts: Counter[int] = Counter()
    subsenses = []
    for parent in parents.tolist():
        counts[parent] += 1
        subsenses.append(f"{senses[parent]}.{counts[parent]}")
    return Names(senses, subsenses)


@dataclass
class WordSenses:
    """What inducing, learning or tagging finds for one word."""

    prototypes: Prototypes
    placement: Placement
    names: Names
    given: dict[int, str] = field(default_factory=dict)
    """The label of each use that a person gave one, by row. It may be `none`."""
    members: set[int] = field(default_factory=set)
    """The rows that belong to their sense however far from it they lie."""


def find_senses(sample: Sample, settings: Senses, count: int | None = None) -> np.ndarray:
    """A sense's number for each use of the sample; `count` fixes how many there are."""
    if count:
        return cut_into(discount_forms(sample.similarities, sample.forms, settings.form_discount), count)
    level = settings.probability_cut if sample.head else settings.cosine_cut
    senses = senses_above(sample.similarities, cut_at(level, settings.granularity), settings.max_senses)
    if not sample.head:
        return senses
    return with_homonyms_apart(
        senses,
        substitute_cosines(sample.readings[0]),
        cut=cut_at(settings.homonym_cut, settings.granularity) * sample.head.usual_cosine.item(),
        ratio=cut_at(settings.homonym_ratio, settings.granularity),
        most=settings.max_senses,
    )


def find_subsenses(sample: Sample, senses: np.ndarray, settings: Senses) -> np.ndarray:
    """Each use's subsense, numbered within its sense."""
    points = points_of(sample.readings, replace(settings, learned_weight=settings.subsense_weight), sample.head)
    fine_cosines = cosines(points, points)
    clusters = cluster(fine_cosines, sample.forms, settings)
    if sample.head:
        cut = cut_at(settings.subsense_cut, settings.granularity)
        clusters = merged_if_same_sense(sample.similarities, clusters, cut)
    return nested(fine_cosines, clusters, senses)


def _cosines_to_the_rest(among_members: np.ndarray) -> np.ndarray:
    """Each member's cosine to the centroid of the others, as a new use has no part in a centroid."""
    if len(among_members) == 1:
        return np.array([USUAL_COSINE])
    to_others = among_members.sum(1) - 1
    return np.asarray(to_others / np.sqrt(np.maximum(among_members.sum() - 2 * to_others - 1, 1e-6)))


def _threshold(typical_cosine: float, head: Head | None) -> float:
    return LEARNED_FIT_SHARE * max(typical_cosine, 0) ** 0.5 if head else FIT_SHARE * typical_cosine


def settle(
    readings: Sequence[Readings],
    sample: Sample,
    senses: np.ndarray,
    subsenses: np.ndarray,
    settings: Senses,
) -> tuple[Prototypes, Placement]:
    """Makes prototypes of the sample's clusters, in which its uses stay, and places all other uses by them."""
    pairs, numbers = np.unique(np.stack([senses, subsenses], axis=1), axis=0, return_inverse=True)
    members = [np.flatnonzero(senses == sense) for sense in range(senses.max() + 1)]
    to_the_rest = [_cosines_to_the_rest(sample.cosines[np.ix_(rows, rows)]) for rows in members]
    prototypes = Prototypes(
        senses=combinations(sample.points, centroid_weights(sample.cosines, senses)),
        sizes=np.bincount(senses),
        thresholds=np.array([_threshold(float(np.median(some)), sample.head) for some in to_the_rest]),
        subsenses=combinations(sample.points, centroid_weights(sample.cosines, numbers)),
        parents=pairs[:, 0],
    )
    placement = place(readings, prototypes, settings, sample.head)
    placement.senses[sample.rows] = senses
    placement.subsenses = nearest_subsenses(placement.to_subsenses, prototypes.parents, placement.senses)
    placement.subsenses[sample.rows] = numbers
    for sense, rows in enumerate(members):
        placement.to_senses[sample.rows[rows], sense] = to_the_rest[sense]
    return prototypes, placement


def induce_word(
    uses: Sequence[Instance],
    readings: Sequence[Readings],
    settings: Senses,
    head: Head | None = None,
    count: int | None = None,
    clusterer: Clusterer | None = None,
) -> WordSenses:
    """Clusters a sample of at most `max_instances`, so time and memory grow linearly with the rest."""
    sample = Sample.of(uses, readings, sample_uses(uses, settings.max_instances, settings.seed), settings, head)
    if clusterer:
        senses = renumbered(checked_clusters(clusterer, [uses[row] for row in sample.rows], sample.cosines, count))
        subsenses = np.zeros_like(senses)
    else:
        senses = find_senses(sample, settings, count)
        if count and count > (distinct := min(senses.max() + 1, len({(use.text, use.start) for use in uses}))):
            cause = f"it has too few uses that differ, and at most {distinct} can be told apart"
            raise ParasetError(f"{uses[0].lexelt!r} can't be given {count} senses: {cause}")
        subsenses = find_subsenses(sample, senses, settings)
    prototypes, placement = settle(readings, sample, senses, subsenses, settings)
    names = [sense_name(uses[0].lexelt, number) for number in range(len(prototypes.sizes))]
    return WordSenses(prototypes, placement, numbered_names(names, prototypes.parents))


def sense_vectors(readings: Sequence[Readings], head: Head | None) -> np.ndarray:
    """A unit vector for each use, from the first model: the head's, or else the target's hidden state."""
    return head.embed(readings[0].layers) if head else unit(readings[0].states.astype(np.float32))


def readings_by_word(uses: Sequence[Instance], readings: Sequence[Readings]) -> Iterator[tuple[str, list[Readings]]]:
    for lexelt, rows in rows_by_lexelt(uses).items():
        yield lexelt, [one.take(rows) for one in readings]


def _graded_labels(
    uses: Sequence[Instance], similarities: np.ndarray, chosen: np.ndarray, settings: Senses
) -> dict[str, Labels]:
    """Each use's own cluster with the weight 1, and then those that are nearly as close."""
    weights = memberships(similarities, settings)
    labels = {}
    for use, row, own in zip(uses, weights, chosen.tolist(), strict=True):
        relative = np.minimum(row / max(row[own], 1e-12), 0.99)
        others = [number for number in np.argsort(-row, kind="stable") if relative[number] >= settings.membership_cut]
        graded = {sense_name(use.lexelt, number): float(relative[number]) for number in others if number != own}
        labels[use.id] = {sense_name(use.lexelt, own): 1.0, **graded}
    return labels


@dataclass
class SenseKeys:
    senses: Key
    subsenses: Key


def induce_keys(
    instances: Sequence[Instance],
    readings: Sequence[Readings],
    settings: Senses,
    head: Head | None,
    clusterer: Clusterer | None = None,
) -> SenseKeys:
    """Both levels of every word, as keys for a scorer."""
    keys = SenseKeys({}, {})
    uses_of = by_lexelt(instances)
    for lexelt, own in readings_by_word(instances, readings):
        uses = uses_of[lexelt]
        found = induce_word(uses, own, settings, head, clusterer=clusterer).placement
        keys.senses[lexelt] = _graded_labels(uses, found.to_senses, found.senses, settings)
        keys.subsenses[lexelt] = _graded_labels(uses, found.to_subsenses, found.subsenses, settings)
    return keys
