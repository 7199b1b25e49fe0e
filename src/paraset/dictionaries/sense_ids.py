"""Ids for senses that have none, and for those whose own would not tell them apart within a headword."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from paraset.senses.entry import NO_SENSE, Entry, Sense

# Such an id is qualified along with its neighbours, so that `3` does not follow `n.1` and `n.2`.
NUMBER = re.compile(r"[\d.]*[a-z]?")
QUALIFIERS: tuple[Callable[[Entry], str], ...] = (
    lambda entry: entry.pos or entry.written_pos,
    lambda entry: entry.homograph and f"h{entry.homograph}",
    lambda entry: (entry.homograph and f"h{entry.homograph}") + entry.pos,
    lambda entry: entry.word,
)


def all_senses(entry: Entry) -> Iterator[Sense]:
    for sense in entry.senses:
        yield from sense.with_descendants()


def _rename(sense: Sense, id: str) -> None:
    sense.number = sense.number or sense.id
    sense.id = id


def _fill_ids(senses: Sequence[Sense], parent: Sense | None, taken: set[str]) -> None:
    places: Counter[str] = Counter()
    for sense in senses:
        places[sense.expression] += 1
        if not sense.id:
            number = sense.number.strip(".)( ") or str(places[sense.expression])
            if sense.expression and not (parent and parent.expression == sense.expression):
                number = f"{sense.expression} {number}"
            elif parent and not (sense.number and number.startswith(parent.id) and number != parent.id):
                number = f"{parent.id}.{number}"
            sense.id = _unused(number, taken)
        _fill_ids(sense.subsenses, sense, taken)


def _unused(id: str, taken: set[str]) -> str:
    free = id if id not in taken else next(new for number in count(2) if (new := f"{id}~{number}") not in taken)
    taken.add(free)
    return free


def _name_within(entry: Entry) -> None:
    """An id that comes again in an entry, as `a` does under each sense, is only a number."""
    ids = Counter(sense.id for sense in all_senses(entry))
    for sense in all_senses(entry):
        if ids[sense.id] > 1 or sense.id == NO_SENSE:
            _rename(sense, "")
    _fill_ids(entry.senses, None, {NO_SENSE, *(sense.id for sense in all_senses(entry))})


def _qualifiers(entries: Sequence[Entry]) -> list[str]:
    for qualifier in QUALIFIERS:
        names = list(map(qualifier, entries))
        if all(names) and len(set(names)) == len(names):
            return names
    return [f"e{place}" for place in range(1, len(entries) + 1)]


def name_senses(entries: Sequence[Entry]) -> None:
    """Give the senses of one headword's entries ids that all differ. A dictionary's own id stays if it can."""
    has_own_id = {id(sense) for entry in entries for sense in all_senses(entry) if sense.id}
    for entry in entries:
        _name_within(entry)
    if len(entries) == 1:
        return
    ids = Counter(sense.id for entry in entries for sense in all_senses(entry))
    clashing = [entry for entry in entries if any(ids[sense.id] > 1 for sense in all_senses(entry))]
    taken = set(ids)
    for entry, qualifier in zip(clashing, _qualifiers(clashing), strict=True):
        for sense in all_senses(entry):
            if id(sense) in has_own_id:
                if ids[sense.id] == 1 and not NUMBER.fullmatch(sense.id):
                    continue
                sense.number = sense.number or sense.id
            sense.id = _unused(f"{qualifier}.{sense.id}", taken)
