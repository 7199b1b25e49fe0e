"""The text layer of a PDF, from PDFium. A use's line is the number of its page."""

import re
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from paraset.corpus.contents import Passage
from paraset.corpus.documents.libraries import extra_library, reporting_faults
from paraset.corpus.documents.pages import Page, PrintedLine, page_passages
from paraset.corpus.source import Layout, Source
from paraset.errors import error_at
from paraset.formats.compressed import check_expansion, open_seekable

# PDFium writes this for a hyphen at a line's end, and leaves out the line break.
LINE_END_HYPHEN = "\ufffe"
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\uffff]")
# A PDF marks no paragraphs, but one ends at a line under this share of the page's usual length.
SHORT_LINE = 0.7


def _page_texts(source: Source) -> Iterator[str]:
    pdfium = extra_library("pypdfium2", source)
    with open_seekable(source.path) as file, reporting_faults(source, "a PDF file"):
        try:
            document = pdfium.PdfDocument(file)
        except pdfium.PdfiumError as error:
            if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
                raise error_at(source.path, None, "it needs a password; save a copy without one") from None
            raise
        size = 0
        with closing(document):
            for page in document:
                with closing(page):
                    text = page.get_textpage().get_text_range()
                size += len(text)
                check_expansion(source.path, size)
                yield text


def _page(number: int, text: str) -> Page:
    text = CONTROL.sub("", text.replace(LINE_END_HYPHEN, "-\n"))
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    shortest_full = SHORT_LINE * median(map(len, lines or [""]))
    return Page(number, [PrintedLine(line, number, len(line) < shortest_full) for line in lines])


def _read(source: Source) -> Iterator[Passage]:
    pages = [_page(number, text) for number, text in enumerate(_page_texts(source), 1)]
    empty = [page.number for page in pages if not page.lines]
    if len(empty) == len(pages):
        raise error_at(source.path, None, "this PDF has no text layer; if it is a scan, run OCR on it first")
    if empty:
        detail = f"{len(empty)} of {len(pages)}, first page {empty[0]}"
        source.note("files have pages with no text, which are blank or scanned", detail=detail)
    return page_passages(pages, source)


LAYOUT = Layout("pdf", "PDF", lambda source: source.suffix == ".pdf", _read, marks_targets=False)
