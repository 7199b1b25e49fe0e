"""The paper's system: affinity propagation on each word's similarities."""

from collections.abc import Iterable, Mapping

import numpy as np

from paraset.instances import Instance, Key, by_lexelt, hard_labels, split_lexelt
from paraset.papers.alagic.affinity import propagate
from paraset.papers.alagic.similarity import sample_first
from paraset.settings import Affinity


def cluster_words(
    instances: Iterable[Instance],
    matrices: Mapping[str, np.ndarray],
    preferences: Mapping[str, float],
    settings: Affinity,
) -> tuple[Key, list[dict[str, object]]]:
    """The key, and a record of each word's convergence. A POS without a preference gets the median."""
    key: Key = {}
    records: list[dict[str, object]] = []
    for lexelt, uses in by_lexelt(instances).items():
        clustering = propagate(matrices[lexelt], preferences.get(split_lexelt(lexelt)[1]), settings)
        key[lexelt] = hard_labels(sample_first(uses, matrices[lexelt].shape[1]), clustering.labels)
        records.append({"word": lexelt, "damping": clustering.damping, "converged": clustering.converged})
    return key, records
