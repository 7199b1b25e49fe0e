"""Tests of many words at once: the false discovery rate, and the further shuffles that it asks for."""

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from paraset.change.comparison import SIGNIFICANCE
from paraset.change.statistics import Documents, p_value, smallest_p_value

# A word is shuffled on until this many shuffles have reached its score.
ENOUGH_EXCEEDING = 10
# The least p that the shuffles allow is to be this many times below what a word needs to be flagged.
MARGIN = 3
GROWTH = 4


def q_values(p_values: Sequence[float]) -> np.ndarray:
    """By Benjamini and Hochberg (1995)."""
    from scipy.stats import false_discovery_control

    return np.asarray(false_discovery_control(p_values))


def shuffle_on(
    p_values: Mapping[str, float], documents_of: Callable[[list[str]], Mapping[str, Documents]], permutations: int
) -> dict[str, float]:
    """Refines the p values that are near the least that `permutations` allow, as far as the number of words asks.

    One changed word among 20,000 needs p under 0.0000025. The fewer words are flagged the more shuffles each needs,
    but the fewer there are to shuffle, so the cost stays near that of the first round. `documents_of` is called once
    at most.
    """
    refined = dict(p_values)
    documents: Mapping[str, Documents] = {}
    while candidates := [word for word, p in refined.items() if p <= ENOUGH_EXCEEDING / (permutations + 1)]:
        flagged = int(np.count_nonzero(q_values(list(refined.values())) < SIGNIFICANCE))
        needed = math.ceil(MARGIN * len(refined) / (SIGNIFICANCE * max(1, flagged)))
        if needed <= permutations + 1:
            break
        permutations = min(needed, GROWTH * (permutations + 1)) - 1
        documents = documents or documents_of(candidates)
        for word in candidates:
            chance = p_value(documents[word], permutations, ENOUGH_EXCEEDING)
            refined[word] = max(chance, smallest_p_value(documents[word]))
    return refined
