"""TEI, plain or with its words marked, and the BNC's variety of it."""

import re
from collections.abc import Iterator
from typing import Any

from paraset.corpus.contents import Passage
from paraset.corpus.layouts.sentence import SentenceBuilder
from paraset.corpus.source import Layout, Source
from paraset.corpus.tokens import LINE_SEPARATOR, SOFT_HYPHEN
from paraset.formats.xml import Element, name_of, own_text, read_elements, root_name, text_of

DOCUMENTS = ("TEI", "TEI.2", "bncDoc")
BODIES = ("text", "wtext", "stext")
BLOCKS = frozenset(
    ("p", "ab", "head", "lg", "u", "sp", "speaker", "item", "cell", "div", "div1", "div2", "div3", "body")
)
BLOCKS |= {"front", "back", "titlePart", "byline", "opener", "closer", "trailer", "castItem", "list", "row", "text"}
# These stand inside a sentence without being part of it.
ASIDES = ("note", "stage")
NOT_TEXT = ("del", "fw", "figDesc", "desc", "gap", "rdg", "index", "formula", "teiHeader", "linkGrp", "spanGrp")
PREFERRED_READINGS = ("corr", "reg", "expan")
TOKENS = ("w", "pc", "c")
CLOSING_SIGNS = frozenset(",.;:!?)”")
LINE_BREAKS = ("lb", "pb", "cb")
# When the work was written or first printed matters more than when it became a file.
DATES = (
    ".//{*}creation//{*}date",
    ".//{*}creation[@date]",
    ".//{*}sourceDesc//{*}bibl[@type='firstEdition']//{*}date",
    ".//{*}correspAction//{*}date",
    ".//{*}sourceDesc//{*}date",
    ".//{*}publicationStmt//{*}date",
)


def _first_value(header: Element, paths: tuple[str, ...]) -> str:
    for path in paths:
        for element in header.iterfind(path):
            values = [element.get("when"), element.get("date"), text_of(element), element.get("from")]
            if value := next(filter(None, [*values, element.get("notBefore")]), ""):
                return value
    return ""


def _header_columns(header: Element) -> dict[str, Any]:
    columns = {
        "title": _first_value(header, (".//{*}titleStmt/{*}title",)),
        "author": _first_value(header, (".//{*}titleStmt/{*}author", ".//{*}sourceDesc//{*}author")),
        "date": _first_value(header, DATES),
    }
    if year := re.search(r"\d{4}", columns["date"]):
        columns["year"] = year[0]
    return {name: value for name, value in columns.items() if value}


class _Walk:
    """Gathers the passages below an element. Where words are marked, each sentence is a passage."""

    def __init__(self, source: Source, columns: dict[str, Any], line: int) -> None:
        self.passages: list[Passage] = []
        self._source = source
        self._columns = columns
        self._line = line
        self._plain: list[str] = []
        self._sentence = SentenceBuilder()
        self._glued = False
        self._asides: list[Passage] = []

    def _end_passage(self, next_line: int) -> None:
        if self._sentence.tokens:
            self._add_loose_words()
            self.passages.append(self._sentence.passage(self._source.name, self._columns))
        elif (text := "".join(self._plain)).strip():
            self.passages.append(Passage(text, self._source.name, self._line, self._columns))
        self.passages += self._asides
        self._asides = []
        self._plain = []
        self._sentence = SentenceBuilder()
        self._line = next_line

    def _add_loose_words(self) -> None:
        """Text that stands between marked words."""
        for form in "".join(self._plain).split():
            self._sentence.add(form, self._line, glued=not form[0].isalnum())
        self._plain = []

    def _add_token(self, element: Element) -> None:
        self._add_loose_words()
        join = element.get("join", "")
        if form := text_of(element):
            is_attached = form in CLOSING_SIGNS or form.lower() in ("n't", "'s", "\u2019s")
            glued = self._glued or is_attached or join in ("left", "both")
            msd = re.search(r"UPosTag=(\w+)", element.get("msd", ""))
            tag = element.get("pos") or element.get("c5") or (msd[1] if msd else "")
            lemma = element.get("lemma") or element.get("hw", "")
            self._sentence.add(form, element.sourceline, glued=glued, lemma=lemma, tag=tag)
        self._glued = join in ("right", "both")

    def _add_line_break(self, element: Element) -> None:
        if element.get("break") == "no":
            self._plain = ["".join(self._plain).rstrip().removesuffix("-"), SOFT_HYPHEN]
        self._plain.append(LINE_SEPARATOR)

    def _visit_children(self, element: Element) -> None:
        self._plain.append(own_text(element))
        for child in element:
            self.visit(child)
            self._plain.append(child.tail or "")

    def _visit_block(self, element: Element) -> None:
        self._end_passage(element.sourceline)
        outer = self._columns
        if speaker := element.get("who"):
            self._columns = outer | {"speaker": speaker.lstrip("#")}
        self._visit_children(element)
        last_line = max(inner.sourceline or 0 for inner in element.iter())
        self._end_passage(last_line)
        self._columns = outer

    def visit(self, element: Element) -> None:
        name = name_of(element)
        if name in TOKENS:
            self._add_token(element)
        elif name in LINE_BREAKS:
            self._add_line_break(element)
        elif name in ASIDES:
            aside = _Walk(self._source, self._columns, element.sourceline)
            aside._visit_block(element)
            self._asides += aside.passages
        elif name in BLOCKS or name in BODIES or (name == "s" and element.find(".//{*}w") is not None):
            self._visit_block(element)
        elif name == "choice" and len(element):
            self.visit(next((child for child in element if name_of(child) in PREFERRED_READINGS), element[0]))
        elif name not in NOT_TEXT:
            self._visit_children(element)
            if name == "l":
                self._plain.append(" ")


def _read(source: Source) -> Iterator[Passage]:
    for document in read_elements(source.path, DOCUMENTS, source.encoding):
        header = document.find("{*}teiHeader")
        walk = _Walk(source, {} if header is None else _header_columns(header), document.sourceline)
        for child in document:
            if name_of(child) in BODIES:
                walk.visit(child)
        yield from walk.passages
        document.clear()


def _recognises(source: Source) -> bool:
    return root_name(source.opening) in (*DOCUMENTS, "teiCorpus")


LAYOUT = Layout("tei", "TEI", _recognises, _read, marks_targets=False)
