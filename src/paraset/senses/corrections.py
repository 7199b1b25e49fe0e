"""A person's corrections, from a table of uses with a `sense` column: the labels, whose they are, and the entries."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from paraset.corpus.columns import cell_of, column_key
from paraset.corpus.finding import Finding
from paraset.errors import ParasetError, error_at
from paraset.formats.manifest import written_files
from paraset.instances import Instance, rows_by_lexelt
from paraset.senses.continuation import ids_of
from paraset.senses.entry import NO_SENSE, Entry, Sense
from paraset.senses.entry_cell import (
    ENTRY_COLUMN,
    UNUSED_COLUMN,
    CorpusSize,
    EntryCell,
    read_entry_cell,
    read_unused_cell,
)
from paraset.senses.inventory import FILE_NAME, Inventory

SUBSENSE_COLUMN = "subsense"
LABELLED_BY = "labelled_by"
WEIGHT_COLUMN = "stands_for"
MODEL_COLUMNS = {
    "confidence", "fits", "nearest_sense", "similarity", "given", "expression", "substitutes",
    LABELLED_BY, WEIGHT_COLUMN, ENTRY_COLUMN, UNUSED_COLUMN,
}  # fmt: skip
GENERATED_SUBSENSE = re.compile(r"(.+)\.\d+")


class Label(NamedTuple):
    """An empty name is unknown."""

    sense: str = ""
    subsense: str = ""
    is_guess: bool = False
    """Whether it is Paraset's own, from the round before. It is kept like a person's, but it is not certain."""


@dataclass
class Corrections:
    labels: list[Label]
    """One for each use."""
    entries: dict[str, Entry] = field(default_factory=dict)
    """By word, the entry that the labels refer to, if it is known."""
    dictionary: str = ""
    """The name of the one that was checked."""
    unused: dict[str, Entry] = field(default_factory=dict)
    """That dictionary's entries whose words have no use."""
    corpus: CorpusSize = field(default_factory=CorpusSize)


def sense_labels(uses: Sequence[Instance], column: str) -> list[str]:
    """Give each use's sense as the person wrote it, or an empty string."""
    labels = [cell_of(use.extra, column) or "" for use in uses]
    return [NO_SENSE if label.casefold() == NO_SENSE else label for label in labels]


def check_labelled(uses: Sequence[Instance], column: str) -> None:
    if all(cell_of(use.extra, column) is None for use in uses):
        names = ", ".join({name: None for use in uses for name in use.extra}) or "none"
        remedy = f"add it, or name another with --sense-column (the other columns: {names})"
        raise ParasetError(f"the table of uses has no column {column!r}; {remedy}")
    if set(sense_labels(uses, column)) <= {"", NO_SENSE} and not any(cell_of(use.extra, ENTRY_COLUMN) for use in uses):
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


def _is_download_1(use: Instance) -> bool:
    """Whether the row is from a download of version 1, in which only a person ever wrote `none`."""
    has = [cell_of(use.extra, name) is not None for name in (LABELLED_BY, "confidence", ENTRY_COLUMN)]
    return has == [True, False, False]


def _parents(entries: Mapping[str, Entry]) -> dict[tuple[str, str], Sense]:
    """By word and subsense."""
    return {
        (word, one.id): sense for word, entry in entries.items() for sense in entry.senses for one in sense.subsenses
    }


def subsense_labels(
    uses: Sequence[Instance], senses: Sequence[str], entries: Mapping[str, Entry] | None = None
) -> list[str]:
    """Give each use's subsense, or an empty string.

    Whoever moves a use from `bank.1` to `bank.2` seldom clears its `bank.1.3`. Such a name stays only under the sense
    that it belongs to or, if that was renamed or merged, under the one that has most of its uses.
    """
    written = sense_labels(uses, SUBSENSE_COLUMN)
    parents = {key: sense.id for key, sense in _parents(entries or {}).items()}
    senses_above: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for use, sense, subsense in zip(uses, senses, written, strict=True):
        if sense not in ("", NO_SENSE):
            senses_above[use.lexelt, subsense][sense] += 1
            if subsense and cell_of(use.extra, "nearest_sense") == sense:
                parents.setdefault((use.lexelt, subsense), sense)
    named = {(use.lexelt, sense) for use, sense in zip(uses, senses, strict=True)}
    # A dictionary's sense stays even without uses, and so do its subsenses.
    for word, entry in (entries or {}).items():
        named |= {(word, sense.id) for sense in entry.senses if sense.is_of_dictionary}

    def label(use: Instance, sense: str, subsense: str) -> str:
        if sense in ("", NO_SENSE):
            return ""
        if subsense == NO_SENSE:
            return f"{sense}.{NO_SENSE}" if _is_download_1(use) else ""
        generated = GENERATED_SUBSENSE.fullmatch(subsense)
        if not generated and cell_of(use.extra, "nearest_sense") == sense:
            return subsense
        parent = parents.get((use.lexelt, subsense), generated[1] if generated else sense)
        if (use.lexelt, parent) not in named:
            parent = senses_above[use.lexelt, subsense].most_common(1)[0][0]
        return subsense if sense == parent else ""

    return list(map(label, uses, senses, written))


def _is_guess(use: Instance, sense: str, subsense: str) -> bool:
    """Whether the table says that the label is Paraset's, and nobody has changed it in a spreadsheet since."""
    if not sense or (cell_of(use.extra, LABELLED_BY) or "").casefold() != "paraset":
        return False
    written_subsense = (cell_of(use.extra, SUBSENSE_COLUMN) or "").casefold()
    if sense == NO_SENSE:
        return written_subsense == NO_SENSE
    is_moved = cell_of(use.extra, "nearest_sense") not in (None, sense)
    return not is_moved and bool(subsense or not written_subsense)


def inventory_beside(finding: Finding) -> Inventory | None:
    """That of the run that wrote the table, if the table was edited where it lay."""
    for table in finding.files[:1]:
        if {table.name, FILE_NAME} <= written_files(table.parent) and (table.parent / FILE_NAME).is_file():
            return Inventory.load(table.parent)
    return None


def _is_untouched(entry: Entry, labels: Sequence[Label]) -> bool:
    sizes = Counter({(sense.id, one.id): one.size for sense in entry.senses for one in sense.subsenses})
    return Counter((one.sense, one.subsense) for one in labels if one.sense != NO_SENSE) == sizes


def _as_edited(entry: Entry, labels: Sequence[Label]) -> Entry:
    """A table can't list senses, so those whose uses all got other labels were merged or renamed."""
    named = {name for label in labels for name in (label.sense, label.subsense)}

    def stays(sense: Sense) -> bool:
        return sense.id in named or sense.is_of_dictionary or not sense.size

    edited = deepcopy(entry)
    for siblings in (edited.senses, *(sense.subsenses for sense in edited.senses)):
        for place, one in enumerate(siblings, 1):
            one.ordinal, one.stability = one.ordinal or place, None
    edited.senses = [sense for sense in edited.senses if stays(sense) or any(map(stays, sense.subsenses))]
    for sense in edited.senses:
        sense.subsenses = list(filter(stays, sense.subsenses))
    edited.retired_ids = sorted(ids_of(entry))
    return edited


def entry_cells(uses: Sequence[Instance]) -> dict[str, EntryCell]:
    """By word."""
    written = ((use, cell_of(use.extra, ENTRY_COLUMN)) for use in uses)
    return {use.lexelt: read_entry_cell(text, use) for use, text in written if text}


def _unused_entries(uses: Sequence[Instance], inventory: Inventory | None) -> dict[str, Entry]:
    listed = inventory.entries if inventory and inventory.dictionary else {}
    unused = {word: deepcopy(one) for word, one in listed.items() if not any(sense.size for sense in one.senses)}
    for use in uses:
        if text := cell_of(use.extra, UNUSED_COLUMN):
            unused |= read_unused_cell(text, use)
    return unused


def read_corrections(uses: Sequence[Instance], column: str, inventory: Inventory | None = None) -> Corrections:
    """The entries are those in the table or else those of `inventory`, which the table was written with."""
    cells = entry_cells(uses)
    rows_of = rows_by_lexelt(uses)
    stored = {word: inventory.entries[word] for word in rows_of if inventory and word in inventory.entries}
    entries = stored | {word: cell.entry for word, cell in cells.items()}
    senses = sense_labels(uses, column)
    rows = zip(uses, senses, subsense_labels(uses, senses, entries), strict=True)
    labels = [Label(sense, subsense, _is_guess(use, sense, subsense)) for use, sense, subsense in rows]
    for word in stored.keys() - cells.keys():
        own = [labels[row] for row in rows_of[word]]
        if not _is_untouched(stored[word], own):
            entries[word] = _as_edited(stored[word], own)
        elif cell_of(uses[rows_of[word][0]].extra, LABELLED_BY) is None:
            for row in rows_of[word]:
                labels[row] = labels[row]._replace(is_guess=True)
    corrections = Corrections(
        labels, entries, inventory.dictionary if inventory else "", _unused_entries(uses, inventory)
    )
    for cell in list(cells.values())[:1]:
        corrections.dictionary, corrections.corpus = cell.dictionary, cell.corpus
    return corrections


def _weight(use: Instance) -> float:
    cell = (cell_of(use.extra, WEIGHT_COLUMN) if _has_model_columns(use) else "") or "1"
    # A spreadsheet may have saved it with a decimal comma.
    weight = float(cell.replace(",", ".")) if re.fullmatch(r"\d+([.,]\d+)?", cell) else math.nan
    if not 0 < weight < math.inf:
        raise error_at(use.source, use.line, f"the use {use.id} has {cell!r} in {WEIGHT_COLUMN!r}, which is no number")
    return weight


def restore_corpus(finding: Finding, corpus: CorpusSize) -> None:
    """Give the uses of a table the weights and the running words that they had in the round before."""
    finding.running_words = corpus.running_words
    groups = finding.groups
    if groups and corpus.grouping and corpus.grouping.has_groups_of(groups.grouping):
        groups.tokens = corpus.group_words
    weights = [_weight(use) for use in finding.uses]
    if set(weights) == {1}:
        return
    finding.sample_weights = (finding.weights * weights).tolist()
    if groups:
        totals: dict[tuple[str, str], float] = defaultdict(float)
        for word, group, weight in zip(groups.words, groups.labels, finding.sample_weights, strict=True):
            totals[word, group] += weight
        groups.totals = Counter({key: round(total) for key, total in totals.items()})


def _has_model_columns(use: Instance) -> bool:
    """Elsewhere a column such as `confidence` is the person's."""
    present = set(map(column_key, use.extra))
    return SUBSENSE_COLUMN in present or {"confidence", "substitutes"} <= present


def without_labels(use: Instance, sense_column: str) -> Instance:
    """Drop the cells that the output has anew, so that they do not pile up as the user's own from round to round."""
    dropped = {column_key(sense_column), SUBSENSE_COLUMN, *(MODEL_COLUMNS if _has_model_columns(use) else ())}
    own: dict[str, Any] = {name: value for name, value in use.extra.items() if column_key(name) not in dropped}
    return replace(use, extra=own, gold={})
