"""Parsed corpora in CoNLL-X and CoNLL-U, read for training.

The `conllu` package takes 4 times as long on German PUD, even with only ids and heads parsed, and every token of a
training corpus passes through here. Searches do use it (`layouts/conllu.py`), as they parse few sentences.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from paraset.errors import error_at
from paraset.formats.files import DEFAULT_ENCODING, PathLike, read_lines

CONLL_SUFFIXES = (".conll", ".conllu", ".conllx")
MAX_SENTENCE_TOKENS = 10_000


class Token(NamedTuple):
    """One line of a CoNLL file. `head` counts from 1, and is 0 for the root or where it is not given."""

    form: str
    head: int
    relation: str
    lemma: str = "_"
    pos: str = "_"
    line: int = 0


class Sentence(NamedTuple):
    tokens: list[Token]
    id: str = ""


def _checked(path: PathLike, tokens: list[Token], id: str) -> Sentence:
    for token in tokens:
        if token.head > len(tokens):
            raise error_at(path, token.line, f"head {token.head} is outside a sentence of {len(tokens)} tokens")
    return Sentence(tokens, id)


def read_conll(path: PathLike, encoding: str = DEFAULT_ENCODING) -> Iterator[Sentence]:
    tokens: list[Token] = []
    id = ""
    for number, line in read_lines(path, encoding):
        line = line.strip()
        if not line:
            continue
        if line[0] == "#":
            name, _, value = line[1:].partition("=")
            if name.strip().lower() == "sent_id":
                if tokens:
                    yield _checked(path, tokens, id)
                tokens = []
                id = value.strip()
            continue
        cells = line.split("\t") if "\t" in line else line.split()
        if len(cells) < 8:
            raise error_at(path, number, f"a CoNLL line needs 8 or more tab-separated columns, not {len(cells)}")
        if "-" in cells[0] or "." in cells[0]:
            continue
        # The numbering, and not an empty row, ends a sentence: editors add and drop those.
        if cells[0] == "1" and tokens:
            yield _checked(path, tokens, id)
            tokens = []
            id = ""
        if cells[0] != str(len(tokens) + 1) or not (cells[6].isdecimal() or cells[6] == "_"):
            raise error_at(path, number, f"expected token number {len(tokens) + 1} and a numeric head")
        if len(tokens) == MAX_SENTENCE_TOKENS:
            raise error_at(path, number, f"a sentence may have at most {MAX_SENTENCE_TOKENS:,} tokens")
        head = 0 if cells[6] == "_" else int(cells[6])
        tokens.append(Token(cells[1], head, cells[7], cells[2], cells[3], number))
    if tokens:
        yield _checked(path, tokens, id)


def conll_lines(sentences: Iterable[list[Token]]) -> Iterator[str]:
    for tokens in sentences:
        for number, token in enumerate(tokens, 1):
            yield f"{number}\t{token.form}\t{token.lemma}\t{token.pos}\t_\t_\t{token.head}\t{token.relation}\t_\t_"
        yield ""
