"""Parsing XML as a stream, with no entity expanded and nothing fetched."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from lxml import etree

from paraset.errors import error_at
from paraset.formats.files import DEFAULT_ENCODING, PathLike, read_chunks

Element = Any
ROOT = re.compile(r"(?>\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\])?\s*>)*+<(?:\w+:)?([\w.-]+)", re.S)


class _NothingOutside(etree.Resolver):
    """Makes every external DTD and entity empty. With `collect_ids` off, lxml loads them in spite of `load_dtd`."""

    def resolve(self, url: str, public_id: str, context: Any) -> Any:
        return self.resolve_string(" ", context)


def root_name(opening: str) -> str:
    """The name of the root element, from the start of a text that may not be XML at all."""
    root = ROOT.match(opening)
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


def parse_elements(
    path: PathLike, chunks: Iterable[bytes], names: Sequence[str], encoding: str | None = None
) -> Iterator[Element]:
    """Each element of these names as it ends, in any namespace. The caller clears those that it is done with.

    `path` is only for messages. `encoding` overrides the one that the XML declares.
    """
    parser = etree.XMLPullParser(
        tag=[f"{{*}}{name}" for name in names],
        encoding=encoding,
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        # Corpora repeat their `xml:id`s, which is otherwise an error.
        collect_ids=False,
    )
    parser.resolvers.add(_NothingOutside())
    try:
        for chunk in chunks:
            parser.feed(chunk)
            # lxml does not raise at an entity that was never declared: it stops, and starts afresh at the next chunk.
            for fault in parser.feed_error_log.filter_from_fatals():
                raise error_at(path, fault.line, f"not well-formed XML ({fault.message})")
            yield from (element for _, element in parser.read_events())
        parser.close()
    except etree.XMLSyntaxError as error:
        raise error_at(path, error.lineno, f"not well-formed XML ({error.msg})") from None
    yield from (element for _, element in parser.read_events())


def read_elements(path: PathLike, names: Sequence[str], encoding: str = DEFAULT_ENCODING) -> Iterator[Element]:
    """`parse_elements` for a plain or compressed file."""
    return parse_elements(path, (chunk.encode() for chunk in read_chunks(path, encoding)), names, "utf-8")
