"""A person's labels, from a table of uses with a `sense` column."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from paraset.corpus.columns import cell_of, column_key
from paraset.corpus.finding import Finding
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.senses.entry import NO_SENSE

SUBSENSE_COLUMN = "subsense"
MODEL_COLUMNS = {"confidence", "fits", "nearest_sense", "similarity", "given", "expression", "substitutes"}
GENERATED_SUBSENSE = re.compile(r"(.+)\.\d+")


def sense_labels(uses: Sequence[Instance], column: str) -> list[str]:
    """Give each use's sense as the person wrote it, or an empty string."""
    labels = [cell_of(use.extra, column) or "" for use in uses]
    return [NO_SENSE if label.casefold() == NO_SENSE else label for label in labels]


def check_labelled(uses: Sequence[Instance], column: str) -> None:
    if all(cell_of(use.extra, column) is None for use in uses):
        names = ", ".join({name: None for use in uses for name in use.extra}) or "none"
        remedy = f"add it, or name another with --sense-column (the other columns: {names})"
        raise ParasetError(f"the table of uses has no column {column!r}; {remedy}")
    if set(sense_labels(uses, column)) <= {"", NO_SENSE}:
        raise ParasetError(f"the column {column!r} names no sense; fill it for a few uses of each")


def spelling_notes(uses: Sequence[Instance], labels: Sequence[str]) -> list[str]:
    """Point out names that differ only in letter case, which may be slips."""
    spellings: dict[tuple[str, str], set[str]] = defaultdict(set)
    for use, label in zip(uses, labels, strict=True):
        spellings[use.lexelt, label.casefold()].add(label)
    return [
        f"{' and '.join(map(repr, sorted(names)))} were kept as separate senses of {word}"
        for (word, _), names in spellings.items()
        if len(names) > 1
    ]


def subsense_labels(uses: Sequence[Instance], senses: Sequence[str]) -> list[str]:
    """Give each use's subsense, or an empty string.

    Whoever moves a use from `bank.1` to `bank.2` seldom clears its `bank.1.3`. Such a name stays only under the sense
    that it was made for or, if that was renamed or merged, under the one that has most of its uses.
    """
    written = sense_labels(uses, SUBSENSE_COLUMN)
    senses_above: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for use, sense, subsense in zip(uses, senses, written, strict=True):
        if sense not in ("", NO_SENSE):
            senses_above[use.lexelt, subsense][sense] += 1
    named = {(use.lexelt, sense) for use, sense in zip(uses, senses, strict=True)}

    def holds(word: str, sense: str, subsense: str) -> bool:
        if sense in ("", NO_SENSE) or subsense == NO_SENSE:
            return False
        generated = GENERATED_SUBSENSE.fullmatch(subsense)
        if not generated:
            return True
        if (word, generated[1]) in named:
            return sense == generated[1]
        return sense == senses_above[word, subsense].most_common(1)[0][0]

    rows = zip(uses, senses, written, strict=True)
    return [subsense if holds(use.lexelt, sense, subsense) else "" for use, sense, subsense in rows]


def without_labels(use: Instance, sense_column: str) -> Instance:
    """Drop the cells that the output has anew, so that they do not pile up as the user's own from round to round."""
    present = set(map(column_key, use.extra))
    dropped = {column_key(sense_column), SUBSENSE_COLUMN}
    # Elsewhere a column such as `confidence` is the person's.
    if SUBSENSE_COLUMN in present or {"confidence", "substitutes"} <= present:
        dropped |= MODEL_COLUMNS
    own: dict[str, Any] = {name: value for name, value in use.extra.items() if column_key(name) not in dropped}
    return replace(use, extra=own, gold={})


def take_labels(finding: Finding, column: str) -> tuple[list[str], list[str]]:
    """Give the senses and subsenses of a finding's uses, and take those cells out of their columns."""
    senses = sense_labels(finding.uses, column)
    subsenses = subsense_labels(finding.uses, senses)
    finding.notes += spelling_notes(finding.uses, senses)
    finding.uses = [without_labels(use, column) for use in finding.uses]
    return senses, subsenses
