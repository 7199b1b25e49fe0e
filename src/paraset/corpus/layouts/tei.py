"""TEI, plain or with its words marked, and corpora that borrow its elements, such as the BNC and the BNC2014."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from paraset.corpus.contents import Passage
from paraset.corpus.folders import encoding_of
from paraset.corpus.layouts.includes import Includes
from paraset.corpus.layouts.tei_header import Columns, People, header_columns, people_of
from paraset.corpus.layouts.tei_text import Setting, Walk, attribute_columns, spacing_of
from paraset.corpus.notes import Notes
from paraset.corpus.source import Layout, Source
from paraset.errors import ParasetError, error_at
from paraset.formats.xml import Element, name_of, read_elements, root_name

DOCUMENTS = ("TEI", "TEI.2", "bncDoc")
ROOTS = (*DOCUMENTS, "teiCorpus")
BODIES = ("text", "wtext", "stext")
ANNOTATED_WORD = re.compile(r"<w\s[^<>]*\b(?:lemma|pos|hw|c5)\s*=")
SPOKEN_TEXT = re.compile(r"<u\s[^<>]*>[^\n]*</u>")
TEXT_TAG = re.compile(r"<text[\s>]")


def _recognises(source: Source) -> bool:
    root = root_name(source.opening)
    if root in ROOTS or not root:
        return bool(root)
    return bool(ANNOTATED_WORD.search(source.opening) or (root == "text" and SPOKEN_TEXT.search(source.opening)))


def _header_people(header: Element, source: Source, includes: Includes) -> People:
    people = people_of(header.iter("{*}person"))
    for include in header.iterfind(".//{*}particDesc//{*}include"):
        if part := includes.follow(include, source):
            people |= people_of(read_elements(part.path, ["person"], part.encoding))
    return people


def _listed_people(source: Source) -> People:
    """Those of a file that holds a corpus's header or its list of persons."""
    root = root_name(source.opening)
    if root == "listPerson":
        return people_of(read_elements(source.path, ["person"], source.encoding))
    header = next(read_elements(source.path, ["teiHeader"], source.encoding), None) if root == "teiCorpus" else None
    return {} if header is None else _header_people(header, source, Includes(source))


def _folder_people(folder: Path, source: Source) -> People:
    known = source.together.of_folder
    if folder not in known:
        known[folder] = {}
        for path in source.together.in_folder(folder):
            # A file's faults are reported when its own turn comes.
            with suppress(ParasetError, OSError):
                if ".xml" in path.name.lower():
                    other = replace(source, path=path, encoding=encoding_of(path, source.options), notes=Notes())
                    known[folder] |= _listed_people(other)
    return known[folder]


class _Corpus:
    """A file with all that it includes."""

    def __init__(self, root: Source) -> None:
        self._root = root
        self._includes = Includes(root)
        self._people: People = {}

    def _speaker(self, id: str) -> Columns:
        """A part that is read by itself finds its speakers in the corpus's header, if that is among the files."""
        if id not in self._people:
            lists = (_folder_people(folder, self._root) for folder in self._root.path.parents)
            self._people[id] = next((people[id] for people in lists if id in people), {})
        return self._people[id]

    def _included(self, source: Source, include: Element, columns: Columns) -> Iterator[Passage]:
        part = self._includes.follow(include, source)
        # A part that is among the files has its own turn.
        if part and not (part.path in source.together and _recognises(part)):
            yield from self.passages(part, columns)

    def _walk(self, source: Source, element: Element, columns: Columns) -> list[Passage]:
        setting = Setting(source.name, spacing_of(element), self._speaker, partial(self._included, source))
        walk = Walk(setting, columns, element.sourceline)
        walk.visit_block(element)
        return walk.passages

    def _document(self, source: Source, document: Element) -> Iterator[Passage]:
        columns = header_columns(document, source)
        for child in document:
            if name_of(child) == "teiHeader":
                self._people |= _header_people(child, source, self._includes)
            elif name_of(child) == "standOff":
                self._people |= people_of(child.iter("{*}person"))
            elif name_of(child) in BODIES:
                yield from self._walk(source, child, columns)
            elif name_of(child) == "include":
                yield from self._included(source, child, columns)

    def _without_header(self, source: Source, columns: Columns) -> Iterator[Passage]:
        root = root_name(source.opening)
        if root in ("teiHeader", "standOff", "facsimile"):
            return
        has_texts = root in ("text", "corpus") and TEXT_TAG.search(source.opening)
        name = "text" if has_texts else root
        for element in read_elements(source.path, [name], source.encoding):
            if next(element.iterancestors(f"{{*}}{name}"), None) is None:
                yield from self._walk(source, element, columns | (attribute_columns(element) if has_texts else {}))
                element.clear()

    def passages(self, source: Source, columns: Columns) -> Iterator[Passage]:
        if root_name(source.opening) not in ROOTS:
            yield from self._without_header(source, columns)
            return
        for element in read_elements(source.path, [*DOCUMENTS, "teiHeader", "include"], source.encoding):
            name = name_of(element)
            if name in DOCUMENTS:
                yield from self._document(source, element)
                element.clear()
            elif name_of(element.getparent()) != "teiCorpus":
                continue
            elif name == "include":
                yield from self._included(source, element, {})
            else:
                self._people |= _header_people(element, source, self._includes)


def _read(source: Source) -> Iterator[Passage]:
    if not root_name(source.opening):
        raise error_at(source.path, None, "this is not XML")
    return _Corpus(source).passages(source, {})


LAYOUT = Layout("tei", "TEI", _recognises, _read, marks_targets=False)
