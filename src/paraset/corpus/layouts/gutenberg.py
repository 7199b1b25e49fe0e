"""Project Gutenberg's header and licence, which are no part of a book."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import Span
from paraset.corpus.source import Source

LONGEST_BOILERPLATE = 30_000
START = re.compile(
    r"^[* ]*(?:START OF TH(?:E|IS) PROJECT GUTENBERG|END\W+THE SMALL PRINT)[^*\n]*(?:\n[^*\n]+\*\*)?.*", re.M
)
END = re.compile(r"^[* ]*End of (?:the |this )?Project Gutenberg.*", re.M | re.I)
LAST_SENTENCE = re.compile(r"newsletter to hear\s+about new eBooks\.")
NAME = re.compile("Project Gutenberg", re.I)


def _is_named(text: str) -> bool:
    return "Gutenberg" in text or "GUTENBERG" in text


def may_have_boilerplate_open(text: str, end: int) -> bool:
    """Whether cutting the text at `end` could cut a header or a licence in two."""
    return _is_named(text[max(0, end - LONGEST_BOILERPLATE) :])


def _headers(text: str, is_first: bool) -> Iterator[Span]:
    ends = [end.start() for end in END.finditer(text)]
    for start in START.finditer(text):
        # In a file of several books, a header does not reach back into the book before.
        earliest = max(0, start.start() - LONGEST_BOILERPLATE, *(end for end in ends if end < start.start()))
        if is_first and not earliest:
            yield 0, start.end()
        else:
            name = NAME.search(text, earliest, start.end())
            yield text.rfind("\n", 0, name.start() if name else start.start()) + 1, start.end()


def _licences(text: str, is_last: bool) -> Iterator[Span]:
    for end in END.finditer(text):
        latest = end.end() + LONGEST_BOILERPLATE
        if closing := LAST_SENTENCE.search(text, end.end(), latest) or START.search(text, end.end(), latest):
            yield end.start(), closing.end()
        else:
            yield end.start(), len(text) if is_last and latest > len(text) else end.end()


def without_boilerplate(text: str, line: int, is_last: bool, source: Source) -> str:
    """The block that begins at `line`, with empty lines in place of headers and licences."""
    if not _is_named(text):
        return text
    spans = sorted([*_headers(text, line == 1), *_licences(text, is_last)])
    if spans:
        source.note("files were read without Project Gutenberg's header and licence")
    pieces = []
    done = 0
    for start, end in spans:
        if end > done:
            pieces += [text[done:start], "\n" * text.count("\n", max(start, done), end)]
            done = end
    return "".join([*pieces, text[done:]])
