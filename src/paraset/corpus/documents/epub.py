"""An e-book: a zip of HTML files, read in the order of its spine. Each is the source of its uses."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from paraset.corpus.contents import Passage
from paraset.corpus.documents.html import read_html
from paraset.corpus.folders import encoding_of
from paraset.corpus.source import Layout, Source
from paraset.errors import error_at
from paraset.formats.archive_members import open_zip
from paraset.formats.compressed import Member, open_bytes
from paraset.formats.files import DEFAULT_ENCODING
from paraset.formats.xml import Element, name_of, parse_elements, text_of

COLUMNS = {"title": "title", "creator": "author"}


def _elements(path: Path, *names: str) -> list[Element]:
    if not path.is_file():
        raise error_at(path, None, "this part of the EPUB file is missing")
    with open_bytes(path) as file:
        return list(parse_elements(path, file, names))


def _linked(folder: Member, address: str) -> Member:
    return type(folder)(os.path.normpath(folder / unquote(address).lstrip("/")))


def _encrypted(root: Member) -> set[Member]:
    listed = root / "META-INF/encryption.xml"
    references = _elements(listed, "CipherReference") if listed.is_file() else []
    return {_linked(root, reference.get("URI", "")) for reference in references}


def _chapters(package: Member) -> list[Member]:
    items = {item.get("id"): item for item in _elements(package, "item")}
    spine = (items.get(reference.get("idref")) for reference in _elements(package, "itemref"))
    pages = (item for item in spine if item is not None and "html" in item.get("media-type", "html"))
    return list(dict.fromkeys(_linked(package.parent, item.get("href", "")) for item in pages))


def _read(source: Source) -> Iterator[Passage]:
    with open_zip(source.path, "EPUB") as book:
        packages = _elements(book.root / "META-INF/container.xml", "rootfile")
        if not packages:
            raise error_at(source.path, None, "damaged EPUB file (it names no package)")
        package = _linked(book.root, packages[0].get("full-path", ""))
        chapters = _chapters(package)
        if _encrypted(book.root).intersection(chapters):
            raise error_at(source.path, None, "its text is encrypted (DRM)")
        columns: dict[str, str] = {}
        for element in _elements(package, *COLUMNS):
            columns.setdefault(COLUMNS[name_of(element)], text_of(element))
        # A book states its own encoding, whatever is given for the text files around it.
        options = replace(source.options, encoding=DEFAULT_ENCODING)
        for chapter in chapters:
            if not chapter.is_file():
                source.notes.add("chapters were left out: they are missing from the book", str(chapter))
                continue
            for passage in read_html(replace(source, path=chapter, encoding=encoding_of(chapter, options))):
                passage.columns = columns
                yield passage


LAYOUT = Layout("epub", "an e-book", lambda source: source.suffix == ".epub", _read, marks_targets=False)
