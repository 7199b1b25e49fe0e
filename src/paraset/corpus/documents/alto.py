"""ALTO, the XML in which libraries publish what OCR read on a page."""

from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.documents.pages import Page, PrintedLine, page_passages
from paraset.corpus.source import Layout, Source
from paraset.formats.xml import Element, name_of, read_elements, root_name

HYPHENS = "-\u00ac\u00ad\u2e17"


def _line_text(line: Element, follows_whole_word: bool) -> tuple[str, bool]:
    """A line's words, and whether the last is a broken one that the file gives whole."""
    words: list[str] = []
    is_whole = False
    for element in line:
        if name_of(element) == "String":
            part, whole = element.get("SUBS_TYPE"), element.get("SUBS_CONTENT")
            is_whole = part == "HypPart1" and bool(whole)
            if not (part == "HypPart2" and follows_whole_word):
                words.append(whole if is_whole else element.get("CONTENT", ""))
        elif name_of(element) == "HYP" and words and not is_whole:
            words[-1] = words[-1].rstrip(HYPHENS) + "-"
    return " ".join(" ".join(words).split()), is_whole


def _pages(source: Source) -> Iterator[Page]:
    # A file may begin with the rest of a word that the file before it had whole.
    follows_whole_word = True
    for count, page in enumerate(read_elements(source.path, ["Page"], source.encoding), 1):
        for running_head in page.findall("{*}TopMargin"):
            running_head.clear()
        lines = []
        for line in page.iter("{*}TextLine"):
            text, follows_whole_word = _line_text(line, follows_whole_word)
            if text:
                lines.append(PrintedLine(text, line.sourceline, line.getnext() is None))
        yield Page(page.get("PRINTED_IMG_NR") or page.get("PHYSICAL_IMG_NR") or count, lines)
        page.clear()


def _read(source: Source) -> Iterator[Passage]:
    return page_passages(_pages(source), source)


LAYOUT = Layout("alto", "ALTO", lambda source: root_name(source.opening).lower() == "alto", _read, marks_targets=False)
