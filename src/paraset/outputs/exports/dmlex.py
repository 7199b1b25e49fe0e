"""Dictionary entries in OASIS DMLex 1.0, as XML.

DMLex has no field for a frequency or for who made a sense, so these are labels such as `paraset:uses=25`.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import Any

from lxml import etree

from paraset.dictionaries.markup import split_at_mark
from paraset.dictionaries.own_marks import LABEL, PARASET
from paraset.formats.files import PathLike
from paraset.formats.xml import Element
from paraset.outputs.exports.printed import (
    SUBSTITUTES_LISTED,
    Part,
    Phrase,
    PrintedEntry,
    PrintedSense,
    language_of,
    pos_label,
    printed_entries,
)
from paraset.outputs.exports.xml_writing import DocumentIds, add, add_quotation, write_xml, xml_text
from paraset.outputs.labelled import LabelledUses

DMLEX = "http://docs.oasis-open.org/lexidma/ns/dmlex-1.0"
MODEL_MADE = "modelMade"
# The role and the type of each member. A sub-entry may stand in an entry or in a sense.
RELATIONS = {
    "subsensing": [("super", "sense"), ("sub", "sense")],
    "subentrying": [("container", "entry"), ("container", "sense"), ("subentry", "entry")],
}
LABEL_TYPES = {
    "id": "The user's id, where it is not unique in this resource",
    "homograph": "The user's homograph mark, where it is no number or does not tell entries apart",
    "indicator": "The user's indicator, where another sense of the entry has it too",
    "number": "The user's number of the sense",
    "pos": "The part of speech of a sense, where it is not its entry's",
    "sense_source": "Who made this a sense: the dictionary, a person or a model",
    "definition_source": "Whose the definition is",
    "status": "Model-made: attested in the corpus, unattested there, or missing from the dictionary",
    "uses": "Model-made: the sense's uses in the corpus",
    "share": "Model-made: its share of the word's uses",
    "per_million": "Model-made: its uses per million words",
    "frequency": "Whether the figures are counted or estimated from a sample",
    "substitutes": "Model-made: words that could replace the headword. They need not be synonyms",
}


def _facts(one: PrintedSense) -> Iterator[tuple[str, Any]]:
    yield "number", one.sense.number
    yield "sense_source", one.source
    yield "definition_source", one.definition_source
    yield "status", one.sense.status
    yield "uses", one.figures.get("size")
    yield "share", one.figures.get("share")
    yield "per_million", one.figures.get("per_million")
    yield "frequency", one.frequency_basis if one.figures else ""
    yield "substitutes", ", ".join(one.substitutes[:SUBSTITUTES_LISTED])


def _add_examples(sense: Element, one: PrintedSense) -> None:
    """No two examples of a sense may have one text."""
    examples: dict[str, tuple[tuple[str, str, str], dict[str, str]]] = {}
    for parts in map(split_at_mark, one.sense.dictionary_examples):
        examples.setdefault("".join(parts), (parts, {}))
    for example in one.examples:
        source = {"sourceIdentity": PARASET, "sourceElaboration": example.source}
        examples.setdefault(example.text, ((example.left, example.target, example.right), source))
    for parts, source in examples.values():
        add_quotation(add(sense, "example", **source), "text", parts, "headwordMarker")


class _Writer:
    """DMLex is flat: subsenses and sub-entries stand beside the others, and relations nest them."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._ids = DocumentIds(r"[^\x00-\x20/][^\x00-\x1f/]*")
        self._headings: set[tuple[str, str, str]] = set()
        self._labels: dict[str, str] = {}
        self._relations: list[tuple[str, str, str, bool]] = []

    def _write_label(self, parent: Element, name: str, value: Any) -> None:
        tag = xml_text(f"{LABEL}{name}={value}")
        self._labels[tag] = name
        add(parent, "label", tag=tag)

    def _add_label(self, parent: Element, name: str, value: Any) -> None:
        if value not in ("", None):
            self._write_label(parent, name, value)

    def _add_sense(self, entry: Element, one: PrintedSense, printed: PrintedEntry) -> Element:
        is_repeated = one.signpost in (indicator.text for indicator in entry.iter("{*}indicator"))
        sense = add(entry, "sense", id=self._ids.claim(one.sense.id))
        if one.signpost and not is_repeated:
            add(sense, "indicator", one.signpost)
        self._add_label(sense, "indicator", one.signpost if is_repeated else "")
        self._add_label(sense, "id", one.sense.id if one.sense.id != sense.get("id") else "")
        self._add_label(sense, "pos", pos_label(one.sense) if one.sense.pos not in ("", printed.pos) else "")
        for name, value in _facts(one):
            self._add_label(sense, name, value)
        if one.definition:
            add(sense, "definition/text", one.definition, definitionType=MODEL_MADE if one.is_model_defined else "")
        _add_examples(sense, one)
        return sense

    def _add_parts(self, entry: Element, container: Element, parts: Sequence[Part], printed: PrintedEntry) -> None:
        for part in parts:
            if isinstance(part, Phrase):
                subentry = self._open_entry(part.id, part.expression, "", "")
                is_one_word = " " not in part.expression
                self._relations.append(("subentrying", container.get("id"), subentry.get("id"), is_one_word))
                self._add_parts(subentry, subentry, part.parts, printed)
            else:
                sense = self._add_sense(entry, part, printed)
                if container is not entry:
                    self._relations.append(("subsensing", container.get("id"), sense.get("id"), False))
                self._add_parts(entry, sense, part.parts, printed)

    def _open_entry(self, id: str, word: str, pos: str, homograph: str) -> Element:
        # No two entries may agree in headword, POS and number.
        numbers = chain([homograph if re.fullmatch("[1-9][0-9]*", homograph) else ""], map(str, count(2)))
        number = next(number for number in numbers if (word, pos, number) not in self._headings)
        self._headings.add((word, pos, number))
        entry = add(self._root, "entry/headword", word, id=self._ids.claim(id), homographNumber=number)
        if pos:
            add(entry, "partOfSpeech", tag=pos)
        self._add_label(entry, "id", id if id != entry.get("id") else "")
        if number != homograph:
            self._write_label(entry, "homograph", homograph)
        return entry

    def add_entry(self, printed: PrintedEntry) -> None:
        entry = self._open_entry(printed.id, printed.word, pos_label(printed), printed.homograph)
        self._add_parts(entry, entry, printed.parts, printed)

    def add_declarations(self) -> None:
        root = self._root
        add(root, "definitionTypeTag/description", "Written or chosen by a model", tag=MODEL_MADE)
        for tag, name in self._labels.items():
            add(root, "labelTag", tag=tag, typeTag=LABEL + name)
        for name, description in LABEL_TYPES.items():
            add(root, "labelTypeTag/description", description, tag=LABEL + name)
        add(root, "sourceIdentityTag/description", "A line of the corpus, chosen by a model", tag=PARASET)
        for type, container, part, is_one_word in self._relations:
            relation = add(root, "relation", type=type)
            if is_one_word:
                # Otherwise it would be read as a derived word.
                add(relation, "description", "phrase")
            add(relation, "member", ref=container, role=RELATIONS[type][0][0])
            add(relation, "member", ref=part, role=RELATIONS[type][-1][0])
        for type, members in RELATIONS.items():
            declaration = add(root, "relationType", type=type, scopeRestriction="sameResource")
            for role, kind in members:
                add(declaration, "memberType", role=role, type=kind, hint="embed" if role[:3] == "sub" else "navigate")


def write_dmlex(path: PathLike, result: LabelledUses) -> None:
    attributes = {"title": "Draft dictionary entries", "langCode": language_of(result)}
    root = etree.Element(f"{{{DMLEX}}}lexicographicResource", attributes, nsmap={None: DMLEX})
    writer = _Writer(root)
    for entry in printed_entries(result):
        writer.add_entry(entry)
    writer.add_declarations()
    write_xml(path, root)
