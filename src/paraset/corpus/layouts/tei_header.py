"""The columns that a TEI text gets from its header: title, author, date, and what is known of its speakers."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from paraset.corpus.source import Source
from paraset.formats.xml import Element, name_of, own_text, text_of

XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
Columns = dict[str, str]
People = dict[str, Columns]
"""The columns of each speaker's utterances, by the speaker's id."""

WRITTEN, FIRST_PUBLISHED, EVENT, SOURCE, EDITION, FILE = DATE_KINDS = (
    "its writing",
    "its first print or performance",
    "the letter, sitting or recording",
    "its source",
    "its title page or edition",
    "the file",
)
"""When the work was written or first printed matters more than when it was reprinted or became a file."""
# By the type of a date, of an event, or of the entry that holds it.
KIND_OF_TYPE = {
    **dict.fromkeys(("creation", "created", "written", "composition", "original", "origin"), WRITTEN),
    **dict.fromkeys(("firstpublication", "firstedition", "firstprint", "print", "premiere"), FIRST_PUBLISHED),
    "digitalsource": FILE,
}
KIND_OF_PLACE = {
    **dict.fromkeys(("creation", "origDate", "origin"), WRITTEN),
    **dict.fromkeys(("correspAction", "recording", "setting"), EVENT),
    "sourceDesc": SOURCE,
    **dict.fromkeys(("docDate", "docImprint", "editionStmt"), EDITION),
    "publicationStmt": FILE,
}
DATED = ("date", "origDate", "docDate", "creation", "recording", "event")
DATE_ATTRIBUTES = ("when", "when-iso", "date", "value", "from", "notBefore", "to", "notAfter")
# A date in one of these is that of a life, a licence or a later change.
NOT_OF_THE_WORK = {"author", "editor", "person", "persName", "org", "availability", "revisionDesc", "note", "respStmt"}
YEAR = re.compile(r"(?:^-)?\d{4}")
NAME_PARTS = ("forename", "nameLink", "surname")


class Date(NamedTuple):
    kind: str
    text: str
    year: int | None
    line: int


def _kind(element: Element) -> str | None:
    around = [element, *element.iterancestors()]
    names = set(map(name_of, around))
    if names & NOT_OF_THE_WORK:
        return None
    types = (re.sub(r"[\W_]", "", outer.get("type", "")).lower() for outer in around)
    by_type = next((KIND_OF_TYPE[type] for type in types if type in KIND_OF_TYPE), None)
    if by_type or name_of(element) == "event":
        return by_type
    return next((kind for name, kind in KIND_OF_PLACE.items() if name in names), None)


def _dates(document: Element) -> Iterator[Date]:
    places = [*document.iterfind("{*}teiHeader"), *document.iterfind("{*}standOff")]
    for place in [*places, *document.iterfind("{*}text/{*}front/{*}titlePage")]:
        for element in place.iter(*(f"{{*}}{name}" for name in DATED)):
            written = [element.get(name, "") for name in DATE_ATTRIBUTES]
            text = next(filter(None, written), "") or (text_of(element) if "date" in name_of(element).lower() else "")
            # The BNC writes an unknown date as 0000.
            if text and not text.startswith("0000") and (kind := _kind(element)):
                year = YEAR.search(text)
                yield Date(kind, text, int(year[0]) if year else None, element.sourceline)


def _date_columns(document: Element, source: Source) -> Columns:
    """The earliest date of the best kind. The file's own serves only where the work has none, however vague."""
    dates = list(_dates(document))
    of_work = [date for date in dates if date.kind != FILE]
    if not dates:
        return {}
    best = min(of_work or dates, key=lambda date: (date.year is None, DATE_KINDS.index(date.kind), date.year))
    if best.year is None:
        return {"date": best.text}
    if not of_work:
        source.note("texts have no date but that of their file, which was taken", best.line, str(best.year))
    elif others := sorted({date.year for date in dates if date.year not in (None, best.year)}):
        detail = f"{best.year}, the year of {best.kind}, and not {', '.join(map(str, others))}"
        source.note("texts have several dates, of which one was taken", best.line, detail)
    return {"date": best.text, "year": str(best.year)}


def _name(person: Element) -> str:
    """A name without the identifiers and notes that stand beside it."""
    name = next(person.iterchildren("{*}persName", "{*}name"), person)
    parts = [text_of(part) for kind in NAME_PARTS for part in name.iterfind(f"{{*}}{kind}")]
    texts = [own_text(name)]
    for child in name:
        texts += ["" if name_of(child) in ("idno", "note") else text_of(child), child.tail or ""]
    is_only_parts = parts and not "".join(texts[::2]).strip(", \t\n")
    return " ".join((" ".join(parts) if is_only_parts else "".join(texts)).split())


def _authors(header: Element) -> str:
    authors = header.findall("{*}fileDesc/{*}titleStmt/{*}author") or header.findall(".//{*}author")[:1]
    return "; ".join(dict.fromkeys(filter(None, map(_name, authors))))


def header_columns(document: Element, source: Source) -> Columns:
    columns = {}
    if (header := document.find("{*}teiHeader")) is not None:
        titles = map(text_of, header.iterfind(".//{*}titleStmt/{*}title"))
        columns = {"title": next(filter(None, titles), ""), "author": _authors(header)}
    return {name: value for name, value in columns.items() if value} | _date_columns(document, source)


def _person_columns(person: Element) -> Columns:
    traits = {name: value for name, value in person.items() if name.isidentifier() and name not in ("id", "n", "ana")}
    for child in person.iterchildren("{*}sex", "{*}gender", "{*}age", "{*}birth", "{*}occupation"):
        traits.setdefault(name_of(child), child.get("value") or child.get("when") or text_of(child))
    if person.find("{*}persName") is not None:
        traits["name"] = _name(person)
    return {f"speaker_{name}": value for name, value in traits.items() if value}


def people_of(persons: Iterable[Element]) -> People:
    return {person.get(XML_ID) or person.get("id", ""): _person_columns(person) for person in persons}
