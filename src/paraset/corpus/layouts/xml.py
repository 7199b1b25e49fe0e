"""Parsing XML as a stream, with no entity expanded and nothing fetched."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

from lxml import etree

from paraset.corpus.source import Source
from paraset.errors import error_at
from paraset.formats.files import read_chunks

Element = Any
ROOT = re.compile(r"(?>\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\])?\s*>)*+<(?:\w+:)?([\w.-]+)", re.S)


def root_name(source: Source) -> str:
    root = ROOT.match(source.opening)
    return root[1] if root else ""


def name_of(element: Element) -> str:
    """The name without its namespace. Comments, entities and instructions have none."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def own_text(element: Element) -> str:
    """The text before the first child. A named entity such as `&mdash;` has the meaning that it has in HTML."""
    if element.tag is etree.Entity:
        return html.unescape(element.text)
    return (element.text or "") if name_of(element) else ""


def _all_text(element: Element) -> str:
    return own_text(element) + "".join(_all_text(child) + (child.tail or "") for child in element)


def text_of(element: Element) -> str:
    """All the text inside an element, on one line."""
    return " ".join(_all_text(element).split())


def read_elements(source: Source, names: Sequence[str]) -> Iterator[Element]:
    """Each element of these names as it ends, in any namespace. The caller clears those that it is done with."""
    parser = etree.XMLPullParser(
        tag=[f"{{*}}{name}" for name in names],
        encoding="utf-8",
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        collect_ids=False,
    )
    try:
        for chunk in read_chunks(source.path, source.encoding):
            parser.feed(chunk.encode())
            yield from (element for _, element in parser.read_events())
        parser.close()
    except etree.XMLSyntaxError as error:
        raise error_at(source.path, error.lineno, f"not well-formed XML ({error.msg})") from None
    yield from (element for _, element in parser.read_events())
