"""A large file in parts, whose words are found by jobs of their own.

The file is read once by its layout's reader, and its sentences are dealt out with their columns, lines and priorities.
So any format can be cut, and nothing in a sentence depends on the number of parts.
"""

import gzip
import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from paraset.corpus.contents import Annotation, Passage
from paraset.discovery.corpus_sentences import Sentence, Tokenised, split_sentences
from paraset.formats.files import PathLike, atomic, write_lines

# A part gets this much text at a turn, and then the rest of the paragraph or row.
TURN_CHARACTERS = 2**14
NOTES = "notes.txt"


def _part_file(folder: PathLike, part: int) -> Path:
    return Path(folder, f"{part}.jsonl.gz")


def _with_turns(sentences: Iterable[Tokenised]) -> Iterator[tuple[int, Tokenised]]:
    turn = characters = 0
    place = None
    for sentence, tokens in sentences:
        if characters >= TURN_CHARACTERS and place != (sentence.source, sentence.passage):
            turn += 1
            characters = 0
        place = sentence.source, sentence.passage
        characters += len(sentence.text)
        yield turn, (sentence, tokens)


def write_parts(folder: PathLike, passages: Iterable[Passage], count: int, notes: list[str]) -> None:
    """`notes` are those that reading the passages gives."""
    with atomic(folder) as scratch, ExitStack() as stack:
        scratch.mkdir()
        parts = [stack.enter_context(gzip.GzipFile(_part_file(scratch, part), "wb", 1)) for part in range(count)]
        for turn, (sentence, tokens) in _with_turns(split_sentences(passages)):
            own = [(token.start, token.end, token.line, token.lemma, token.tag) for token in tokens]
            parts[turn % count].write(f"{json.dumps([list(vars(sentence).values()), own])}\n".encode())
        write_lines(scratch / NOTES, notes)


def read_part(folder: PathLike, part: int, notes: list[str]) -> Iterator[Tokenised]:
    """As `split_sentences` gave them. `notes` gets those of the whole file."""
    notes += Path(folder, NOTES).read_text("utf-8").splitlines()
    with gzip.open(_part_file(folder, part), "rb") as file:
        for sentence, tokens in map(json.loads, file):
            yield Sentence(*sentence), [Annotation(*token) for token in tokens]
