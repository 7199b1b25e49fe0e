"""`learn`: one word's senses from a person's labels, which are kept as written; the other uses follow them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from paraset.errors import ParasetError
from paraset.senses.clusterer import Clusters
from paraset.senses.continuation import MeaningsOf, continued, fresh_ids, ids_of, update_statuses
from paraset.senses.corrections import Label
from paraset.senses.duplicates import one_of_each
from paraset.senses.entry import NO_SENSE, Entry
from paraset.senses.induction import induce_word, number_subsenses, senses_with_subsenses, shaping_rows
from paraset.senses.partition import cut_into, find_senses
from paraset.senses.placement import WordSenses, place
from paraset.senses.spreading import UNKNOWN, spread_labels
from paraset.senses.subsenses import find_subsenses
from paraset.senses.tagging import named_places
from paraset.senses.word_uses import Rows, WordUses
from paraset.settings import Senses


@dataclass
class GivenNames:
    """What a person called each use of one word; an empty name is unknown."""

    senses: np.ndarray
    subsenses: np.ndarray
    taken: set[str]
    """The ids that mean something already, or once did."""

    def take(self, rows: Rows) -> "GivenNames":
        return GivenNames(self.senses[rows], self.subsenses[rows], self.taken)


def _distinct(names: np.ndarray) -> list[str]:
    return [name for name in dict.fromkeys(names.tolist()) if name]


def _numbers(names: np.ndarray, known: list[str]) -> np.ndarray:
    numbers = {name: number for number, name in enumerate(known)}
    return np.array([numbers.get(name, UNKNOWN) for name in names.tolist()], int)


def _shaping_among(word: WordUses, rows: np.ndarray, settings: Senses, fewest: int = 1) -> np.ndarray:
    return rows[shaping_rows(word.take(rows), settings, fewest)] if len(rows) else rows


def _sample_with_every_name(word: WordUses, given: GivenNames, settings: Senses) -> np.ndarray:
    """The labelled uses come first, since they say the most."""
    labelled = np.flatnonzero(given.senses != "")
    names = np.unique([f"{given.senses[row]}\n{given.subsenses[row]}" for row in labelled], return_inverse=True)[1]
    one_a_name = labelled[one_of_each([word.uses[row] for row in labelled], names, settings.seed)]
    others = _shaping_among(word, np.flatnonzero(given.senses == ""), settings)
    rows = list(dict.fromkeys([*one_a_name, *_shaping_among(word, labelled, settings), *others]))
    return np.array(rows[: max(settings.max_instances, len(one_a_name))])


def _entry(sample: WordUses, senses: np.ndarray, names: list[str], given: GivenNames, settings: Senses) -> Entry:
    """`given` has the sample's names. A sense with no subsense given is divided as usual."""
    all_have_names = len(set(senses[given.subsenses != ""])) == len(names)
    subsenses = np.zeros_like(senses) if all_have_names else find_subsenses(sample, senses, settings)
    own_names = []
    for number in range(len(names)):
        rows = np.flatnonzero(senses == number)
        own_names.append(_distinct(given.subsenses[rows]))
        if own_names[-1]:
            subsenses[rows] = spread_labels(sample.take(rows), _numbers(given.subsenses[rows], own_names[-1])).nearest
    entry = Entry(sample.uses[0].word, sample.uses[0].pos, senses_with_subsenses(sample, senses, subsenses))
    for sense, name, own in zip(entry.senses, names, own_names, strict=True):
        sense.id = name
        for subsense, id in zip(sense.subsenses, own or fresh_ids(f"{name}.", given.taken), strict=False):
            subsense.id = id
    return entry


def _follow_names(word: WordUses, given: GivenNames, settings: Senses) -> Entry:
    """Finds one word's senses from the given names, of which there is at least one."""
    names = _distinct(given.senses)
    rows = _sample_with_every_name(word, given, settings)
    spread = spread_labels(word.take(rows), _numbers(given.senses[rows], names))
    # A use that fits no sense must not draw one towards itself.
    rows = rows[spread.fits]
    return _entry(word.take(rows), spread.nearest[spread.fits], names, given.take(rows), settings)


def _placed(word: WordUses, entry: Entry, given: GivenNames) -> WordSenses:
    """The named uses stay where they were put."""
    numbers = {sense.id: number for number, sense in enumerate(entry.senses)}
    senses = {row: numbers[name] for row, name in enumerate(given.senses.tolist()) if name}
    subsenses = named_places(entry, {row: name for row, name in enumerate(given.subsenses.tolist()) if name})
    placement = place(word, entry, senses, subsenses)
    placement.fits[list(senses)] = True
    return WordSenses(entry, placement)


def _split(word: WordUses, given: GivenNames, sense: str, settings: Senses) -> GivenNames:
    """The uses that have the name `sense`, or follow those that do, get the names of two or more parts of it."""
    found = _placed(word, _follow_names(word, given, settings), given)
    names = [one.id for one in found.entry.senses]
    members = np.flatnonzero(found.placement.senses == names.index(sense))
    rows = _shaping_among(word, members, settings, fewest=2)
    parts = find_senses(word.take(rows), settings)
    if parts.max() == 0:
        parts = cut_into(word.take(rows), 2)
    if parts.max() == 0:
        raise ParasetError(f"the sense {sense!r} can't be split: it has no two uses that differ")
    part_names = np.array(list(islice(fresh_ids(f"{sense}-", given.taken), parts.max() + 1)), object)
    split = GivenNames(given.senses.copy(), given.subsenses.copy(), {*given.taken, *part_names})
    split.senses[members] = split.subsenses[members] = ""
    split.senses[rows] = part_names[parts]
    return split


def check_split(split: Collection[str], labels: Collection[str]) -> None:
    if unknown := [sense for sense in split if sense in ("", NO_SENSE) or sense not in labels]:
        raise ParasetError(f"no use has the sense {unknown[0]!r}, so it can't be split")


def _given_names(labels: Sequence[Label], earlier: Entry) -> GivenNames:
    """A subsense's name is one sense's alone. A use of a sense that has one subsense is in that one."""
    owners = {label.subsense: label.sense for label in reversed(labels)}
    named_below = {label.sense for label in labels if label.subsense}
    only = {one.id: one.subsenses[0].id for one in earlier.senses if len(one.subsenses) == 1}
    only = {sense: subsense for sense, subsense in only.items() if sense not in named_below and subsense not in owners}

    def names(sense: str, subsense: str) -> tuple[str, str]:
        if sense in ("", NO_SENSE):
            return "", ""
        if not subsense:
            return sense, only.get(sense, "")
        return sense, subsense if owners[subsense] == sense else f"{sense}.{subsense}"

    named = np.array([names(label.sense, label.subsense) for label in labels], object)
    return GivenNames(named[:, 0], named[:, 1], {*ids_of(earlier), *named.ravel()})


def _induced(
    word: WordUses, rows: list[int], taken: set[str], settings: Senses, clusters: Clusters | None
) -> WordSenses:
    induced = induce_word(word.take(rows), settings, clusters=clusters)
    for sense, id in zip(induced.entry.senses, fresh_ids(f"{word.lexelt}.", taken), strict=False):
        sense.id = id
        number_subsenses(sense)
    places = dict(zip(rows, induced.placement.subsenses.tolist(), strict=True))
    return WordSenses(induced.entry, place(word, induced.entry, subsenses=places))


def _within(word: WordUses, found: WordSenses, entry: Entry) -> WordSenses:
    """The same places in an entry that has the found senses in another order, and others without uses."""
    ids = [subsense.id for subsense in found.entry.subsenses]
    labels = {row: ids[number] for row, number in enumerate(found.placement.subsenses)}
    placement = place(word, entry, subsenses=named_places(entry, labels))
    return WordSenses(entry, replace(placement, confidences=found.placement.confidences, fits=found.placement.fits))


def _without(earlier: Entry, split: Collection[str]) -> Entry:
    """The parts of a sense that is split take its place, unless it is a dictionary's."""
    senses = [replace(one, ordinal=one.ordinal or place) for place, one in enumerate(earlier.senses, 1)]
    kept = [one for one in senses if one.is_of_dictionary or one.id not in split]
    return replace(earlier, senses=kept, retired_ids=sorted(ids_of(earlier)))


def learn_word(
    word: WordUses,
    labels: Sequence[Label],
    settings: Senses,
    split: Collection[str] = (),
    clusters: Clusters | None = None,
    *,
    earlier: Entry | None = None,
    meanings_of: MeaningsOf | None = None,
) -> WordSenses:
    """Gives the entry that was `earlier` the senses of the labels. If no sense is named, they are induced.

    A use whose sense is `none` shapes nothing, unless the word has no other uses or senses: an entry needs a sense.
    """
    earlier = _without(earlier or Entry("", "", []), split)
    given = _given_names(labels, earlier)
    rows = [row for row, label in enumerate(labels) if label.sense != NO_SENSE]
    for sense in [name for name in _distinct(given.senses) if name in split]:
        parts = _split(word.take(rows), given.take(rows), sense, settings)
        given.senses[rows], given.subsenses[rows], given.taken = parts.senses, parts.subsenses, parts.taken
    if rows or not earlier.senses:
        if _distinct(given.senses):
            learned = _placed(word, _follow_names(word.take(rows), given.take(rows), settings), given)
        else:
            learned = _induced(word, rows or list(range(len(word))), given.taken, settings, clusters)
        found = _within(word, learned, continued(word, earlier, learned.entry, meanings_of))
    else:
        entry = continued(word, earlier, Entry(word.uses[0].word, word.uses[0].pos, []), meanings_of)
        found = WordSenses(entry, place(word, entry))
    # The parts of a sense that was split have names that no person gave.
    found.given = {row: label.sense for row, label in enumerate(labels) if label.sense and label.sense not in split}
    found.guesses = {row for row in found.given if labels[row].is_guess}
    if any(sense.status for sense in earlier.senses):
        fitting = [row for row in rows if found.placement.fits[row]]
        subsenses = found.entry.subsenses
        update_statuses(found.entry, {subsenses[number].id for number in found.placement.subsenses[fitting]})
    return found
