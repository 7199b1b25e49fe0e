"""Which column of a file with a token a line has the word, the lemma and the tag."""

import re
from collections.abc import Iterable, Sequence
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
INITIAL_SHARE = 0.5
# A column that is the word itself in this share of this many tokens holds no lemmas.
SPELLING_SHARE = 0.95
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


def _share(judgements: Iterable[object]) -> float:
    results = list(map(bool, judgements))
    return sum(results) / max(1, len(results))


def _lemma_column(columns: Sequence[Sequence[str]], word: int) -> int | None:
    """Of the columns that are like the word, the one that joins the most forms: a normalised spelling joins few."""
    forms = [form.casefold() for form in columns[word]]
    ranks = {}
    for at in range(word + 1, len(columns)):
        cells = [LEMPOS.sub("", cell.casefold().strip("|")) for cell in columns[at]]
        # The words of a contraction, as in `di|la`, differ from the form in any column.
        pairs = [(form, cell) for form, cell in zip(forms, cells, strict=True) if "|" not in cell]
        same = _share(form == cell for form, cell in pairs)
        is_alike = same > LEMMA_SHARE or _share(form[:1] == cell[:1] for form, cell in pairs) > INITIAL_SHARE
        if is_alike and (same < SPELLING_SHARE or len(pairs) < ENOUGH_TOKENS):
            ranks[at] = len(set(cells)), same
    return min(ranks, key=ranks.__getitem__, default=None)


def _tag_column(columns: Sequence[Sequence[str]], candidates: Iterable[int]) -> int | None:
    """The first with usual tags, for nouns and verbs if any has both: some of MULTEXT's verb tags look usual."""
    classes = {at: list(map(pos_of_tag, columns[at])) for at in candidates}
    usual = [at for at in classes if _share(classes[at]) > TAG_SHARE]
    return min(usual, key=lambda at: not {"n", "v"}.issubset(classes[at]), default=None)


def guessed_columns(rows: Sequence[Sequence[str]]) -> TokenColumns:
    """The word is the first column that is not of numbers. Lemmas are often the word, and tags often a usual tag."""
    width = max(map(len, rows), default=1)
    rows = [row for row in rows if 2 * len(row) > width]
    columns = [[row[at].strip() if at < len(row) else "" for row in rows] for at in range(width)]
    word = next((at for at in range(width) if _share(map(NUMBER.fullmatch, columns[at])) < 0.9), 0)
    lemma = _lemma_column(columns, word)
    is_lempos = lemma is not None and _share(map(LEMPOS.search, columns[lemma])) > 0.8
    tag = _tag_column(columns, (at for at in range(word + 1, width) if at != lemma))
    is_document = word > 0 and 4 * len(set(columns[0])) <= len(rows) and _changes_rarely(rows)
    return TokenColumns(word, lemma, tag, 0 if is_document else None, is_lempos)


def _changes_rarely(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first column stays the same from row to row, as a token's number does not."""
    return 2 * sum(row[0] != before[0] for before, row in pairwise(rows)) < len(rows)
