"""Entries in XML, and the mark on the headword in an example."""

import re
from collections.abc import Iterator, Sequence

from paraset.dictionaries.dictionary_file import DictionaryFile
from paraset.formats.xml import Element, name_of, read_elements

XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# They stand around a target until it is known whether it can be marked. XML itself can hold neither.
OPEN, CLOSE = "\x02", "\x03"
ONE_MARK = re.compile(r"([^*]*)\*([^*\s](?:[^*]*[^*\s])?)\*([^*]*)")


def outermost_elements(file: DictionaryFile, names: Sequence[str]) -> Iterator[Element]:
    """The elements of these names that are in no other of them. Each is dropped once the next is asked for."""
    tags = [f"{{*}}{name}" for name in names]
    for element in read_elements(file.name, names, file.encoding):
        if next(element.iterancestors(tags), None) is None:
            yield element
            element.clear()
            while (parent := element.getparent()) is not None and element.getprevious() is not None:
                del parent[0]


def children(element: Element, *names: str) -> list[Element]:
    return [child for child in element if name_of(child) in names]


def with_asterisks(text: str) -> str:
    """One line, in which a single target between OPEN and CLOSE is marked as in a table."""
    mark = "*" if text.count(OPEN) == 1 and "*" not in text else ""
    text = re.sub(rf"{OPEN}(\s*)(.*?)(\s*){CLOSE}", rf"\1{mark}\2{mark}\3", text.replace(OPEN + CLOSE, ""), flags=re.S)
    return " ".join(text.replace(OPEN, "").replace(CLOSE, "").split())


def split_at_mark(example: str) -> tuple[str, str, str]:
    """The text before the target, the target and the rest. Without a single mark, all is in the first."""
    marked = ONE_MARK.fullmatch(example)
    return (marked[1], marked[2], marked[3]) if marked else (example, "", "")
