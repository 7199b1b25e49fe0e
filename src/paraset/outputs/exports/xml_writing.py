"""Users' text and ids inside XML, which TEI, DMLex and xlsx all are."""

import re
from itertools import count

from lxml import etree

from paraset.dictionaries.own_marks import MADE_ID, PARASET
from paraset.formats.files import PathLike, atomic
from paraset.formats.xml import Element

FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def xml_text(text: str) -> str:
    """The text with a space for each character that XML can't hold."""
    return FORBIDDEN.sub(" ", text)


def add(parent: Element, path: str, text: str = "", **attributes: str) -> Element:
    """Adds nested elements, such as `form/orth`. The outermost gets the attributes, and the innermost the text.

    Empty attributes are left out.
    """
    outermost, *inner = path.split("/")
    given = {name: xml_text(value) for name, value in attributes.items() if value}
    element = etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, outermost), given)
    if inner:
        add(element, "/".join(inner), text)
    elif text:
        element.text = xml_text(text)
    return element


def add_quotation(parent: Element, name: str, parts: tuple[str, str, str], mark: str, **attributes: str) -> None:
    """Adds a text whose middle part, if it has one, is in the element `mark`."""
    left, target, right = parts
    quotation = add(parent, name)
    # Even when empty, text keeps the pretty printer from putting line breaks into the quotation.
    quotation.text = xml_text(left)
    if target:
        add(quotation, mark, target, **attributes).tail = xml_text(right)


class DocumentIds:
    """Ids that differ in a whole document, where a user's need only differ within a headword."""

    def __init__(self, allowed: str) -> None:
        self._allowed = re.compile(allowed)
        self._taken = {PARASET}
        self._numbers = count(1)

    def claim(self, own: str) -> str:
        """The user's id if the format allows it and it is free, and otherwise a new one."""
        if own in self._taken or own.startswith(MADE_ID) or not self._allowed.fullmatch(own):
            return f"{MADE_ID}{next(self._numbers)}"
        self._taken.add(own)
        return own


def write_xml(path: PathLike, root: Element) -> None:
    with atomic(path) as scratch:
        scratch.write_bytes(etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True))
