"""How a word differs between groups of its uses, such as years or genres."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.spatial.distance import jensenshannon

from paraset.change.shares import absence_is_real, share_intervals
from paraset.change.statistics import Documents, estimate, p_value, rank_score, smallest_p_value
from paraset.change.weighted import MILLION, Estimate
from paraset.corpus.grouping import NO_GROUP
from paraset.corpus.groups import Groups

SIGNIFICANCE = 0.05


@dataclass
class Comparison:
    """A graded difference between the groups, and whether it is more than chance."""

    estimate: Estimate
    p_value: float
    documents: int
    smallest_p_value: float
    rank_score: float

    @property
    def has_enough_documents(self) -> bool:
        """Whether any outcome could be significant."""
        return self.smallest_p_value < SIGNIFICANCE

    @property
    def interval(self) -> tuple[float, float] | tuple[None, None]:
        """Documents that are too few for a test would give one that is far too narrow."""
        return (self.estimate.low, self.estimate.high) if self.has_enough_documents else (None, None)


@dataclass
class Change:
    by: str
    groups: list[str]
    """In order. NO_GROUP, if any use has it, is last and takes no part in a score."""
    are_times: bool
    unit: str
    """What the test shuffles: `documents`, `files`, `lines` or `uses`."""
    senses: list[str]
    counts: np.ndarray
    """The lines that were looked at. Groups by senses, as are `shares` and their bounds. A group may have no use."""
    shares: np.ndarray
    low: np.ndarray
    high: np.ndarray
    tokens: list[int]
    """The running words in each group; 0 where that is not known."""
    totals: list[int]
    """All the word's uses in each group, of which `counts` may be a sample."""
    score: float | None
    """The largest Jensen-Shannon distance between two groups' shares, if there are two. Small groups inflate it."""
    of_uses: Comparison | None
    """From the uses' vectors. None if there are too few groups or documents, as is `of_shares`."""
    of_shares: Comparison | None
    appear: dict[str, str] = field(default_factory=dict)
    """For times: each sense that the first groups lack beyond chance, with the first group that has it."""
    vanish: dict[str, str] = field(default_factory=dict)
    """For times: each sense that the last groups lack beyond chance, with the last group that has it."""
    only_in: dict[str, list[str]] = field(default_factory=dict)
    """For other groups: each sense that some lack beyond chance, with those that have it."""
    shifts: dict[str, tuple[int, int]] = field(default_factory=dict)
    """Each other sense whose share differs beyond chance, with the numbers of the two groups that show it best."""

    def per_million(self, group: int) -> float | None:
        """The word's frequency in the group of that number. None if its size is not known."""
        return MILLION * self.totals[group] / self.tokens[group] if self.tokens[group] else None


def compare(documents: Documents, permutations: int) -> Comparison | None:
    if not documents.can_be_compared:
        return None
    smallest = smallest_p_value(documents)
    chance = max(smallest, p_value(documents, permutations))
    return Comparison(estimate(documents), chance, len(documents.groups), smallest, rank_score(documents))


def _largest_distance(shares: np.ndarray) -> float | None:
    filled = shares[shares.sum(1) > 0]
    if len(filled) < 2:
        return None
    distances = jensenshannon(filled[:, None], filled[None], base=2, axis=2)
    return float(np.nan_to_num(distances).max(initial=0))


def _add_absences(change: Change, by_document: np.ndarray, groups: np.ndarray) -> None:
    """`by_document` is documents by senses, and `groups` has each document's group."""
    sizes = by_document.sum(1)
    group_count = len(np.unique(groups))
    for sense, counts in zip(change.senses, by_document.T, strict=True):
        holding = int(np.count_nonzero(counts))
        if not holding:
            continue
        present = np.unique(groups[counts > 0])
        if change.are_times:
            if absence_is_real(holding, sizes, groups < present[0]):
                change.appear[sense] = change.groups[present[0]]
            if absence_is_real(holding, sizes, groups > present[-1]):
                change.vanish[sense] = change.groups[present[-1]]
        # Any set of that many groups would have been reported.
        elif absence_is_real(holding, sizes, ~np.isin(groups, present), math.comb(group_count, len(present))):
            change.only_in[sense] = [change.groups[group] for group in present]


def _add_shifts(change: Change, documents: Documents, permutations: int) -> None:
    """`documents` has the sums of each sense. The senses share the level of significance (Bonferroni)."""
    compared = [row for row, group in enumerate(change.groups) if group != NO_GROUP and change.counts[row].any()]
    level = SIGNIFICANCE / np.count_nonzero(change.counts.sum(0))
    if not documents.can_be_compared or smallest_p_value(documents) >= level:
        return
    for column, sense in enumerate(change.senses):
        highest = compared[change.low[compared, column].argmax()]
        lowest = compared[change.high[compared, column].argmin()]
        is_named = sense in change.appear | change.vanish | change.only_in
        if is_named or change.low[highest, column] <= change.high[lowest, column]:
            continue
        inside = documents.sums[:, column]
        against_the_rest = replace(documents, sums=np.column_stack([inside, documents.sizes - inside]))
        if p_value(against_the_rest, permutations) < level:
            change.shifts[sense] = min(highest, lowest), max(highest, lowest)


def _relative_weights(weights: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Weights that average 1 in each group. They differ there only if a person's labelled uses joined a sample."""
    relative: np.ndarray = weights * np.bincount(groups)[groups] / np.bincount(groups, weights)[groups]
    return relative


def compare_groups(
    groups: Groups,
    vectors: np.ndarray,
    assigned: Sequence[str],
    senses: Sequence[str],
    weights: np.ndarray | None = None,
) -> Change:
    """Measures one word's change.

    `groups`, `vectors`, `assigned` and `weights` give each use's group, unit vector, sense and weight in a sample.
    `senses` lists them all.
    """
    shown = [*groups.names, NO_GROUP] if NO_GROUP in groups.labels else groups.names
    group_numbers = {name: number for number, name in enumerate(shown)}
    group_of_use = np.array([group_numbers[label] for label in groups.labels])
    sense_numbers = {sense: number for number, sense in enumerate(senses)}
    indicators = np.eye(len(senses), dtype=int)[[sense_numbers[sense] for sense in assigned]]
    _, first_uses, document_of_use = np.unique(groups.documents, return_index=True, return_inverse=True)
    group_of_document = group_of_use[first_uses]

    counts = np.zeros((len(shown), len(senses)), int)
    np.add.at(counts, group_of_use, indicators)
    by_document = np.zeros((len(first_uses), len(senses)), int)
    np.add.at(by_document, document_of_use, indicators)
    relative = _relative_weights(np.ones(len(assigned)) if weights is None else weights, group_of_use)
    shares = np.zeros(counts.shape)
    np.add.at(shares, group_of_use, indicators * relative[:, None])
    shares = np.minimum(1, shares / np.maximum(counts.sum(1, keepdims=True), 1))
    # Unequal weights are worth fewer uses (Kish 1965).
    sizes = counts.sum(1) ** 2 / np.maximum(np.bincount(group_of_use, relative**2, len(shown)), 1)
    low, high = share_intervals(shares, sizes, by_document, group_of_document)

    grouped = np.flatnonzero(group_of_use < len(groups.names))
    permutations = groups.grouping.permutations

    def documents_of(values: np.ndarray) -> Documents:
        return Documents.of(values[grouped], group_of_use[grouped], document_of_use[grouped], relative[grouped])

    change = Change(
        by=groups.grouping.by,
        groups=shown,
        are_times=groups.are_times,
        unit=groups.unit,
        senses=list(senses),
        counts=counts,
        shares=shares,
        low=low,
        high=high,
        tokens=[groups.tokens.get(name, 0) for name in shown],
        totals=[groups.totals[groups.words[0], name] for name in shown],
        score=_largest_distance(shares[: len(groups.names)]),
        of_uses=compare(documents_of(vectors), permutations) if len(grouped) else None,
        of_shares=compare(documents_of(indicators), permutations) if len(grouped) else None,
    )
    is_grouped = group_of_document < len(groups.names)
    _add_absences(change, by_document[is_grouped], group_of_document[is_grouped])
    if change.of_shares:
        _add_shifts(change, documents_of(indicators), permutations)
    return change
