"""The marks that show a row's target, and the tags that a concordancer leaves in its lines."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from paraset.corpus.contents import Span
from paraset.corpus.tokens import is_unspaced

MARKUP = re.compile(
    r"<(?P<name>head|b|strong|em|i|u|mark|target|t|tgt|kwic|coll|hit|node)>(?P<tag>[^<>]{1,200})</(?P=name)>"
    r"|<<<(?P<angles>[^<>]{1,200})>>>"
    r"|\[\[(?P<brackets>[^\[\]]{1,200})\]\]"
    r"|\{\{(?P<braces>[^{}]{1,200})\}\}"
    r"|(?<![\w*])(?P<stars>\*\*?)(?P<starred>[^\s*](?:[^*]{0,200}[^\s*])?)(?P=stars)(?!\*)",
    re.I,
)
EMPHASIS = ("b", "strong", "em", "i", "u")
STRUCTURE_TAG = re.compile(r"</?(?:s|p|g|doc)(?:\s[^<>]*)?/?>")
HIT_MARKS = re.compile(r"</?coll>|<<<|>>>")
ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|nbsp|#\d{1,7}|#x[\da-fA-F]{1,6});")


class Mark(NamedTuple):
    span: Span
    is_emphasis: bool
    """Whether an author may have put it there, as with asterisks and italics."""


def unescaped(text: str) -> str:
    """The text with `&amp;` and the like as characters. Without its semicolon, as in `&copy`, a name is only text."""
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def without_structure(text: str) -> str:
    """The text without tags such as `<s>`, and without the spaces that they leave."""
    if "<" not in text or not STRUCTURE_TAG.search(text):
        return text
    return " ".join(STRUCTURE_TAG.sub(" ", re.sub(r"\s*<g/>\s*", "", text)).split())


def _joined_hits(text: str, marks: list[Mark]) -> Iterator[Mark]:
    """A concordancer may mark each token of a hit by itself."""
    current = marks[0]
    for mark in marks[1:]:
        if current.is_emphasis or mark.is_emphasis or text[current.span[1] : mark.span[0]].strip():
            yield current
            current = mark
        else:
            current = Mark((current.span[0], mark.span[1]), False)
    yield current


def without_markup(text: str) -> tuple[str, list[Mark]]:
    """The plain text, and the spans in it that were marked."""
    plain = ""
    marks = []
    position = 0
    for match in MARKUP.finditer(text):
        target = match["tag"] or match["angles"] or match["brackets"] or match["braces"] or match["starred"]
        if match["angles"]:
            target = target.strip()
        plain += text[position : match.start()]
        if target.strip():
            span = len(plain) + len(target) - len(target.lstrip()), len(plain) + len(target.rstrip())
            marks.append(Mark(span, bool(match["starred"]) or (match["name"] or "").lower() in EMPHASIS))
        plain += target
        position = match.end()
    plain += text[position:]
    return plain, list(_joined_hits(plain, marks)) if marks else []


def _space_between(before: str, after: str, keeps_own_spaces: bool) -> str:
    edges = before[-1:] + after[:1]
    if len(edges) < 2 or all(map(is_unspaced, edges)):
        return ""
    return "" if keeps_own_spaces and not edges.isalnum() else " "


def joined_line(left: str, hit: str, right: str) -> tuple[str, Span]:
    """A concordance line as one text, and the hit's span in it."""
    left, hit, right = (HIT_MARKS.sub("", without_structure(cell)) for cell in (left, hit, right))
    keeps_own_spaces = hit == hit.strip() and (left[-1:].isspace() or right[:1].isspace())
    if not keeps_own_spaces:
        left, hit, right = (" ".join(cell.split()) for cell in (left, hit, right))
    left += _space_between(left, hit, keeps_own_spaces)
    right = _space_between(hit, right, keeps_own_spaces) + right
    return left + hit + right, (len(left), len(left) + len(hit))
