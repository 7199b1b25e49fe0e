"""Printed pages as running text, in which a sentence or a word goes on over the end of a line or a page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from paraset.corpus.contents import Passage
from paraset.corpus.documents.pieces import PARAGRAPH_END, Piece, passages_of
from paraset.corpus.source import Source
from paraset.corpus.tokens import LINE_SEPARATOR, is_unspaced

EDGE_LINES = 2
LONGEST_HEAD = 100
# Left and right pages have different heads, and a chapter may be short.
PAGES_AROUND = 4
FEWEST_REPEATS = 3
NUMBER = re.compile(r"\d+|^[ivxlc]+\b|\b[ivxlc]+$")
SENTENCE_END = re.compile(r"[^\W\d][.!?\u3002][\"'”’)]*$")
PAGE_NUMBER = re.compile(r"^\d{1,4}(?= )|(?<= )\d{1,4}$")
BARE_NUMBER = re.compile(r"\W*\d{1,4}\W*")


class PrintedLine(NamedTuple):
    text: str
    line: int
    ends_block: bool


class Page(NamedTuple):
    number: int | str
    lines: Sequence[PrintedLine]


def _possible_heads(page: Page, index: int) -> dict[int, set[str | int]]:
    """The short lines at the top and the foot that end no sentence, by position.

    Each has what a running head shares with those on other pages: its words, or how far its number is from `index`.
    """
    positions = range(len(page.lines))
    edges = {at: page.lines[at].text for at in (*positions[:EDGE_LINES], *positions[-EDGE_LINES:])}
    return {
        at: {NUMBER.sub("", text).strip(), *(int(number) - index for number in PAGE_NUMBER.findall(text))}
        for at, text in edges.items()
        if len(text) <= LONGEST_HEAD and not SENTENCE_END.search(text)
    }


def _without_running_heads(pages: Sequence[Page], source: Source) -> Iterator[Page]:
    """A title that stands on every page would be a use on each, and would part the sentence around it."""
    heads = [_possible_heads(page, index) for index, page in enumerate(pages)]
    for index, page in enumerate(pages):
        around = heads[max(0, index - PAGES_AROUND) : index + PAGES_AROUND + 1]
        counts = Counter(mark for of_page in around for mark in set().union(*of_page.values()))
        running = {at for at, marks in heads[index].items() if max(counts[mark] for mark in marks) >= FEWEST_REPEATS}
        if len(running) == len(page.lines):
            running.clear()
        if worded := [page.lines[at].text for at in sorted(running) if "" not in heads[index][at]]:
            source.note("files were read without their running heads", detail=f"such as {worded[0]!r}")
        running.update(at for at in heads[index] if BARE_NUMBER.fullmatch(page.lines[at].text))
        yield Page(page.number, [line for at, line in enumerate(page.lines) if at not in running])


def _pieces(pages: Iterable[Page]) -> Iterator[Piece]:
    previous = None
    for page in pages:
        columns = {"page": page.number}
        for line in page.lines:
            # A block also ends with its column or its page, in the middle of a sentence.
            if previous and previous.ends_block and not line.text[0].islower():
                yield PARAGRAPH_END
            elif previous and not is_unspaced(previous.text[-1] + line.text[0]):
                yield Piece(LINE_SEPARATOR, line.line)
            yield Piece(line.text, line.line, columns)
            previous = line


def page_passages(pages: Iterable[Page], source: Source) -> Iterator[Passage]:
    """No line may be empty, or have a space at either end."""
    return passages_of(_pieces(_without_running_heads(list(pages), source)), source.name)
