"""An inventory from a person's labels, which are kept exactly; the other uses follow them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from paraset.describe.entries import Describer, Names
from paraset.describe.glosses import Glossary
from paraset.encoding.readings import Readings
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.senses.head import Head
from paraset.senses.induction import Sample, WordSenses, find_senses, find_subsenses, settle, words_of
from paraset.senses.inventory import NO_SENSE, Inventory
from paraset.senses.known_uses import fingerprint
from paraset.senses.labelling import Assignment, finish_entry, induce_entry
from paraset.senses.placement import nearest_subsenses
from paraset.senses.sample import sample_rows
from paraset.senses.spreading import UNKNOWN, spread_labels
from paraset.settings import Senses


@dataclass
class GivenNames:
    """What a person called each use of one word; an empty name is none."""

    senses: np.ndarray
    subsenses: np.ndarray

    def take(self, rows: Sequence[int] | np.ndarray) -> "GivenNames":
        return GivenNames(self.senses[rows], self.subsenses[rows])


def _distinct(names: np.ndarray) -> list[str]:
    return [name for name in dict.fromkeys(names.tolist()) if name]


def _numbers(names: np.ndarray, known: list[str]) -> np.ndarray:
    numbers = {name: number for number, name in enumerate(known)}
    return np.array([numbers.get(name, UNKNOWN) for name in names.tolist()], int)


def _sample_with_every_name(given: GivenNames, limit: int) -> np.ndarray:
    """Samples rows, with the labelled uses first, since they say the most."""
    labelled = np.flatnonzero(given.senses != "")
    others = np.flatnonzero(given.senses == "")
    firsts = {(given.senses[row], given.subsenses[row]): row for row in labelled[::-1]}
    labelled = labelled[sample_rows(len(labelled), limit)]
    others = others[sample_rows(len(others), limit - len(labelled))]
    return np.unique([*firsts.values(), *labelled, *others])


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


def learn_word(
    uses: Sequence[Instance], readings: Sequence[Readings], given: GivenNames, settings: Senses, head: Head | None
) -> tuple[WordSenses, Names]:
    """Finds one word's senses from the given names, of which there is at least one."""
    names = _distinct(given.senses)
    numbers = _numbers(given.senses, names)
    sample = Sample.of(uses, readings, _sample_with_every_name(given, settings.max_instances), settings, head)
    spread = spread_labels(sample.cosines, numbers[sample.rows])
    # A use that fits no sense must not draw a centroid towards itself.
    sample = Sample.of(uses, readings, sample.rows[spread.fits], settings, head)
    senses = spread.nearest[spread.fits]
    subsenses, subsense_names = _subsenses(sample, senses, names, given.subsenses[sample.rows], settings)
    found = settle(readings, sample, senses, subsenses, settings)

    placement = found.placement
    parents = found.prototypes.parents
    outside = np.setdiff1d(np.flatnonzero(numbers != UNKNOWN), sample.rows)
    placement.senses[outside] = numbers[outside]
    placement.subsenses[outside] = nearest_subsenses(placement.to_subsenses[outside], parents, numbers[outside])
    named = {(placement.senses[row], given.subsenses[row]): placement.subsenses[row] for row in sample.rows}
    for row in outside[given.subsenses[outside] != ""]:
        placement.subsenses[row] = named[numbers[row], given.subsenses[row]]
    return found, Names(names, subsense_names)


def _split(
    uses: Sequence[Instance], readings: Sequence[Readings], given: GivenNames, sense: str, blank: Inventory
) -> GivenNames:
    """The uses that have the name `sense`, or follow those that do, get the names of two or more parts of it."""
    settings = blank.settings
    head = blank.head
    found, names = learn_word(uses, readings, given, settings, head)
    members = np.flatnonzero(found.placement.senses == names.senses.index(sense))
    sample = Sample.of(uses, readings, members[sample_rows(len(members), settings.max_instances)], settings, head)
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


def learn_inventory(
    instances: Sequence[Instance],
    labels: Sequence[str],
    readings: Sequence[Readings],
    blank: Inventory,
    language: Language,
    *,
    subsense_labels: Sequence[str] | None = None,
    split: Collection[str] = (),
    glossary: Glossary | None = None,
) -> tuple[Inventory, list[Assignment]]:
    """Fills `blank` from `labels`: each use's sense, `none` or an empty string. A word with none named is induced."""
    if unknown := [sense for sense in split if sense in ("", NO_SENSE) or sense not in labels]:
        raise ParasetError(f"no use has the sense {unknown[0]!r}, so it can't be split")
    senses = np.array(["" if label == NO_SENSE else label for label in labels], object)
    everything = GivenNames(senses, np.where(senses == "", "", np.array(subsense_labels or [""] * len(labels), object)))
    entries = {}
    by_row: dict[int, Assignment] = {}
    for rows, uses, own in words_of(instances, readings):
        given = everything.take(rows)
        describer = Describer(uses, own[0].pos, language, glossary)
        if not _distinct(given.senses):
            entry, assignments = induce_entry(uses, own, blank, describer)
        else:
            for sense in [name for name in _distinct(given.senses) if name in split]:
                given = _split(uses, own, given, sense, blank)
            found, names = learn_word(uses, own, given, blank.settings, blank.head)
            entry = describer.entry(found, names)
            assignments = finish_entry(uses, own, found, entry, blank)
        for assignment, row, name in zip(assignments, rows, given.senses, strict=True):
            # The parts of a sense that was split have names that no person gave.
            assignment.fits |= bool(name)
            if labels[row] and labels[row] in (name, NO_SENSE):
                assignment.mark_as_given(fits=labels[row] != NO_SENSE)
                entry.given[fingerprint(assignment.use)] = assignment.subsense.id if assignment.fits else NO_SENSE
        entries[uses[0].lexelt] = entry
        by_row.update(zip(rows, assignments, strict=True))
    return replace(blank, entries=entries), [by_row[row] for row in range(len(instances))]
