"""What a concordance's first lines tell of all: whether its hits are of one word, and whether its tokens have lemmas
and tags beside them, as in `banks/bank/NNS` or `banks_NN2`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from statistics import mode

from paraset.corpus.columns import CONCORDANCE, cell_of
from paraset.corpus.contents import Record, TableRow
from paraset.corpus.layouts.token_columns import LEMPOS, TokenColumns, guessed_columns
from paraset.corpus.likeness import usual_form
from paraset.corpus.markup import HIT_MARKS, without_structure
from paraset.corpus.source import mostly

SAMPLE_ROWS = 50
SEPARATORS = "/_"
FEWEST_CONTEXT_TOKENS = 3
FEWEST_HITS = 8
# NoSketch Engine puts a space before a hit's attributes.
DETACHED = re.compile(r"(?<=\S)\s+(?=/[^\s/])")


def _tokens(cell: str) -> list[str]:
    return DETACHED.sub("", HIT_MARKS.sub("", without_structure(cell))).split()


@dataclass(frozen=True)
class _Notation:
    separator: str
    count: int
    """Of attributes after the form."""

    def split(self, token: str) -> list[str]:
        cells = token.rsplit(self.separator, self.count)
        if token.startswith(self.separator * 2):
            cells[0] = self.separator
        return cells


def _notation(tokens: Sequence[str]) -> _Notation | None:
    for separator in SEPARATORS:
        if mostly((separator in token[1:-1] for token in tokens), 0.8):
            return _Notation(separator, mode(token.count(separator) for token in tokens if separator in token))
    return None


def _sample_tokens(rows: Sequence[TableRow], role: str) -> list[str]:
    """A context of so many characters is cut inside its outermost token, which is left out."""
    whole = {"left": slice(1, None), "hit": slice(None), "right": slice(-1)}[role]
    return [token for row in rows for token in _tokens(row.roles[role])[whole]]


def _notations(rows: Sequence[TableRow]) -> tuple[dict[str, _Notation], TokenColumns]:
    """That of each part of the line that has one, and which of the hit's attributes are its lemma and its tag."""
    tokens = {role: _sample_tokens(rows, role) for role in CONCORDANCE}
    notations = {}
    for role in CONCORDANCE:
        is_enough = role == "hit" or len(tokens[role]) >= FEWEST_CONTEXT_TOKENS
        evidence = tokens[role] if is_enough else tokens["left"] + tokens["right"]
        if (is_enough or len(evidence) >= FEWEST_CONTEXT_TOKENS) and (notation := _notation(evidence)):
            notations[role] = notation
    if not (of_hit := notations.get("hit")):
        return notations, TokenColumns()
    alike = [token for role in notations if notations[role] == of_hit for token in tokens[role]]
    columns = guessed_columns([of_hit.split(token) for token in alike])
    # By itself, a hit such as `and/or` has no attributes.
    is_plain = len(notations) == 1 and columns.lemma is None and columns.tag is None
    return {} if is_plain else notations, columns


def _attribute(tokens: list[list[str]], column: int | None) -> list[str]:
    return [cells[column].strip("|") if column is not None and column < len(cells) else "" for cells in tokens]


def _plain_row(row: TableRow, notations: dict[str, _Notation], columns: TokenColumns) -> TableRow:
    split = {role: list(map(notation.split, _tokens(row.roles[role]))) for role, notation in notations.items()}
    roles = {role: " ".join(cells[0] for cells in tokens) for role, tokens in split.items()}
    lemmas = _attribute(split.get("hit", []), columns.lemma)
    if columns.is_lempos:
        lemmas = [LEMPOS.sub("", lemma) for lemma in lemmas]
    added = {"lemma": " ".join(lemmas), "tag": " ".join(_attribute(split.get("hit", []), columns.tag))}
    added = {name: cell for name, cell in added.items() if cell.strip() and cell_of(row.columns, name) is None}
    return replace(row, roles={**row.roles, **roles, "hit_lemmas": "\t".join(lemmas)}, columns=row.columns | added)


def prepared_lines(records: Iterator[Record]) -> Iterator[Record]:
    """A concordance's rows with plain text. The hit's lemma and tag become columns. Other records stay as they are."""
    sample = list(islice(records, SAMPLE_ROWS))
    rows = [row for row in sample if isinstance(row, TableRow) and "hit" in row.roles]
    notations, columns = _notations(rows)
    hits = [_plain_row(row, notations, columns).roles["hit"] for row in rows]
    usual = {"usual_hit": usual_form(hits)} if len(hits) >= FEWEST_HITS else {}
    for record in chain(sample, records):
        if isinstance(record, TableRow) and "hit" in record.roles:
            record = _plain_row(record, notations, columns) if notations else record
            record.roles = {**record.roles, **usual}
        yield record
