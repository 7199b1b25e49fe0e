"""`learn`: one word's senses from a person's labels, which are kept as written; the other uses follow them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from itertools import count

import numpy as np

from paraset.encoding.readings import Readings
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.sampling import sample_uses
from paraset.senses.clusterer import Clusterer
from paraset.senses.entry import NO_SENSE
from paraset.senses.head import Head
from paraset.senses.induction import Names, Sample, WordSenses, find_senses, find_subsenses, induce_word, settle
from paraset.senses.placement import nearest_subsenses, place
from paraset.senses.spreading import UNKNOWN, spread_labels
from paraset.settings import Senses


@dataclass
class GivenNames:
    """What a person called each use of one word; an empty name is unknown."""

    senses: np.ndarray
    subsenses: np.ndarray


def _distinct(names: np.ndarray) -> list[str]:
    return [name for name in dict.fromkeys(names.tolist()) if name]


def _numbers(names: np.ndarray, known: list[str]) -> np.ndarray:
    numbers = {name: number for number, name in enumerate(known)}
    return np.array([numbers.get(name, UNKNOWN) for name in names.tolist()], int)


def _sample_among(uses: Sequence[Instance], rows: np.ndarray, size: int, seed: int) -> np.ndarray:
    return np.asarray(rows[sample_uses([uses[row] for row in rows], size, seed)])


def _sample_with_every_name(uses: Sequence[Instance], given: GivenNames, settings: Senses) -> np.ndarray:
    """Samples rows, with the labelled uses first, since they say the most."""
    labelled = np.flatnonzero(given.senses != "")
    others = np.flatnonzero(given.senses == "")
    names = [f"{given.senses[row]}\n{given.subsenses[row]}" for row in labelled]
    one_of_each = labelled[sample_uses([uses[row] for row in labelled.tolist()], 1, settings.seed, names)]
    labelled = _sample_among(uses, labelled, settings.max_instances, settings.seed)
    others = _sample_among(uses, others, settings.max_instances - len(labelled), settings.seed)
    return np.unique([*one_of_each, *labelled, *others])


def _subsenses(
    sample: Sample, senses: np.ndarray, names: list[str], given: np.ndarray, settings: Senses
) -> tuple[np.ndarray, list[str]]:
    """Each use's subsense within its sense, and all their names. A sense with none given is divided as usual."""
    subsenses = find_subsenses(sample, senses, settings)
    all_names: list[str] = []
    for number, sense in enumerate(names):
        rows = np.flatnonzero(senses == number)
        if own := _distinct(given[rows]):
            seeds = _numbers(given[rows], own)
            subsenses[rows] = spread_labels(sample.cosines[np.ix_(rows, rows)], seeds).nearest
        else:
            own = [f"{sense}.{part + 1}" for part in range(subsenses[rows].max() + 1)]
        all_names += [f"{sense}.{name}" if name in all_names else name for name in own]
    return subsenses, all_names


def _follow_names(
    uses: Sequence[Instance], readings: Sequence[Readings], given: GivenNames, settings: Senses, head: Head | None
) -> WordSenses:
    """Finds one word's senses from the given names, of which there is at least one."""
    names = _distinct(given.senses)
    numbers = _numbers(given.senses, names)
    sample = Sample.of(uses, readings, _sample_with_every_name(uses, given, settings), settings, head)
    spread = spread_labels(sample.cosines, numbers[sample.rows])
    # A use that fits no sense must not draw a centroid towards itself.
    sample = Sample.of(uses, readings, sample.rows[spread.fits], settings, head)
    senses = spread.nearest[spread.fits]
    subsenses, subsense_names = _subsenses(sample, senses, names, given.subsenses[sample.rows], settings)
    prototypes, placement = settle(readings, sample, senses, subsenses, settings)

    parents = prototypes.parents
    outside = np.setdiff1d(np.flatnonzero(numbers != UNKNOWN), sample.rows)
    placement.senses[outside] = numbers[outside]
    placement.subsenses[outside] = nearest_subsenses(placement.to_subsenses[outside], parents, numbers[outside])
    named = {(placement.senses[row], given.subsenses[row]): placement.subsenses[row] for row in sample.rows}
    for row in outside[given.subsenses[outside] != ""]:
        placement.subsenses[row] = named[numbers[row], given.subsenses[row]]
    return WordSenses(prototypes, placement, Names(names, subsense_names))


def _split(
    uses: Sequence[Instance],
    readings: Sequence[Readings],
    given: GivenNames,
    sense: str,
    settings: Senses,
    head: Head | None,
) -> GivenNames:
    """The uses that have the name `sense`, or follow those that do, get the names of two or more parts of it."""
    found = _follow_names(uses, readings, given, settings, head)
    names = found.names
    members = np.flatnonzero(found.placement.senses == names.senses.index(sense))
    rows = _sample_among(uses, members, settings.max_instances, settings.seed)
    sample = Sample.of(uses, readings, rows, settings, head)
    parts = find_senses(sample, settings)
    if parts.max() == 0:
        parts = find_senses(sample, settings, 2)
    if parts.max() == 0:
        raise ParasetError(f"the sense {sense!r} can't be split: it has no two uses that differ")
    unused = (f"{sense}-{number}" for number in count(1) if f"{sense}-{number}" not in names.senses)
    part_names = np.array([next(unused) for _ in range(parts.max() + 1)], object)
    split = GivenNames(given.senses.copy(), given.subsenses.copy())
    split.senses[members] = split.subsenses[members] = ""
    split.senses[sample.rows] = part_names[parts]
    return split


def check_split(split: Collection[str], labels: Collection[str]) -> None:
    if unknown := [sense for sense in split if sense in ("", NO_SENSE) or sense not in labels]:
        raise ParasetError(f"no use has the sense {unknown[0]!r}, so it can't be split")


def learn_word(
    uses: Sequence[Instance],
    readings: Sequence[Readings],
    labels: Sequence[tuple[str, str]],
    settings: Senses,
    head: Head | None = None,
    split: Collection[str] = (),
    clusterer: Clusterer | None = None,
) -> WordSenses:
    """`labels` has each use's sense and subsense, which may be empty. If no sense is named, they are induced.

    A use whose sense is `none` shapes nothing, unless the word has no other uses: an entry needs a sense.
    """
    rows = [row for row, (sense, _) in enumerate(labels) if sense != NO_SENSE] or list(range(len(uses)))
    own_uses = [uses[row] for row in rows]
    own_readings = [one.take(rows) for one in readings]
    named = np.array([("", "") if labels[row][0] in ("", NO_SENSE) else labels[row] for row in rows], object)
    given = GivenNames(named[:, 0], named[:, 1])
    for sense in [name for name in _distinct(given.senses) if name in split]:
        given = _split(own_uses, own_readings, given, sense, settings, head)
    if _distinct(given.senses):
        found = _follow_names(own_uses, own_readings, given, settings, head)
    else:
        found = induce_word(own_uses, own_readings, settings, head, clusterer=clusterer)

    if len(rows) < len(uses):
        # The `none` rows are still told their nearest sense.
        placement = place(readings, found.prototypes, settings, head)
        for column in fields(placement):
            getattr(placement, column.name)[rows] = getattr(found.placement, column.name)
        found.placement = placement
    # The parts of a sense that was split have names that no person gave.
    found.given = {row: sense for row, (sense, _) in enumerate(labels) if sense and sense not in split}
    found.members = {row for row, name in zip(rows, given.senses, strict=True) if name}
    return found
