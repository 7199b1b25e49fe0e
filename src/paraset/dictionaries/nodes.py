"""The tree that DMLex's three serialisations share, and its streaming from XML, JSON and NVH."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

from paraset.corpus.columns import cell_text
from paraset.dictionaries.dictionary_file import DictionaryFile
from paraset.dictionaries.json_stream import json_values
from paraset.dictionaries.markup import CLOSE, OPEN, outermost_elements, with_asterisks
from paraset.errors import error_at
from paraset.formats.files import read_lines
from paraset.formats.xml import Element, name_of, own_text, text_of

NVH_LINE = re.compile(r"([ \t]*)([\w.-]+)(?::(.*)|\s*)")
MOST_LEVELS = 100
RESOURCE = "lexicographicresource"


class Node(NamedTuple):
    name: str
    """In small letters."""
    value: str
    children: list["Node"]


class Item(NamedTuple):
    """An entry, a relation or the language. Its tree is built only if it is asked for."""

    line: int
    name: str
    headwords: list[str]
    tree: Callable[[], Node]


def _language(code: str) -> Item:
    return Item(0, "langcode", [], partial(Node, "langcode", code, []))


def _marked_text(element: Element) -> str:
    text = own_text(element) + "".join(_marked_text(child) + (child.tail or "") for child in element)
    return OPEN + text + CLOSE if name_of(element) == "headwordMarker" else text


def _xml_node(element: Element) -> Node:
    name = name_of(element).lower()
    inner = [_xml_node(child) for child in element if name_of(child)]
    inner += [Node(key.rpartition("}")[2].lower(), value.strip(), []) for key, value in element.items()]
    is_text = name == "text" or any(text and not text.isspace() for text in (element.text, *(x.tail for x in element)))
    if not is_text:
        return Node(name, next((one.value for one in inner if one.name in ("text", "tag")), ""), inner)
    return Node(name, with_asterisks(_marked_text(element)) if len(element) else text_of(element), inner)


def xml_items(file: DictionaryFile, headword_names: Collection[str]) -> Iterator[Item]:
    resource = None
    for element in outermost_elements(file, ["entry", "Entry", "relation"]):
        if (parent := element.getparent()) is not resource:
            resource = parent
            yield _language(parent.get("langCode", ""))
        headwords = [text_of(child) for child in element if name_of(child).lower() in headword_names]
        yield Item(element.sourceline, name_of(element).lower(), headwords, partial(_xml_node, element))


def _json_node(name: str, value: Any, level: int = 0) -> Node:
    if not isinstance(value, dict) or level > MOST_LEVELS:
        return Node(name, "" if isinstance(value, dict | list) else cell_text(value).strip(), [])
    inner = []
    for key, part in value.items():
        if isinstance(part, list):
            singular = key.lower().replace("partsof", "partof").replace("sses", "sss").removesuffix("s")
            inner += [_json_node(singular, one, level + 1) for one in part]
        else:
            inner.append(_json_node(key.lower(), part, level + 1))
    return Node(name, next((one.value for one in inner if one.name == "text"), ""), inner)


def json_items(file: DictionaryFile, headword_names: Collection[str]) -> Iterator[Item]:
    """From a resource, a list of entries, or entries one after another."""
    if re.search(r'"entries"\s*:', file.opening):
        names = {"entries.item": "entry", "relations.item": "relation", "langCode": "langcode"}
    else:
        names = {"item" if file.opening.lstrip().startswith("[") else "": "entry"}
    for line, path, value in json_values(file, list(names)):
        fields = value.items() if isinstance(value, dict) else ()
        headwords = [part for key, part in fields if key.lower() in headword_names and isinstance(part, str)]
        yield Item(line, names[path], headwords, partial(_json_node, names[path], value))


def _nvh_lines(file: DictionaryFile) -> Iterator[tuple[int, int, Node]]:
    """The number and the indentation of each line, and its node."""
    for number, line in read_lines(file.name, file.encoding):
        if line.isspace() or line.lstrip().startswith("#"):
            continue
        if not (parts := NVH_LINE.fullmatch(line.rstrip("\r\n"))):
            raise error_at(file.name, number, "not NVH: expected `name: value`")
        yield number, len(parts[1].expandtabs()), Node(parts[2].lower(), (parts[3] or "").strip(), [])


def nvh_items(file: DictionaryFile, headword_names: Collection[str]) -> Iterator[Item]:
    def item(line: int, node: Node) -> Item:
        headwords = [node.value, *(child.value for child in node.children if child.name in headword_names)]
        return Item(line, node.name, headwords, lambda: node)

    start = 0
    open_nodes: list[tuple[int, Node]] = []
    for number, indentation, node in _nvh_lines(file):
        if open_nodes and indentation <= open_nodes[0][0]:
            yield item(start, open_nodes[0][1])
        while open_nodes and indentation <= open_nodes[-1][0]:
            open_nodes.pop()
        if len(open_nodes) > MOST_LEVELS:
            raise error_at(file.name, number, f"more than {MOST_LEVELS} levels of indentation")
        if open_nodes:
            open_nodes[-1][1].children.append(node)
        else:
            start = number
        if node.name != RESOURCE:
            open_nodes.append((indentation, node))
    if open_nodes:
        yield item(start, open_nodes[0][1])
