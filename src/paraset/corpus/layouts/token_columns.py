"""Which column of a file with a token a line has the word, the lemma and the tag."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from paraset.corpus.columns import NUMBER, column_key
from paraset.corpus.pos_tags import pos_of_tag

DECLARATION = re.compile(r"<!--\s*(?:#vrt )?positional.attributes:(.*?)-->", re.I)
NAMES = {
    "word": ("word", "token", "form", "wordform"),
    "lemma": ("lemma", "hw", "headword", "lempos"),
    "tag": ("upos", "pos", "tag", "xpos", "c5"),
    "document": ("textid", "text_id", "doc_id", "docid"),
}
LEMPOS = re.compile(r"(?<=.)-[a-z]$")
LEMMA_SHARE = 0.3
TAG_SHARE = 0.05
# A column that is the word itself in this many tokens holds no lemmas.
ENOUGH_TOKENS = 100


class TokenColumns(NamedTuple):
    word: int = 0
    lemma: int | None = None
    tag: int | None = None
    document: int | None = None
    is_lempos: bool = False
    """Whether lemmas end in their POS, as Sketch Engine's `bank-n` does."""


def named_columns(names: Sequence[str]) -> TokenColumns | None:
    """The columns of a header or a declaration, if it names the word and a lemma or a tag."""
    keys = list(map(column_key, names))
    found = {role: next((keys.index(name) for name in usual if name in keys), None) for role, usual in NAMES.items()}
    word, lemma, tag, document = found.values()
    if word is None or (lemma is None and tag is None):
        return None
    return TokenColumns(word, lemma, tag, document, lemma is not None and keys[lemma] == "lempos")


def guessed_columns(rows: Sequence[Sequence[str]]) -> TokenColumns:
    """The word is the first column that is not of numbers. Lemmas are often the word, and tags often a usual tag."""
    width = max(map(len, rows), default=1)
    rows = [row for row in rows if 2 * len(row) > width]
    rows = [[*row, *[""] * (width - len(row))] for row in rows]

    def share(column: int, test: Callable[[str, Sequence[str]], object]) -> float:
        return sum(bool(test(row[column].strip(), row)) for row in rows) / max(1, len(rows))

    word = next((at for at in range(width) if share(at, lambda cell, _: NUMBER.fullmatch(cell)) < 0.9), 0)
    lemma = None
    is_lempos = False
    for at in range(word + 1, width):
        ends_in_pos = share(at, lambda cell, _: LEMPOS.search(cell)) > 0.8
        same = share(at, lambda cell, row: LEMPOS.sub("", cell.lower()) == row[word].strip().lower())
        if same > LEMMA_SHARE and (same < 1 or len(rows) < ENOUGH_TOKENS):
            lemma = at
            is_lempos = ends_in_pos
            break
    others = (at for at in range(word + 1, width) if at != lemma)
    tag = next((at for at in others if share(at, lambda cell, _: pos_of_tag(cell)) > TAG_SHARE), None)
    is_document = word > 0 and 4 * len({row[0] for row in rows}) <= len(rows) and _changes_rarely(rows)
    return TokenColumns(word, lemma, tag, 0 if is_document else None, is_lempos)


def _changes_rarely(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first column stays the same from row to row, as a token's number does not."""
    return 2 * sum(row[0] != before[0] for before, row in pairwise(rows)) < len(rows)
