"""`learn`: one word's senses from a person's labels, which are kept as written; the other uses follow them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from paraset.errors import ParasetError
from paraset.senses.clusterer import Clusters
from paraset.senses.duplicates import one_of_each
from paraset.senses.entry import NO_SENSE, Entry
from paraset.senses.induction import induce_word, number_subsenses, senses_with_subsenses, shaping_rows
from paraset.senses.partition import cut_into, find_senses
from paraset.senses.placement import WordSenses, parents_of, place
from paraset.senses.spreading import UNKNOWN, spread_labels
from paraset.senses.subsenses import find_subsenses
from paraset.senses.word_uses import WordUses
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


def _entry(sample: WordUses, senses: np.ndarray, names: list[str], given: np.ndarray, settings: Senses) -> Entry:
    """`given` has the names of the sample's subsenses. A sense with none given is divided as usual."""
    subsenses = find_subsenses(sample, senses, settings)
    own_names = []
    for number in range(len(names)):
        rows = np.flatnonzero(senses == number)
        own_names.append(_distinct(given[rows]))
        if own_names[-1]:
            subsenses[rows] = spread_labels(sample.take(rows), _numbers(given[rows], own_names[-1])).nearest
    entry = Entry(sample.uses[0].word, sample.uses[0].pos, senses_with_subsenses(sample, senses, subsenses))
    taken: set[str] = set()
    for sense, name, own in zip(entry.senses, names, own_names, strict=True):
        sense.id = name
        number_subsenses(sense)
        for subsense, own_name in zip(sense.subsenses, own or [one.id for one in sense.subsenses], strict=True):
            subsense.id = f"{name}.{own_name}" if own_name in taken else own_name
            taken.add(subsense.id)
    return entry


def _follow_names(word: WordUses, given: GivenNames, settings: Senses) -> Entry:
    """Finds one word's senses from the given names, of which there is at least one."""
    names = _distinct(given.senses)
    rows = _sample_with_every_name(word, given, settings)
    spread = spread_labels(word.take(rows), _numbers(given.senses[rows], names))
    # A use that fits no sense must not draw one towards itself.
    rows = rows[spread.fits]
    return _entry(word.take(rows), spread.nearest[spread.fits], names, given.subsenses[rows], settings)


def _placed(word: WordUses, entry: Entry, given: GivenNames) -> WordSenses:
    """The named uses stay where they were put."""
    numbers = {sense.id: number for number, sense in enumerate(entry.senses)}
    senses = {row: numbers[name] for row, name in enumerate(given.senses.tolist()) if name}
    below = {
        (parent, one.id): number
        for number, (parent, one) in enumerate(zip(parents_of(entry), entry.subsenses, strict=True))
    }
    subsenses = {}
    for row, sense in senses.items():
        if name := given.subsenses[row]:
            subsenses[row] = below.get((sense, name), below.get((sense, f"{given.senses[row]}.{name}"), 0))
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
    unused = (f"{sense}-{number}" for number in count(1) if f"{sense}-{number}" not in names)
    part_names = np.array([next(unused) for _ in range(parts.max() + 1)], object)
    split = GivenNames(given.senses.copy(), given.subsenses.copy())
    split.senses[members] = split.subsenses[members] = ""
    split.senses[rows] = part_names[parts]
    return split


def check_split(split: Collection[str], labels: Collection[str]) -> None:
    if unknown := [sense for sense in split if sense in ("", NO_SENSE) or sense not in labels]:
        raise ParasetError(f"no use has the sense {unknown[0]!r}, so it can't be split")


def learn_word(
    word: WordUses,
    labels: Sequence[tuple[str, str]],
    settings: Senses,
    split: Collection[str] = (),
    clusters: Clusters | None = None,
) -> WordSenses:
    """`labels` has each use's sense and subsense, which may be empty. If no sense is named, they are induced.

    A use whose sense is `none` shapes nothing, unless the word has no other uses: an entry needs a sense.
    """
    named = np.array([("", "") if sense in ("", NO_SENSE) else (sense, subsense) for sense, subsense in labels], object)
    rows = [row for row, (sense, _) in enumerate(labels) if sense != NO_SENSE] or list(range(len(word)))
    own = word.take(rows)
    given = GivenNames(named[rows, 0], named[rows, 1])
    for sense in [name for name in _distinct(given.senses) if name in split]:
        given = _split(own, given, sense, settings)
    if _distinct(given.senses):
        named[rows, 0], named[rows, 1] = given.senses, given.subsenses
        found = _placed(word, _follow_names(own, given, settings), GivenNames(named[:, 0], named[:, 1]))
    else:
        induced = induce_word(own, settings, clusters=clusters)
        places = dict(zip(rows, induced.placement.subsenses.tolist(), strict=True))
        found = WordSenses(induced.entry, place(word, induced.entry, subsenses=places))
    # The parts of a sense that was split have names that no person gave.
    found.given = {row: sense for row, (sense, _) in enumerate(labels) if sense and sense not in split}
    return found
