"""How far groups of unit vectors lie apart, with a permutation test and an interval.

The score is the mean cosine within groups less the mean cosine between them. That is half the squared distance
between two groups' true means, estimated without bias as in Gretton and others (2012). Pairs from one document are
left out, since they are alike whatever the group.
"""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from paraset.change.weighted import Estimate

MOST_DOCUMENTS = 2000
RESAMPLES = 400
# The test stops once this many shuffles have reached the real score (Besag and Clifford 1991).
ENOUGH_EXCEEDING = 50
BATCH_NUMBERS = 2_000_000
BATCH_TRIALS = 250
TOLERANCE = 1e-9


@dataclass
class Documents:
    """One word's uses, summed within each document."""

    sums: np.ndarray
    """Documents by dimension."""
    sizes: np.ndarray
    groups: np.ndarray
    """Each document's group, numbered from 0 without gaps."""

    @classmethod
    def of(
        cls, vectors: np.ndarray, groups: np.ndarray, documents: np.ndarray, weights: np.ndarray | None = None
    ) -> "Documents":
        """From each use's vector, group, document and weight. Of very many documents, each group gives a sample."""
        weights = np.ones(len(groups)) if weights is None else weights
        _, first_uses, numbers = np.unique(documents, return_index=True, return_inverse=True)
        members = sparse.csr_array((weights, (numbers, np.arange(len(numbers)))))
        present, own_groups = np.unique(groups[first_uses], return_inverse=True)
        kept = np.arange(len(first_uses))
        if len(kept) > MOST_DOCUMENTS:
            shuffled = np.random.default_rng(0).permutation(kept)
            each = MOST_DOCUMENTS // len(present)
            kept = np.concatenate([shuffled[own_groups[shuffled] == group][:each] for group in range(len(present))])
        return cls(members[kept] @ vectors.astype(float), np.bincount(numbers, weights)[kept], own_groups[kept])

    @property
    def group_count(self) -> int:
        return int(self.groups.max(initial=-1)) + 1

    @property
    def can_be_compared(self) -> bool:
        """Whether there are two groups, and some group has two documents."""
        return 1 < self.group_count < len(self.groups)

    @property
    def batch(self) -> int:
        """How many shuffles or resamples are scored at once."""
        numbers = max(len(self.groups), self.group_count * self.sums.shape[1])
        return max(1, min(BATCH_TRIALS, BATCH_NUMBERS // numbers))


def _scores(documents: Documents, groups: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The score of each trial, where `groups` and `weights` are trials by documents.

    With more than two groups it is the mean over their pairs, each weighted by the product of the two sizes.
    """
    trials, count = groups.shape
    cells = (groups + documents.group_count * np.arange(trials)[:, None]).T.ravel()
    shape = (trials * documents.group_count, count)
    members = sparse.csc_array((weights.T.ravel(), cells, trials * np.arange(count + 1)), shape)
    squared = sparse.csc_array((members.data**2, members.indices, members.indptr), shape)

    totals = (members @ documents.sums).reshape(trials, documents.group_count, -1)
    sizes = (members @ documents.sizes).reshape(trials, -1)
    lengths = np.einsum("tgd,tgd->tg", totals, totals)
    within_sums = lengths - (squared @ (documents.sums**2).sum(1)).reshape(trials, -1)
    within_pairs = sizes**2 - (squared @ documents.sizes**2).reshape(trials, -1)
    # A group of one document has no pair, and borrows the others' mean.
    has_pairs = within_pairs > TOLERANCE * sizes**2
    pooled = within_sums.sum(1, keepdims=True) / within_pairs.sum(1, keepdims=True)
    within = np.where(has_pairs, within_sums / np.where(has_pairs, within_pairs, 1), pooled)

    between_pairs = sizes * (sizes.sum(1, keepdims=True) - sizes)
    between_sum = (totals.sum(1) ** 2).sum(1) - lengths.sum(1)
    scores: np.ndarray = ((between_pairs * within).sum(1) - between_sum) / between_pairs.sum(1)
    return scores


def score(documents: Documents) -> float:
    """0 on average where the groups don't differ, and so sometimes below 0."""
    return float(_scores(documents, documents.groups[None], np.ones((1, len(documents.groups))))[0])


def mean_distance(documents: Documents) -> float:
    """The mean cosine distance of two uses from different groups."""
    members = documents.groups == np.arange(documents.group_count)[:, None]
    totals = members @ documents.sums
    sizes = members @ documents.sizes
    between_sum = (totals.sum(0) ** 2).sum() - (totals**2).sum()
    return float(1 - between_sum / (sizes.sum() ** 2 - (sizes**2).sum()))


def rank_score(documents: Documents) -> float:
    """For ranking words as annotators' graded change does, which rises with a word's ambiguity too."""
    value = score(documents)
    return (math.copysign(math.sqrt(abs(value)), value) + mean_distance(documents)) / 2


def estimate(documents: Documents) -> Estimate:
    """The score and its interval, from a Bayesian bootstrap of documents, which never empties a group."""
    random = np.random.default_rng(0)
    resampled: list[float] = []
    while len(resampled) < RESAMPLES:
        groups = np.tile(documents.groups, (min(documents.batch, RESAMPLES - len(resampled)), 1))
        resampled += _scores(documents, groups, random.exponential(size=groups.shape)).tolist()
    value = score(documents)
    low, high = np.quantile(resampled, [0.025, 0.975])
    return Estimate(*np.clip([value, min(low, value), max(high, value)], 0, 1).tolist())


def p_value(documents: Documents, permutations: int, enough: int = ENOUGH_EXCEEDING) -> float:
    """How often shuffling the documents among the groups gives a score as high as the real one."""
    random = np.random.default_rng(0)
    real = score(documents)
    done = exceeding = 0
    while done < permutations:
        groups = random.permuted(np.tile(documents.groups, (min(documents.batch, permutations - done), 1)), axis=1)
        hits = np.flatnonzero(_scores(documents, groups, np.ones(groups.shape)) >= real - TOLERANCE)
        if exceeding + len(hits) >= enough:
            return enough / (done + int(hits[enough - exceeding - 1]) + 1)
        done += len(groups)
        exceeding += len(hits)
    return (exceeding + 1) / (permutations + 1)


def smallest_p_value(documents: Documents) -> float:
    """The share of all shuffles that give back the real groups. With few documents, nothing can be significant."""
    sizes = np.bincount(documents.groups).tolist()
    same = sum(math.lgamma(count + 1) for count in [*sizes, *Counter(sizes).values()])
    return math.exp(same - math.lgamma(sum(sizes) + 1))
