"""How well clusters agree with gold senses."""

from collections.abc import Sequence

import numpy as np


def counts_table(senses: Sequence[str], clusters: Sequence[str]) -> np.ndarray:
    """One word's counts of senses by clusters, from each use's two labels."""
    rows = np.unique(senses, return_inverse=True)[1]
    columns = np.unique(clusters, return_inverse=True)[1]
    table = np.zeros((rows.max() + 1, columns.max() + 1))
    np.add.at(table, (rows, columns), 1)
    return table


def b_cubed(table: np.ndarray) -> float:
    """The B-cubed F score (Bagga and Baldwin 1998) of one word, from its counts of senses by clusters."""
    precision = (table**2 / table.sum(0, keepdims=True)).sum() / table.sum()
    recall = (table**2 / table.sum(1, keepdims=True)).sum() / table.sum()
    return float(2 * precision * recall / (precision + recall))


def _pairs(sizes: np.ndarray) -> float:
    return float((sizes * (sizes - 1) / 2).sum())


def adjusted_rand_index(table: np.ndarray) -> float:
    """The ARI (Hubert and Arabie 1985) of one word. As in scikit-learn, equal partitions get 1, even of one cluster."""
    shared = _pairs(table)
    in_senses = _pairs(table.sum(1))
    in_clusters = _pairs(table.sum(0))
    if shared == in_senses == in_clusters:
        return 1.0
    expected = in_senses * in_clusters / _pairs(table.sum())
    return (shared - expected) / ((in_senses + in_clusters) / 2 - expected)
