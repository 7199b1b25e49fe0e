"""The text of a web page as a reader sees it. Word files, e-books and Markdown come this way too."""

import re
from collections.abc import Callable, Iterator

from lxml import etree

from paraset.corpus.contents import Passage
from paraset.corpus.documents.libraries import whole_text
from paraset.corpus.documents.pieces import PARAGRAPH_END, Piece, passages_of
from paraset.corpus.source import HTML_SUFFIXES, Layout, Source
from paraset.corpus.tokens import LINE_SEPARATOR
from paraset.errors import error_at
from paraset.formats.xml import Element, root_name

BLOCKS = {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt",
    "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "legend",
    "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul",
}  # fmt: skip
NOT_TEXT = {
    "button", "del", "iframe", "math", "nav", "noembed", "noframes", "noscript", "rp", "rt", "script", "select",
    "style", "svg", "template", "textarea", "title", "xml",
}  # fmt: skip
NOT_TEXT_ROLES = {"navigation", "noteref", "doc-noteref", "doc-backlink", "pagebreak", "doc-pagebreak"}
# Page numbers in Project Gutenberg's books, and the links that generators put after a note or a heading.
NOT_TEXT_CLASSES = {"pagenum", "footnote-backref", "headerlink"}
NOTE_MARK = re.compile(r"\s*(\[\w{1,4}\]|[\d*†‡,() ]+)\s*")
DOCTYPE = re.compile(r"\s*<!doctype\s+html", re.I)
# libxml2 gives this line to every element that comes later.
LAST_KNOWN_LINE = 65_535
LineOf = Callable[[Element], int | None]


def html_parser(tag: str = "html") -> etree.HTMLPullParser:
    """Takes UTF-8, and reports the end of each `tag`. It fetches nothing."""
    return etree.HTMLPullParser(tag=tag, encoding="utf-8", huge_tree=True, no_network=True)


def finish_parsing(parser: etree.HTMLPullParser, source: Source) -> list[Element]:
    """The root, and a further one for what stands after `</html>`."""
    root = parser.close()
    # The parser mends all other faults, and at these it stops without raising.
    for fault in parser.feed_error_log.filter_from_fatals():
        raise error_at(source.path, fault.line, f"the HTML can't be read ({fault.message.partition(',')[0].strip()})")
    return [] if root is None else [root, *root.itersiblings("html")]


def source_line(element: Element) -> int | None:
    return element.sourceline if (element.sourceline or 0) < LAST_KNOWN_LINE else None


def _is_left_out(element: Element, source: Source) -> bool:
    if element.tag in NOT_TEXT:
        return True
    if element.tag == "sup" and NOTE_MARK.fullmatch("".join(element.itertext())):
        return True
    if not element.attrib:
        return False
    classes = element.get("class", "").split()
    if "pg-boilerplate" in classes or element.get("id") in ("pg-header", "pg-footer"):
        source.note("files were read without Project Gutenberg's header and licence")
        return True
    roles = {element.get("role"), element.get("epub:type")}
    return "hidden" in element.attrib or bool(roles & NOT_TEXT_ROLES or NOT_TEXT_CLASSES.intersection(classes))


def _tree_pieces(root: Element, source: Source, line_of: LineOf) -> Iterator[Piece]:
    line = 1
    open_pres = 0
    walk = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
    for event, element in walk:
        text = element.tail
        if event == "start":
            line = line_of(element) or line
            text = element.text
            if _is_left_out(element, source):
                walk.skip_subtree()
                line += sum(inner.count("\n") for inner in element.itertext())
                text = None
            elif element.tag == "br":
                yield Piece(LINE_SEPARATOR, line)
        elif event == "comment":
            line += (element.text or "").count("\n")
        if element.tag in BLOCKS:
            yield PARAGRAPH_END
        if element.tag == "pre":
            open_pres += 1 if event == "start" else -1
        for number, part in enumerate(text.split("\n") if text else ()):
            if number:
                line += 1
                yield Piece("\n" if open_pres else " ", line)
            yield Piece(part, line)


def html_pieces(html: str, source: Source, line_of: LineOf = source_line) -> Iterator[Piece]:
    """Lines are counted on from each element to which `line_of` gives one."""
    parser = html_parser()
    parser.feed(html.encode() or b" ")
    for root in finish_parsing(parser, source):
        yield from _tree_pieces(root, source, line_of)


def is_html(source: Source) -> bool:
    opening = source.opening
    return source.suffix in HTML_SUFFIXES or root_name(opening).lower() == "html" or bool(DOCTYPE.match(opening))


def read_html(source: Source) -> Iterator[Passage]:
    return passages_of(html_pieces(whole_text(source), source), source.name)


LAYOUT = Layout("html", "HTML", is_html, read_html, marks_targets=False)
