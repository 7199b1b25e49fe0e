"""A corpus as sentences with their content words, in a file that the later stages stream."""

import gzip
import json
import re
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from paraset.corpus.columns import cell_text
from paraset.corpus.contents import Annotation, Passage
from paraset.describe.sentence_of_use import sentence_ends
from paraset.formats.files import PathLike, write_lines
from paraset.instances import Instance, split_lexelt
from paraset.sampling import Priorities

MOST_CHARACTERS = 600
# Copies of a sentence are counted within this many passages of a file, which bounds the memory.
PASSAGES_REMEMBERED = 100_000


@dataclass
class Sentence:
    text: str
    source: str
    line: int
    passage: int
    """The number of its paragraph or row in the file."""
    columns: dict[str, str]
    priority: int
    """A number drawn from the sentence itself. Every word's sample takes the sentences with the lowest."""
    words: list[tuple[int, int, str]] = field(default_factory=list)
    """The start, the end and the lexelt (`bank.n`) of each content word."""

    def use(self, slot: int, id: str = "") -> Instance:
        """The content word with that place in `words`."""
        start, end, lexelt = self.words[slot]
        word, pos = split_lexelt(lexelt)
        return Instance(
            id, word, pos, self.text, start, end, source=self.source, line=self.line, extra=dict(self.columns)
        )


Tokenised = tuple[Sentence, list[Annotation]]
"""A sentence without its words yet, with the tokens that the corpus itself gives it."""


def _sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Finds the sentences, and cuts a very long one at spaces."""
    start = 0
    for end in [*sentence_ends(text, 0, len(text)), len(text)]:
        while end - start > MOST_CHARACTERS:
            space = text.rfind(" ", start + MOST_CHARACTERS // 2, start + MOST_CHARACTERS)
            cut = space if space > 0 else start + MOST_CHARACTERS
            yield start, cut
            start = cut
        yield start, end
        start = end


def split_sentences(passages: Iterable[Passage]) -> Iterator[Tokenised]:
    source = ""
    number = 0
    for passage in passages:
        number = number + 1 if passage.source == source else 1
        source = passage.source
        if number % PASSAGES_REMEMBERED == 1:
            # Without the folder, so that moving a corpus does not change its sample.
            priorities = Priorities([Path(source).name, number])
        columns = {str(column): cell_text(value) for column, value in passage.columns.items()}
        for start, end in _sentence_spans(passage.text):
            text = passage.text[start:end].lstrip()
            first = end - len(text)
            tokens = [
                replace(token, start=token.start - first, end=token.end - first)
                for token in passage.tokens
                if first <= token.start and token.end <= end
            ]
            if text := text.rstrip():
                yield Sentence(text, source, passage.line, number, columns, priorities.draw(text)), tokens


def write_sentences(path: PathLike, sentences: Iterable[Sentence]) -> None:
    """To a file whose name ends in `.gz`. A line begins with its priority, so that it can be passed over unparsed."""
    write_lines(path, (json.dumps([one.priority, list(vars(one).values())]) for one in sentences))


def _lines(paths: Sequence[PathLike]) -> Iterator[bytes]:
    for path in paths:
        with gzip.open(path, "rb") as file:
            yield from file


def _parsed(line: bytes) -> Sentence:
    return Sentence(*json.loads(line)[1])


def read_sentences(*paths: PathLike) -> Iterator[Sentence]:
    return map(_parsed, _lines(paths))


def sentences_of_priorities(paths: Sequence[PathLike], priorities: Container[int]) -> Iterator[Sentence]:
    return (_parsed(line) for line in _lines(paths) if int(line[1 : line.index(b",")]) in priorities)


def sentences_with_words(paths: Sequence[PathLike], lexelts: Collection[str]) -> Iterator[Sentence]:
    """All that have one of the words, and perhaps others."""
    written = re.compile(b"|".join(re.escape(json.dumps(lexelt).encode()) for lexelt in lexelts))
    return map(_parsed, filter(written.search, _lines(paths if lexelts else [])))
