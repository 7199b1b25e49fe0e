"""Dictionary entries in TEI Lex-0, version 0.9.5. Whatever a model made has `resp="#paraset"`."""

from collections.abc import Sequence

from lxml import etree

from paraset.describe.collocates_of_use import PHRASE
from paraset.describe.examples import Example
from paraset.dictionaries.markup import XML_ID, XML_LANG, split_at_mark
from paraset.dictionaries.own_marks import MODEL_MADE, PARASET
from paraset.formats.files import PathLike
from paraset.formats.xml import Element
from paraset.instances import UNIVERSAL_POS
from paraset.outputs.exports.printed import (
    MODEL,
    SUBSTITUTES_LISTED,
    Part,
    Phrase,
    PrintedEntry,
    PrintedSense,
    language_of,
    pos_label,
    printed_entries,
)
from paraset.outputs.exports.xml_writing import DocumentIds, add, add_quotation, write_xml
from paraset.outputs.labelled import LabelledUses
from paraset.senses.entry import Sense

TEI = "http://www.tei-c.org/ns/1.0"
# The letters that every edition of XML allows in a name, of the scripts that ids are mostly in.
LETTERS = "A-Za-z_À-ÖØ-öø-ıĴ-ľŁ-ňŊ-žα-ωЎ-яё-ќ"
ALLOWED_ID = f"[{LETTERS}][{LETTERS}0-9.-]*"
FIGURES = {"size": "uses", "share": "share", "per_million": "perMillion"}


def _add_header(root: Element, language: str) -> None:
    header = add(root, "teiHeader")
    description = add(header, "fileDesc")
    titles = add(description, "titleStmt/title", "Draft dictionary entries")
    responsibility = add(titles, "respStmt/resp", "What names this statement in its resp is model-made")
    responsibility.set(XML_ID, PARASET)
    add(responsibility, "name", "Paraset")
    publication = add(description, "publicationStmt/publisher", "Unpublished")
    add(publication, "availability/p", "The examples are under the terms of their sources.", status="unknown")
    languages = add(add(header, "profileDesc"), "langUsage")
    add(languages, "language", ident=language, role="objectLanguage")
    add(languages, "language", ident="en", role="workingLanguage")


def _add_pos(parent: Element, owner: Sense | PrintedEntry) -> None:
    if label := pos_label(owner):
        add(add(parent, "gramGrp"), "gram", label, type="pos", norm=UNIVERSAL_POS.get(owner.pos, ""))


def _add_corpus_example(sense: Element, example: Example) -> None:
    citation = add(sense, "cit", type="example", resp=MODEL_MADE)
    add_quotation(citation, "quote", (example.left, example.target, example.right), "ref", type="oRef")
    source = add(citation, "bibl/title", example.use.source)
    if example.use.line:
        add(source, "citedRange", str(example.use.line), unit="line")
    add(source, "idno", example.use.id, type="use")


def _add_meaning(sense: Element, one: PrintedSense) -> None:
    if one.signpost:
        add(sense, "usg", one.signpost, type="hint")
    if one.definition:
        add(sense, "def", one.definition, **({"resp": MODEL_MADE, "cert": "low"} if one.is_model_defined else {}))
        add(sense, "note", one.definition_source, type="definitionSource")
    for example in one.sense.dictionary_examples:
        add_quotation(add(sense, "cit", type="example"), "quote", split_at_mark(example), "ref", type="oRef")


def _add_findings(sense: Element, one: PrintedSense) -> None:
    if one.sense.status:
        add(sense, "note", one.sense.status, type="status", resp=MODEL_MADE)
    for name, subtype in FIGURES.items():
        if one.figures.get(name) is not None:
            add(sense, "usg", str(one.figures[name]), type="frequency", subtype=subtype, resp=MODEL_MADE)
    if one.figures:
        kind = "estimated" if one.is_estimated else "counted"
        add(sense, "note", one.frequency_basis, type="frequency", subtype=kind, resp=MODEL_MADE)
    if one.substitutes:
        add(sense, "note", ", ".join(one.substitutes[:SUBSTITUTES_LISTED]), type="substitutes", resp=MODEL_MADE)
    for phrase in (collocate for collocate in one.collocates if collocate.relation == PHRASE):
        add(sense, "form/orth", phrase.collocate, type="phrase", resp=MODEL_MADE)
    if collocates := [collocate for collocate in one.collocates if collocate.relation != PHRASE]:
        group = add(sense, "gramGrp", resp=MODEL_MADE)
        for collocate in collocates:
            relation = collocate.relation.replace(" ", "-").replace("/", "-")
            add(group, "gram", collocate.collocate, type="collocate", subtype=relation)
    for example in one.examples:
        _add_corpus_example(sense, example)


class _Writer:
    def __init__(self, language: str) -> None:
        self._language = language
        self._ids = DocumentIds(ALLOWED_ID)

    def _open_entry(self, parent: Element, type: str, id: str, word: str, subtype: str = "") -> Element:
        entry = add(parent, "entry", type=type)
        entry.set(XML_ID, self._ids.claim(id))
        entry.set(XML_LANG, self._language)
        add(entry, "form/orth", word, type="lemma", subtype=subtype)
        if id and id != entry.get(XML_ID):
            add(entry, "lbl", id, type="name")
        return entry

    def _add_parts(self, parent: Element, parts: Sequence[Part], entry: PrintedEntry, number: str) -> None:
        """Senses are numbered by their place unless the entry is a dictionary's, whose numbers are its own."""
        for place, part in enumerate(parts, 1):
            if isinstance(part, Phrase):
                subentry = self._open_entry(parent, "relatedEntry", part.id, part.expression, "phrase")
                if all(isinstance(one, PrintedSense) and one.source == MODEL for one in part.parts):
                    subentry.set("resp", MODEL_MADE)
                self._add_parts(subentry, part.parts, entry, "")
                continue
            own_number = part.sense.number or ("" if entry.is_from_dictionary else f"{number}{place}")
            sense = add(parent, "sense", n=own_number, resp=MODEL_MADE if part.source == MODEL else "")
            sense.set(XML_ID, self._ids.claim(part.sense.id))
            add(sense, "lbl", part.sense.id, type="name")
            if part.sense.pos not in ("", entry.pos):
                _add_pos(sense, part.sense)
            _add_meaning(sense, part)
            _add_findings(sense, part)
            self._add_parts(sense, part.parts, entry, f"{own_number}.")

    def add_entry(self, body: Element, printed: PrintedEntry) -> None:
        entry = self._open_entry(body, "mainEntry", printed.id, printed.word)
        if printed.homograph:
            add(entry, "lbl", printed.homograph, type="homNum")
        _add_pos(entry, printed)
        self._add_parts(entry, printed.parts, printed, "")


def write_tei(path: PathLike, result: LabelledUses) -> None:
    root = etree.Element(f"{{{TEI}}}TEI", type="lex-0", nsmap={None: TEI})
    _add_header(root, language_of(result))
    body = add(add(root, "text"), "body")
    writer = _Writer(language_of(result))
    for entry in printed_entries(result):
        writer.add_entry(body, entry)
    write_xml(path, root)
