"""Draft dictionary entries in TEI Lex-0, version 0.9.5."""

from typing import TypeAlias

from lxml import etree

from paraset.describe.collocates_of_use import PHRASE
from paraset.describe.examples import Example
from paraset.formats.files import PathLike, atomic
from paraset.instances import UNIVERSAL_POS
from paraset.language.records import UNKNOWN
from paraset.outputs.draft import DraftEntry, DraftSense, draft_entries
from paraset.outputs.exports.xml_text import xml_text
from paraset.outputs.labelled import LabelledUses

TEI = "http://www.tei-c.org/ns/1.0"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
UNDETERMINED_LANGUAGE = "und"
SUBSTITUTES_LISTED = 5
Element: TypeAlias = etree._Element


def _add(parent: Element, path: str, text: str = "", **attributes: str) -> Element:
    """Adds nested elements, such as `form/orth`. The outermost gets the attributes, and the innermost the text."""
    outermost, *inner = path.split("/")
    element = etree.SubElement(parent, f"{{{TEI}}}{outermost}", attributes)
    if inner:
        _add(element, "/".join(inner), text)
    elif text:
        element.text = xml_text(text)
    return element


def _add_header(root: Element, language: str) -> None:
    header = _add(root, "teiHeader")
    description = _add(header, "fileDesc")
    titles = _add(description, "titleStmt/title", "Draft dictionary entries")
    responsibility = _add(titles, "respStmt/resp", "Substitutes, examples, collocates and definitions are model-made")
    responsibility.set(XML_ID, "paraset")
    _add(responsibility, "name", "Paraset")
    publication = _add(description, "publicationStmt/publisher", "Unpublished")
    _add(publication, "availability/p", "The examples are under the terms of their sources.", status="unknown")
    languages = _add(_add(header, "profileDesc"), "langUsage")
    _add(languages, "language", ident=language, role="objectLanguage")
    _add(languages, "language", ident="en", role="workingLanguage")


def _add_example(sense: Element, example: Example) -> None:
    citation = _add(sense, "cit", type="example")
    quote = _add(citation, "quote")
    # Even when empty, text keeps the pretty printer from putting line breaks into the quotation.
    quote.text = xml_text(example.left)
    _add(quote, "ref", example.target, type="oRef").tail = xml_text(example.right)
    source = _add(citation, "bibl/title", example.use.source)
    if example.use.line:
        _add(source, "citedRange", str(example.use.line), unit="line")
    _add(source, "idno", example.use.id, type="use")


def _add_collocates(sense: Element, draft: DraftSense) -> None:
    for phrase in (one for one in draft.collocates if one.relation == PHRASE):
        _add(sense, "form/orth", phrase.collocate, type="phrase")
    if collocates := [one for one in draft.collocates if one.relation != PHRASE]:
        group = _add(sense, "gramGrp")
        for one in collocates:
            relation = one.relation.replace(" ", "-").replace("/", "-")
            _add(group, "gram", one.collocate, type="collocate", subtype=relation)


def _add_sense(parent: Element, draft: DraftSense, number: str, entry_id: str) -> None:
    sense = _add(parent, "sense", n=number)
    sense.set(XML_ID, f"{entry_id}.{number}")
    _add(sense, "lbl", draft.sense.id, type="name")
    if draft.sense.gloss:
        _add(sense, "def", draft.sense.gloss, resp="#paraset", cert="low")
        _add(sense, "note", "The definition is a suggestion from WordNet.")
    size = round(draft.frequency.size.value)
    _add(sense, "usg", str(size), type="frequency", subtype="uses")
    if size != draft.frequency.lines:
        _add(sense, "note", f"The frequency is estimated: {draft.frequency.lines} of these uses were in the sample.")
    for substitute in draft.sense.substitutes[:SUBSTITUTES_LISTED]:
        _add(_add(sense, "xr", type="related", subtype="substitute"), "ref", substitute, type="entry")
    _add_collocates(sense, draft)
    if len(draft.subsenses) > 1:
        for place, subsense in enumerate(draft.subsenses, 1):
            _add_sense(sense, subsense, f"{number}.{place}", entry_id)
    else:
        for example in draft.examples:
            _add_example(sense, example)


def _add_entry(body: Element, draft: DraftEntry, entry_id: str, language: str) -> None:
    entry = _add(body, "entry", type="mainEntry")
    entry.set(XML_ID, entry_id)
    entry.set(XML_LANG, language)
    _add(entry, "form/orth", draft.word, type="lemma")
    if draft.pos:
        pos = UNIVERSAL_POS[draft.pos]
        _add(_add(entry, "gramGrp"), "gram", pos.lower(), type="pos", norm=pos)
    for number, sense in enumerate(draft.senses, 1):
        _add_sense(entry, sense, str(number), entry_id)


def write_tei(path: PathLike, result: LabelledUses) -> None:
    """Writes an entry for each word. A sense that has several subsenses has its examples under them."""
    language = result.inventory.language
    if language == UNKNOWN:
        language = UNDETERMINED_LANGUAGE
    root = etree.Element(f"{{{TEI}}}TEI", type="lex-0", nsmap={None: TEI})
    _add_header(root, language)
    body = _add(_add(root, "text"), "body")
    for number, entry in enumerate(draft_entries(result), 1):
        _add_entry(body, entry, f"entry{number}", language)
    with atomic(path) as scratch:
        scratch.write_bytes(etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True))
