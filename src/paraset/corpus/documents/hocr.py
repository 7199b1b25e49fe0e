"""hOCR, the HTML in which Tesseract and others write what they read on a page."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.documents.html import finish_parsing, html_parser, is_html
from paraset.corpus.documents.pages import Page, PrintedLine, page_passages
from paraset.corpus.source import Layout, Source
from paraset.formats.files import read_chunks
from paraset.formats.xml import Element

OCR_CLASS = re.compile(r"""<\w+\s[^<>]*class=["']ocrx?_(page|line|word)\b""")
LINES = {"ocr_line", "ocrx_line"}
WORDS = {"ocrx_word", "ocr_word"}


def _is(element: Element, classes: set[str]) -> bool:
    return not classes.isdisjoint((element.get("class") or "").split())


def _line_elements(parent: Element) -> Iterator[Element]:
    """Headings and captions have classes of their own, so a line is also whatever holds words."""
    for element in parent.iterchildren("*"):
        if _is(element, LINES) or any(_is(child, WORDS) for child in element):
            yield element
        else:
            yield from _line_elements(element)


def _text(line: Element) -> str:
    # A word may have an element for each of its letters, and no space need stand between words.
    words = ["".join(map(str.strip, word.itertext())) for word in line.iterdescendants("*") if _is(word, WORDS)]
    return " ".join((" ".join(words) or "".join(line.itertext())).split())


def _lines(page: Element) -> list[PrintedLine]:
    lines = ((_text(line), line) for line in _line_elements(page))
    return [PrintedLine(text, line.sourceline, line.getnext() is None) for text, line in lines if text]


def _lines_by_page(source: Source) -> Iterator[list[PrintedLine]]:
    parser = html_parser("div")
    for chunk in read_chunks(source.path, source.encoding):
        parser.feed(chunk.encode())
        for _, element in parser.read_events():
            if _is(element, {"ocr_page"}):
                yield _lines(element)
                element.clear()
    # What stands in no page.
    yield from map(_lines, finish_parsing(parser, source))


def _read(source: Source) -> Iterator[Passage]:
    return page_passages((Page(number, lines) for number, lines in enumerate(_lines_by_page(source), 1)), source)


def _recognises(source: Source) -> bool:
    return is_html(source) and bool(OCR_CLASS.search(source.opening))


LAYOUT = Layout("hocr", "hOCR", _recognises, _read, marks_targets=False)
