"""Formats whose entries stand side by side, and are joined by links: DMLex and LIFT."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Literal, NamedTuple

from paraset.corpus.notes import Notes
from paraset.dictionaries.dictionary_file import DictionaryFile, Placed
from paraset.dictionaries.headwords import is_phrase
from paraset.dictionaries.sense_ids import all_senses
from paraset.senses.entry import Entry, Sense


class Link(NamedTuple):
    """Each target is a subsense, sub-entry or synonym of each source. A `phrase` is a sub-entry of any length."""

    kind: Literal["subsense", "subentry", "phrase", "synonym"]
    sources: Sequence[str]
    targets: Sequence[str]


class Linkable(NamedTuple):
    placed: Placed
    parts: dict[str, Sense | None]
    """By every name that a link may use. None stands for the entry itself."""


class Unread(NamedTuple):
    """An entry of which only the headword is known yet."""

    spellings: Sequence[str]
    read: Callable[[], Linkable]


class Part(NamedTuple):
    entry: Entry
    sense: Sense | None


Scan = Callable[[DictionaryFile], Iterator[Unread | Link]]


def as_phrase(senses: Sequence[Sense], expression: str, id: str) -> list[Sense]:
    """Mark the senses of a sub-entry as those of its phrase."""
    for sense in senses:
        if not sense.expression:
            sense.expression, sense.expression_id = expression, id
    return list(senses)


def _parts(entries: Iterable[Linkable]) -> dict[str, Part]:
    return {name: Part(one.placed.entry, sense) for one in entries for name, sense in one.parts.items() if name}


def _pairs(links: Iterable[Link], parts: dict[str, Part], *kinds: str) -> Iterator[tuple[str, Part, Part]]:
    for link in links:
        if link.kind in kinds:
            for source in filter(parts.__contains__, link.sources):
                yield from ((link.kind, parts[source], parts[target]) for target in link.targets if target in parts)


def _nest(entry: Entry, parent: Sense, child: Sense) -> None:
    """Senses keep the order in which the entry lists them. A link that would make a circle is passed over."""
    is_free = any(sense is child for sense in entry.senses)
    if is_free and not any(sense is parent for sense in child.with_descendants()):
        entry.senses = [sense for sense in entry.senses if sense is not child]
        parent.subsenses.append(child)


def _join(links: Sequence[Link], parts: dict[str, Part]) -> set[int]:
    """Follow the links, and give the `id`s of the entries that became part of another."""
    for _, source, target in _pairs(links, parts, "synonym"):
        if source.entry.word != target.entry.word:
            for sense in [source.sense] if source.sense else all_senses(source.entry):
                sense.substitutes.append(target.entry.word)
    embedded: dict[tuple[int, int], tuple[Part, Entry]] = {}
    for kind, source, target in _pairs(links, parts, "subsense", "subentry", "phrase"):
        if source.entry is target.entry:
            if source.sense and target.sense:
                _nest(source.entry, source.sense, target.sense)
        elif kind == "phrase" or is_phrase(target.entry.word):
            embedded.setdefault((id(source.entry), id(target.entry)), (source, target.entry))
    # The longest phrase first, since it may be a sub-entry of a shorter one.
    for source, phrase in sorted(embedded.values(), key=lambda pair: -len(pair[0].entry.word.split())):
        senses = as_phrase(deepcopy(phrase.senses), phrase.word, phrase.id)
        (source.sense.subsenses if source.sense else source.entry.senses).extend(senses)
    return {phrase for _, phrase in embedded}


def read_linked(file: DictionaryFile, scan: Scan) -> Iterator[Placed]:
    """The wanted entries. The file is scanned again only if they have links to others."""
    kept: list[Linkable] = []
    links: list[Link] = []
    for item in scan(file):
        if isinstance(item, Link):
            links.append(item)
        elif file.wanted.has_any(item.spellings):
            kept.append(item.read())
    parts = _parts(kept)
    absent = {target for link in links if not parts.keys().isdisjoint(link.sources) for target in link.targets}
    absent -= parts.keys()
    if absent and not file.wanted.is_all:
        others = (item.read() for item in scan(replace(file, notes=Notes())) if isinstance(item, Unread))
        parts = _parts(one for one in others if not absent.isdisjoint(one.parts)) | parts
    embedded = _join(links, parts)
    return (one.placed for one in kept if not (file.wanted.is_all and id(one.placed.entry) in embedded))
