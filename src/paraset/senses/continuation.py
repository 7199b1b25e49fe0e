"""Carrying an entry from one round of corrections to the next, so that no id, number or definition changes."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import count

import numpy as np

from paraset.senses.checking import dictionary_vector
from paraset.senses.entry import Entry, Sense
from paraset.senses.evidence import Meaning
from paraset.senses.from_uses import rounded, threshold_for
from paraset.senses.word_uses import WordUses

MeaningsOf = Callable[[Entry], Sequence[Meaning]]
NUMBERED = re.compile(r"(.+)\.(\d{1,9})")
# No cosine is higher, so nothing fits a sense of which nothing is known.
UNREACHABLE = 1.0


def ids_of(entry: Entry) -> set[str]:
    """Those that it has or ever had."""
    return {*entry.retired_ids, *(one.id for sense in entry.senses for one in sense.with_descendants())}


def fresh_ids(stem: str, taken: Collection[str]) -> Iterator[str]:
    return (id for id in (f"{stem}{number}" for number in count(1)) if id not in taken)


def _own_number(sense: Sense, parent_id: str) -> int:
    """2 for `bank.2` under `bank`; 0 for a name."""
    numbered = NUMBERED.fullmatch(sense.id)
    return int(numbered[2]) if numbered and numbered[1] == parent_id else 0


def _append(siblings: list[Sense], new: Sequence[Sense], parent_id: str) -> None:
    """Senses that Paraset numbered keep their numbers, and named ones follow."""
    for sense in sorted(new, key=lambda one: _own_number(one, parent_id) or np.inf):
        sense.ordinal = max(_own_number(sense, parent_id), 1 + max((one.ordinal for one in siblings), default=0))
        siblings.append(sense)


def _with_uses(earlier: Sense, learned: Sense) -> Sense:
    sense = replace(earlier, vector=learned.vector, support=learned.support, threshold=learned.threshold)
    if not earlier.is_of_dictionary:
        sense.pos, sense.expression = earlier.pos or learned.pos, earlier.expression or learned.expression
    return sense


def _continued_senses(earlier: Entry, learned: Entry, lexelt: str) -> list[Sense]:
    """A sense without uses has no vector yet."""
    senses = deepcopy(earlier.senses)
    for siblings in (senses, *(sense.subsenses for sense in senses)):
        for place, one in enumerate(siblings, 1):
            one.ordinal, one.vector, one.centroid, one.support = one.ordinal or place, [], [], 0
    earlier_subsenses = {one.id: one for sense in senses for one in sense.subsenses}
    parents = {one.id: sense.id for sense in learned.senses for one in sense.subsenses}
    for sense in senses:
        sense.subsenses = [one for one in sense.subsenses if parents.get(one.id, sense.id) == sense.id]
    known = {sense.id for sense in senses}
    added = [replace(sense, subsenses=[]) for sense in learned.senses if sense.id not in known]
    for sense in added:
        sense.named_by = "paraset" if _own_number(sense, lexelt) else "person"
    _append(senses, added, lexelt)

    places = {sense.id: place for place, sense in enumerate(senses)}
    for one in learned.senses:
        sense = senses[places[one.id]] = _with_uses(senses[places[one.id]], one)
        own = {}
        for subsense in one.subsenses:
            subsense.named_by = "paraset" if NUMBERED.fullmatch(subsense.id) else "person"
            own[subsense.id] = _with_uses(earlier_subsenses.get(subsense.id, subsense), subsense)
        sense.subsenses = [own.pop(subsense.id, subsense) for subsense in sense.subsenses]
        _append(sense.subsenses, list(own.values()), sense.id)
    return [sense for sense in senses if sense.subsenses]


def _fill_unused(word: WordUses, entry: Entry, meanings_of: MeaningsOf | None) -> None:
    """A sense without uses is known by its definition and examples, so that `tag` can still find it."""
    unused = [subsense for subsense in entry.subsenses if not subsense.vector]
    said = Entry(entry.word, entry.pos, [Sense("", subsenses=unused)])
    meanings = meanings_of(said) if meanings_of and unused else []
    by_id = {one.id: [own for own in meanings if own.subsense == number] for number, one in enumerate(unused)}
    for sense in entry.senses:
        for one, parts in [(sense, sense.subsenses), *((subsense, [subsense]) for subsense in sense.subsenses)]:
            if not one.vector:
                own = [meaning for part in parts for meaning in by_id[part.id]]
                one.vector = rounded(dictionary_vector(word, own))
                one.threshold = threshold_for(word.vectors[:0], word.calibration.same_sense) if own else UNREACHABLE


def continued(word: WordUses, earlier: Entry, learned: Entry, meanings_of: MeaningsOf | None = None) -> Entry:
    """The earlier entry, with the vectors of the learned senses, and with those senses that it lacked."""
    senses = _continued_senses(earlier, learned, word.lexelt)
    entry = Entry(learned.word, learned.pos, senses, rounds=earlier.rounds + 1)
    entry.retired_ids = sorted(ids_of(earlier) - ids_of(entry))
    _fill_unused(word, entry, meanings_of)
    return entry


def update_statuses(entry: Entry, used_subsenses: Collection[str]) -> None:
    """For the entry of a check: a person may have given a dictionary's sense its first use, or taken its last."""
    for sense in entry.senses:
        for one, parts in [(sense, sense.subsenses), *((subsense, [subsense]) for subsense in sense.subsenses)]:
            if one.is_of_dictionary or (not one.status and any(part.is_of_dictionary for part in parts)):
                one.status = "attested" if any(part.id in used_subsenses for part in parts) else "unattested"
            else:
                one.status = "missing"
    ids = {sense.id for sense in entry.senses}
    for sense in entry.senses:
        sense.confused_with = [id for id in sense.confused_with if id in ids]
        sense.nearest_sense = sense.nearest_sense if sense.nearest_sense in ids else ""
