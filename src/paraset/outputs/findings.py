"""Where a dictionary and a corpus disagree: what the summary, findings.tsv and the page say first."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np
from scipy.special import betainc

from paraset.change.comparison import SIGNIFICANCE
from paraset.change.weighted import Frequency
from paraset.outputs.change_tables import percent
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.tables import frequency_cells
from paraset.outputs.use_table import Row
from paraset.senses.entry import Sense

Kind = Literal["missing", "unattested", "confused", "order"]
# An absence is weak evidence while the sense could still have this share of the word's uses.
WEAK_ABSENCE = 0.1
FINDING_COLUMNS = (
    *("word", "finding", "sense", "subsense", "other_sense", "statement", "definition", "label", "examples"),
    *("lines", "word_lines", "word_size", "share", "share_low", "share_high"),
)


@dataclass
class SenseFinding:
    kind: Kind
    sense: Sense
    frequency: Frequency
    predicate: str
    """What is said of the sense. The name of `other` follows it."""
    other: Sense | None = None
    subsense: Sense | None = None
    """If the finding is of a sense that is nested in `sense`."""

    @property
    def subject(self) -> Sense:
        return self.subsense or self.sense

    @property
    def statement(self) -> str:
        other = f" sense {self.other.id}" if self.other else ""
        return f"sense {self.subject.id} {self.predicate}{other}"

    @property
    def is_weak(self) -> bool:
        return self.kind == "unattested" and self.frequency.share.high >= WEAK_ABSENCE


@dataclass
class EntryFindings:
    name: str
    lines: int
    """Those that were looked at."""
    findings: list[SenseFinding]

    def of_kind(self, kind: Kind) -> list[SenseFinding]:
        return [finding for finding in self.findings if finding.kind == kind]

    @property
    def need(self) -> tuple[float, int, int, int]:
        """The least share of the uses that the entry lacks a sense for; then its findings, and its lines."""
        lacking = sum(finding.frequency.share.low for finding in self.of_kind("missing"))
        firm = sum(not finding.is_weak for finding in self.findings)
        return lacking, firm, bool(self.findings), self.lines


def _lines(count: int) -> str:
    return "1 line" if count == 1 else f"{count:,} lines"


def _missing(result: LabelledUses, word: str, senses: Sequence[Sense]) -> Iterator[SenseFinding]:
    by_id = {sense.id: sense for sense in senses}
    for sense in senses:
        if sense.status == "missing":
            frequency = result.frequency(word, sense.id)
            share, low, high = map(percent, frequency.share)
            predicate = f"has {frequency.lines:,} of {_lines(len(result.rows_of(word)))}, {share} ({low} to {high})"
            nearest = by_id.get(sense.nearest_sense)
            predicate += "; the dictionary's nearest is" if nearest else ""
            yield SenseFinding("missing", sense, frequency, predicate, nearest)


def _absence(lines: int, frequency: Frequency) -> str:
    if not lines:
        return "has no line, since the word has no use in the texts"
    return f"has no line among {lines:,}, so its share is likely under {math.ceil(100 * frequency.share.high)}%"


def _unattested(result: LabelledUses, word: str, senses: Sequence[Sense]) -> Iterator[SenseFinding]:
    """A nested sense is named only if the sense above it is attested."""
    lines = len(result.rows_of(word))
    for sense in senses:
        if sense.status == "unattested":
            frequency = result.frequency(word, sense.id)
            yield SenseFinding("unattested", sense, frequency, _absence(lines, frequency))
            continue
        for subsense in sense.subsenses:
            if subsense.status == "unattested" and subsense.id != sense.id:
                frequency = result.frequency(word, sense.id, subsense.id)
                yield SenseFinding("unattested", sense, frequency, _absence(lines, frequency), subsense=subsense)


def _confused(result: LabelledUses, word: str, senses: Sequence[Sense]) -> Iterator[SenseFinding]:
    for first, second in combinations([sense for sense in senses if sense.confused_with], 2):
        if second.id in first.confused_with:
            frequency = result.frequency(word, first.id)
            lines = frequency.lines + result.frequency(word, second.id).lines
            yield SenseFinding("confused", first, frequency, f"is not told apart, in {_lines(lines)}, from", second)


def _chance_of_lead(result: LabelledUses, word: str, leader: Sense, other: Sense) -> float:
    """The exact binomial chance of such a lead between equals. Unequal weights count as fewer lines (Kish).

    The lines of a sense that is confused with `other` may well be its own, and so count for it.
    """
    rows = result.rows_of(word)
    labels = np.array([result.sense_of(result.uses[row]) for row in rows])
    weights = result.weights[rows]
    leads, trails = weights[labels == leader.id], weights[np.isin(labels, [other.id, *other.confused_with])]
    both = np.concatenate([leads, trails])
    lines_a_use = both.sum() / np.square(both).sum()
    return float(betainc(lines_a_use * leads.sum(), lines_a_use * trails.sum() + 1, 0.5))


def _out_of_order(result: LabelledUses, word: str, senses: Sequence[Sense]) -> Iterator[SenseFinding]:
    """Each homograph and POS has a first sense of its own. Phrases stand last by convention, and are left aside."""
    entries: dict[tuple[str, ...], list[Sense]] = {}
    for sense in senses:
        if sense.is_of_dictionary and not sense.expression:
            entries.setdefault((sense.entry_id, sense.homograph, sense.pos), []).append(sense)
    for first, *later in entries.values():
        frequencies = {sense.id: result.frequency(word, sense.id) for sense in (first, *later)}
        commonest = max([first, *later], key=lambda sense: frequencies[sense.id].size.value)
        if commonest is first or commonest.id in first.confused_with:
            continue
        # Any of the later senses could have come out on top by chance.
        if _chance_of_lead(result, word, commonest, first) * len(later) < SIGNIFICANCE:
            own, most = (percent(frequencies[sense.id].share.value) for sense in (first, commonest))
            predicate = f"stands first with {own} of the uses, against {most} for"
            yield SenseFinding("order", first, frequencies[first.id], predicate, commonest)


def entry_findings(result: LabelledUses) -> list[EntryFindings]:
    """Of each entry that was checked, with those that most need revising first. Other results have none."""
    if not result.checked:
        return []
    entries = []
    for word, entry in result.inventory.entries.items():
        kinds = (_missing, _unattested, _confused, _out_of_order)
        findings = [finding for find in kinds for finding in find(result, word, entry.senses)]
        entries.append(EntryFindings(word, len(result.rows_of(word)), findings))
    return sorted(entries, key=lambda entry: entry.need, reverse=True)


def finding_rows(result: LabelledUses) -> Iterator[Row]:
    for entry in entry_findings(result):
        for finding in entry.findings:
            cells = frequency_cells(result, entry.name, finding.frequency) | {
                "word": result.inventory.entries[entry.name].word,
                "finding": finding.kind,
                "sense": finding.sense.id,
                "subsense": finding.subsense.id if finding.subsense else "",
                "other_sense": finding.other.id if finding.other else "",
                "statement": finding.statement,
                "definition": finding.subject.definition,
                "label": finding.subject.label,
                "examples": " | ".join(finding.subject.examples),
            }
            yield {name: cells[name] for name in FINDING_COLUMNS}
