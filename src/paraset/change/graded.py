"""Graded change for each word of a dataset, and its agreement with annotators."""

from collections.abc import Mapping, Sequence

import numpy as np

from paraset.change.statistics import Documents, rank_score
from paraset.corpus.groups import group_uses
from paraset.instances import Instance, rows_by_lexelt


def graded_changes(uses: Sequence[Instance], vectors: np.ndarray, by: str) -> dict[str, float]:
    """Each word's change between the groups of the column `by`, from each use's unit vector.

    This is the `rank_score` of change.tsv.
    """
    groups = group_uses(uses, by)
    numbers = {name: number for number, name in enumerate(groups.names)}
    group_of_use = np.array([numbers.get(label, -1) for label in groups.labels])
    document_of_use = np.array(groups.documents)
    changes = {}
    for lexelt, all_rows in rows_by_lexelt(uses).items():
        if rows := [row for row in all_rows if group_of_use[row] >= 0]:
            documents = Documents.of(vectors[rows], group_of_use[rows], document_of_use[rows])
            changes[lexelt] = rank_score(documents) if documents.can_be_compared else 0.0
    return changes


def change_spearman(changes: Mapping[str, float], gold: Mapping[str, float]) -> float:
    """Spearman's correlation over the words that have gold. A word without an answer counts as unchanged."""
    from scipy.stats import spearmanr

    answers = [changes.get(word, 0.0) for word in gold]
    if len(set(answers)) < 2 or len(set(gold.values())) < 2:
        return float("nan")
    return float(spearmanr(answers, list(gold.values())).statistic)
